/* See child.h in this folder. */
#include "base/system/web/child.h"

#include "base/system/web/host.h"

GAIT_HOST_CALL(bool, areChildrenBusy, (void))
GAIT_HOST_CALL(void, cancelChildren, (void))

bool gait_child_is_postponed(void)
{
    return host_areChildrenBusy();
}

void gait_child_cancel_postponed(void)
{
    host_cancelChildren();
}
