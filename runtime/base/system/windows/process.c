/* This process on Windows. It is a windowed program, so that a double-click opens no console. It
 * prints wherever its output was sent, or else on the console that started it. */
#include "base/system/process.h"

#include "base/system/child.h"
#include "base/system/system.h"
#include "base/system/windows/console.h"
#include "base/system/windows/win32.h"
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BYTES = 1500, CLOSING_MILLISECONDS = 4500 };

static FILE *unseen_errors; /* where standard error goes when there is nowhere else */
static atomic_bool interrupted;

static bool is_connected(FILE *stream)
{
    HANDLE handle = gait_win32_handle_of(stream);
    return handle && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

static void keep_errors(void)
{
    unseen_errors = gait_file_open_temporary();
    if (unseen_errors) _dup2(_fileno(unseen_errors), _fileno(stderr));
}

void gait_process_start(void)
{
    gait_child_serve();
    _set_error_mode(_OUT_TO_STDERR);
    SetErrorMode(SEM_FAILCRITICALERRORS); /* no dialog for a drive with no disk */

    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleCP() != 0;
    bool errors_are_seen = has_console || is_connected(stderr);
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < 3; i++) {
        const char *console = i == 0 ? "CONIN$" : "CONOUT$";
        if (is_connected(streams[i]) ||
            gait_win32_redirect(streams[i], has_console ? console : "NUL")) {
            _setmode(_fileno(streams[i]), i == 0 && _isatty(_fileno(stdin)) ? _O_TEXT : _O_BINARY);
        }
    }
    if (!errors_are_seen) keep_errors();
    setvbuf(stderr, NULL, _IONBF, 0);
    gait_console_open();
}

static void show_errors(void)
{
    char last[SHOWN_BYTES + 1] = "";
    bool is_cut = fseek(unseen_errors, 0, SEEK_END) == 0 && ftell(unseen_errors) > SHOWN_BYTES;
    fseek(unseen_errors, is_cut ? -SHOWN_BYTES : 0, is_cut ? SEEK_END : SEEK_SET);
    if (fread(last, 1, SHOWN_BYTES, unseen_errors) == 0) return;
    const char *line = is_cut ? strchr(last, '\n') : NULL;

    WCHAR message[sizeof last];
    if (MultiByteToWideChar(CP_UTF8, 0, line && line[1] ? line + 1 : last, -1, message,
                            sizeof last))
        MessageBoxW(NULL, message, L"Gait", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

int gait_process_end(int status)
{
    if (status != 0 && unseen_errors) show_errors();
    return status;
}

/* On a thread of its own. */
static BOOL WINAPI on_interrupt(DWORD event)
{
    if (atomic_exchange(&interrupted, true)) return FALSE;
    /* When the console is closed, the process ends as soon as this returns. */
    if (event == CTRL_CLOSE_EVENT) Sleep(CLOSING_MILLISECONDS);
    return TRUE;
}

void gait_process_catch_interrupts(void)
{
    SetConsoleCtrlHandler(on_interrupt, TRUE);
}

bool gait_process_is_interrupted(void)
{
    return interrupted;
}

/* Windows' sound libraries print nothing. */
int gait_process_silence_errors(void)
{
    return -1;
}

void gait_process_restore_errors(int kept)
{
    (void)kept;
}
