#include "platform/window/terminate.h"

#include <GLFW/glfw3.h>

void gait_terminate_glfw(void)
{
    /* Terminating unloads the driver, and what it kept then looks like leaks with no name to
     * suppress them by. */
#ifndef __SANITIZE_ADDRESS__
    glfwTerminate();
#endif
}
