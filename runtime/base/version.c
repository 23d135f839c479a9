/* The version of Gait, which the build gives. */
#include <gait/base.h>

const char *gait_version(void)
{
    return GAIT_VERSION;
}
