/* Outside a browser, a parent waits for its child. */
#include "base/system/child.h"

bool gait_child_is_postponed(void)
{
    return false;
}
