/* A desktop, where a level is built behind a progress bar. */
#include "base/system/budgets.h"

size_t gait_history_budget(void)
{
    return (size_t)256 << 20;
}

double gait_tick_budget(void)
{
    return 0.6;
}

double gait_build_budget(void)
{
    return 20.0;
}
