#ifndef GAIT_PLATFORM_WINDOW_TERMINATE_H
#define GAIT_PLATFORM_WINDOW_TERMINATE_H

/* glfwTerminate, as far as it is safe to unload what GLFW has loaded. */
void gait_terminate_glfw(void);

#endif
