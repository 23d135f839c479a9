/* A page never gives memory back, and stands still, editor and all, while a level is built. */
#include "base/system/budgets.h"

#include "base/system/web/host.h"

size_t gait_history_budget(void)
{
    return (size_t)64 << 20;
}

/* WebAssembly is slower, and a tick that the desktop allows must not be stopped here. */
double gait_tick_budget(void)
{
    return 2.5;
}

GAIT_HOST_CALL(bool, isPage, (void))

double gait_build_budget(void)
{
    return host_isPage() ? 4.0 : 20.0;
}
