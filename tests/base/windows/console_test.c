/* A program with a console, and one with none, as after a double-click. Each is this one again. */
#include "base/system/process.h"
#include "base/system/system.h"
#include "base/system/windows/console.h"
#include "support/testing.h"
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { PATIENCE_SECONDS = 120 };

static int fail_unseen(void)
{
    gait_process_start();
    fprintf(stderr, "%s: no such file\n", "bäd.lua");
    return gait_process_end(3);
}

static int use_console(void)
{
    gait_process_start();
    printf("%s ", "é");
    fprintf(stderr, "%s", "ŝ");
    gait_console_close();
    WCHAR shown[4] = L"";
    HANDLE screen =
        CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    ReadConsoleOutputCharacterW(screen, shown, 3, (COORD){0, 0}, &(DWORD){0});
    if (wcscmp(shown, L"é ŝ") != 0) return 1;

    SetConsoleCtrlHandler(NULL, FALSE); /* whoever runs the tests may be ignoring Ctrl-C */
    gait_process_catch_interrupts();
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    while (!gait_process_is_interrupted()) gait_sleep(0.01);
    return gait_process_end(0);
}

static PROCESS_INFORMATION run_again(WCHAR *command, DWORD flags)
{
    WCHAR self[MAX_PATH];
    GetModuleFileNameW(NULL, self, MAX_PATH);
    PROCESS_INFORMATION child;
    STARTUPINFOW start = {.cb = sizeof start};
    if (flags == DETACHED_PROCESS) start.dwFlags = STARTF_USESTDHANDLES; /* none */
    assert_true(
        CreateProcessW(self, command, NULL, NULL, FALSE, flags, NULL, NULL, &start, &child));
    return child;
}

static DWORD status_of(PROCESS_INFORMATION child)
{
    DWORD status = STILL_ACTIVE;
    WaitForSingleObject(child.hProcess, PATIENCE_SECONDS * 1000);
    GetExitCodeProcess(child.hProcess, &status);
    TerminateProcess(child.hProcess, 1);
    return status;
}

TEST(a_console_shows_utf8_and_ctrl_c_is_only_noted)
{
    WCHAR command[] = L"test console";
    assert_int_equal(status_of(run_again(command, CREATE_NO_WINDOW)), 0);
}

static BOOL CALLBACK close_if_it_tells(HWND box, LPARAM told)
{
    enum { MESSAGE = 0xffff };
    WCHAR text[100] = L"";
    GetDlgItemTextW(box, MESSAGE, text, 100);
    if (wcscmp(text, L"bäd.lua: no such file\n") != 0) return TRUE;
    *(bool *)told = PostMessageW(box, WM_CLOSE, 0, 0); /* NOLINT(performance-no-int-to-ptr) */
    return FALSE;
}

TEST(with_no_console_a_failure_is_shown_in_a_box)
{
    FreeConsole();
    WCHAR command[] = L"test unseen";
    PROCESS_INFORMATION child = run_again(command, DETACHED_PROCESS);
    bool told = false;
    for (double end = gait_clock() + PATIENCE_SECONDS; !told && gait_clock() < end;) {
        if (WaitForSingleObject(child.hProcess, 20) == WAIT_OBJECT_0) break;
        EnumThreadWindows(child.dwThreadId, close_if_it_tells, (LPARAM)&told);
    }
    assert_int_equal(status_of(child), 3);
    assert_true(told);
}

int main(int count, char **words)
{
    if (count > 1) return strcmp(words[1], "console") == 0 ? use_console() : fail_unseen();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_console_shows_utf8_and_ctrl_c_is_only_noted),
        cmocka_unit_test(with_no_console_a_failure_is_shown_in_a_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
