#include "platform/window/window.h"

#include "base/system/web/host.h"

GAIT_HOST_CALL(bool, hasCanvas, (void))

bool gait_has_display(void)
{
    return host_hasCanvas();
}
