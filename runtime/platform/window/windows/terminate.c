#include "platform/window/terminate.h"

#include <windows.h>

/* Declared here, so that the lint needs no header of GLFW's. */
void glfwTerminate(void);

void gait_terminate_glfw(void)
{
    /* Wine's XInput leaves a thread running, which would crash once its code was unloaded. */
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, L"xinput1_4.dll", &(HMODULE){NULL});
    glfwTerminate();
}
