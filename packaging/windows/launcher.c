/* gait.com: what a shell finds for `gait`, since it tries .com before .exe. A shell does not wait
 * for a windowed program, so its prompt would come back before the output, and with no exit status.
 * This is a console program that runs gait.exe and waits. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

/* The game hears Ctrl-C too, and decides when to end. Closing the console ends this at once, unless
 * it waits here. */
static BOOL WINAPI on_interrupt(DWORD event)
{
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

int main(void)
{
    static WCHAR program[LONGEST_PATH];
    DWORD size = GetModuleFileNameW(NULL, program, LONGEST_PATH);
    if (size > 3) wmemcpy(program + size - 3, L"exe", 3);

    SetConsoleCtrlHandler(on_interrupt, TRUE);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game;
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &game)) {
        fputs("gait: cannot start gait.exe, which has to be in the same folder as gait.com\n",
              stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
