/* What the Windows files share. */
#ifndef GAIT_BASE_SYSTEM_WINDOWS_WIN32_H
#define GAIT_BASE_SYSTEM_WINDOWS_WIN32_H

#include "base/text/path.h"
#include <stdio.h>
#include <windows.h>

typedef struct {
    WCHAR text[sizeof(gait_path)];
} gait_wide_path;

/* These set the last error on failure. */
bool gait_win32_widen(const char *text, gait_wide_path *wide);
bool gait_win32_path_from_wide(const WCHAR *wide, gait_path *path);

/* The full path, in the \\?\ form that has no limit on its length. A device, such as NUL or
 * CON.lua, starts with \\.\ instead. A hidden stream, such as a.lua:b, is refused. */
bool gait_win32_path(const char *path, gait_wide_path *wide);

static inline bool gait_win32_is_device(const gait_wide_path *wide)
{
    return wide->text[2] == L'.';
}

/* Sets errno to match a Windows error. Returns false. */
bool gait_win32_fail(DWORD cause);

/* A Windows error in words, which are those of other systems where they have the same. */
const char *gait_win32_cause(DWORD cause);

/* NULL if the stream has none. */
HANDLE gait_win32_handle_of(FILE *stream);

/* Points stdin, stdout or stderr at a device, such as "NUL". */
bool gait_win32_redirect(FILE *stream, const char *device);

bool gait_win32_write(HANDLE file, const void *bytes, size_t size);

/* Starts a program that inherits the standard handles in `start`, and no
 * others. */
bool gait_win32_spawn(const WCHAR *program, WCHAR *command, STARTUPINFOW start, DWORD flags,
                      PROCESS_INFORMATION *process);

static inline double gait_win32_seconds(FILETIME time)
{
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * 1e-7;
}

/* The processor time that a thread has used. */
static inline double gait_win32_thread_seconds(HANDLE thread)
{
    FILETIME created, ended, in_kernel = {0}, in_program = {0};
    GetThreadTimes(thread, &created, &ended, &in_kernel, &in_program);
    return gait_win32_seconds(in_kernel) + gait_win32_seconds(in_program);
}

#endif
