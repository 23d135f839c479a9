#include "base/system/windows/win32.h"

#include "base/memory/memory.h"
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static bool refuse(DWORD cause)
{
    SetLastError(cause);
    return false;
}

bool gait_win32_widen(const char *text, gait_wide_path *wide)
{
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide->text,
                               GAIT_COUNT(wide->text)) > 0;
}

bool gait_win32_path_from_wide(const WCHAR *wide, gait_path *path)
{
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, sizeof path->text, NULL, NULL)) {
        path->text[0] = '\0';
        return false;
    }
    gait_path_from_native(path->text);
    return true;
}

bool gait_win32_path(const char *path, gait_wide_path *wide)
{
    enum { PREFIX = 8, ROOM = GAIT_COUNT(wide->text) - PREFIX };
    gait_path plain;
    gait_wide_path given;
    if (!gait_path_format(&plain, "%s", path)) return refuse(ERROR_FILENAME_EXCED_RANGE);
    gait_path_from_native(plain.text);
    if (!*plain.text) return refuse(ERROR_PATH_NOT_FOUND);
    if (!gait_win32_widen(plain.text, &given)) return false;

    WCHAR *full = wide->text + PREFIX;
    DWORD size = GetFullPathNameW(given.text, ROOM, full, NULL);
    if (size == 0) return false;
    if (size >= ROOM) return refuse(ERROR_FILENAME_EXCED_RANGE);

    const WCHAR *prefix = L"\\\\?\\";
    if (wcsncmp(full, prefix, 4) == 0 || wcsncmp(full, L"\\\\.\\", 4) == 0) {
        prefix = L"";
    } else if (wcschr(full + 2, L':')) {
        return refuse(ERROR_INVALID_NAME);
    } else if (full[0] == L'\\') {
        prefix = L"\\\\?\\UNC";
        full++;
    }
    wmemcpy(wide->text, prefix, wcslen(prefix));
    wmemmove(wide->text + wcslen(prefix), full, wcslen(full) + 1);
    return true;
}

static int errno_of(DWORD cause)
{
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DELETE_PENDING: return ENOENT;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY: return ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER: return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_NO_UNICODE_TRANSLATION: return EINVAL;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    case ERROR_BAD_EXE_FORMAT: return ENOEXEC;
    default: return EIO;
    }
}

bool gait_win32_fail(DWORD cause)
{
    errno = errno_of(cause);
    return false;
}

const char *gait_win32_cause(DWORD cause)
{
    if (cause == ERROR_INVALID_NAME) return "Windows allows no such name";
    return errno_of(cause) == EBUSY ? "another program is using it" : strerror(errno_of(cause));
}

HANDLE gait_win32_handle_of(FILE *stream)
{
    intptr_t handle = _fileno(stream) < 0 ? -1 : _get_osfhandle(_fileno(stream));
    return handle < 0 ? NULL : (HANDLE)handle; /* NOLINT(performance-no-int-to-ptr) */
}

/* Not freopen, which under Wine refuses a stream that has never had a file. */
bool gait_win32_redirect(FILE *stream, const char *device)
{
    int usual = stream == stdin ? 0 : stream == stdout ? 1 : 2;
    int number = _open(device, _O_RDWR);
    bool opened = number == usual || (number >= 0 && _dup2(number, usual) == 0);
    if (number >= 0 && number != usual) _close(number);
    if (opened) stream->_file = usual;
    return opened;
}

bool gait_win32_write(HANDLE file, const void *bytes, size_t size)
{
    enum { PIECE = 1 << 24 };
    for (size_t done = 0; done < size;) {
        DWORD written, piece = size - done < PIECE ? (DWORD)(size - done) : PIECE;
        if (!WriteFile(file, (const char *)bytes + done, piece, &written, NULL)) return false;
        done += written;
    }
    return true;
}

bool gait_win32_spawn(const WCHAR *program, WCHAR *command, STARTUPINFOW start, DWORD flags,
                      PROCESS_INFORMATION *process)
{
    /* Only copies can be inherited, and only by this program, so that no other holds a pipe open.
     */
    HANDLE self = GetCurrentProcess(), copies[3];
    HANDLE *given[] = {&start.hStdInput, &start.hStdOutput, &start.hStdError};
    size_t count = 0;
    for (size_t i = 0; i < GAIT_COUNT(given); i++) {
        if (*given[i] && DuplicateHandle(self, *given[i], self, &copies[count], 0, TRUE,
                                         DUPLICATE_SAME_ACCESS)) {
            *given[i] = copies[count++];
        } else {
            *given[i] = NULL;
        }
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW extended = {start, malloc(size)};
    extended.StartupInfo.cb = sizeof extended;
    extended.StartupInfo.dwFlags |= STARTF_USESTDHANDLES;
    LPPROC_THREAD_ATTRIBUTE_LIST list = extended.lpAttributeList;

    bool listed = list && InitializeProcThreadAttributeList(list, 1, 0, &size);
    bool started =
        listed &&
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, copies,
                                  count * sizeof *copies, NULL, NULL) &&
        CreateProcessW(program, command, NULL, NULL, TRUE, flags | EXTENDED_STARTUPINFO_PRESENT,
                       NULL, NULL, &extended.StartupInfo, process);
    DWORD cause = GetLastError();
    if (listed) DeleteProcThreadAttributeList(list);
    free(list);
    while (count > 0) CloseHandle(copies[--count]);
    return started || refuse(cause);
}
