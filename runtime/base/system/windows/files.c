/* Files and folders on Windows. The C library's own calls would stop at 260 characters, and keep
 * others from replacing a file that we are reading. */
#include "base/system/system.h"

#include "base/memory/memory.h"
#include "base/system/draft.h"
#include "base/system/windows/win32.h"
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <winternl.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Virus scanners and indexers hold a file for a moment after each change. */
enum { RETRY_MILLISECONDS = 10, OPEN_RETRIES = 5, RENAME_RETRIES = 50 };

/* What GetFileAttributesEx calls. That leaves out the time of the last change of any kind. */
NTSTATUS NTAPI NtQueryFullAttributesFile(OBJECT_ATTRIBUTES *, FILE_NETWORK_OPEN_INFORMATION *);

/* Follows links, opens folders too, and keeps nobody from reading or writing. */
static HANDLE open_to_ask(const gait_wide_path *wide)
{
    if (gait_win32_is_device(wide)) return INVALID_HANDLE_VALUE;
    return CreateFileW(wide->text, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Watched files are asked about 50 times a second, and while any handle to one is open an editor
 * cannot rename another over it. So only a link is opened. */
static bool ask_about(gait_wide_path *wide, FILE_NETWORK_OPEN_INFORMATION *facts)
{
    UNICODE_STRING name;
    OBJECT_ATTRIBUTES object = {sizeof object, .ObjectName = &name, OBJ_CASE_INSENSITIVE};
    wide->text[1] = L'?'; /* the kernel's prefix is \??\ */
    RtlInitUnicodeString(&name, wide->text);
    if (!NT_SUCCESS(NtQueryFullAttributesFile(&object, facts))) return false;
    if (!(facts->FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)) return true;

    wide->text[1] = L'\\';
    HANDLE file = open_to_ask(wide);
    if (file == INVALID_HANDLE_VALUE) return false;
    IO_STATUS_BLOCK status;
    bool known = NT_SUCCESS(
        NtQueryInformationFile(file, &status, facts, sizeof *facts, FileNetworkOpenInformation));
    CloseHandle(file);
    return known;
}

static int64_t nanoseconds(LARGE_INTEGER time)
{
    const uint64_t from_1601_to_1970 = 116444736000000000;
    return (int64_t)(((uint64_t)time.QuadPart - from_1601_to_1970) * 100);
}

gait_file_stamp gait_file_stamp_of(const char *path)
{
    gait_wide_path wide;
    FILE_NETWORK_OPEN_INFORMATION facts;
    if (!gait_win32_path(path, &wide)) return (gait_file_stamp){.kind = GAIT_FILE_MISSING};
    if (gait_win32_is_device(&wide)) return (gait_file_stamp){.kind = GAIT_FILE_OTHER};
    if (!ask_about(&wide, &facts)) return (gait_file_stamp){.kind = GAIT_FILE_MISSING};
    bool is_folder = facts.FileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (gait_file_stamp){
        .kind = is_folder ? GAIT_FILE_FOLDER : GAIT_FILE_REGULAR,
        .size = (uint64_t)facts.EndOfFile.QuadPart,
        .modified_ns = nanoseconds(facts.LastWriteTime),
        .changed_ns = nanoseconds(facts.ChangeTime),
    };
}

uint64_t gait_file_identity(const char *path)
{
    gait_wide_path wide;
    BY_HANDLE_FILE_INFORMATION facts = {0};
    HANDLE file = gait_win32_path(path, &wide) ? open_to_ask(&wide) : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) return 0;
    GetFileInformationByHandle(file, &facts);
    CloseHandle(file);
    return (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
}

static bool is_held(const gait_wide_path *wide, DWORD access)
{
    HANDLE file = CreateFileW(wide->text, access, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

bool gait_file_is_held(const char *path)
{
    gait_wide_path wide;
    return gait_win32_path(path, &wide) && !gait_win32_is_device(&wide) &&
           is_held(&wide, GENERIC_READ);
}

static FILE *stream_of(HANDLE file, int flags, const char *mode)
{
    if (file == INVALID_HANDLE_VALUE) {
        gait_win32_fail(GetLastError());
        return NULL;
    }
    int number = _open_osfhandle((intptr_t)file, flags | _O_BINARY | _O_NOINHERIT);
    FILE *stream = number < 0 ? NULL : _fdopen(number, mode);
    if (number < 0) CloseHandle(file);
    if (number >= 0 && !stream) _close(number);
    return stream;
}

FILE *gait_file_open(const char *path, const char *mode)
{
    gait_wide_path wide;
    if (!gait_win32_path(path, &wide)) return stream_of(INVALID_HANDLE_VALUE, 0, mode);
    bool reads = mode[0] == 'r', appends = mode[0] == 'a';
    DWORD access = reads ? GENERIC_READ : GENERIC_WRITE;
    if (strchr(mode, '+')) access = GENERIC_READ | GENERIC_WRITE;
    DWORD creation = reads || gait_win32_is_device(&wide) ? OPEN_EXISTING
                     : appends                            ? OPEN_ALWAYS
                                                          : CREATE_ALWAYS;
    for (int retry = 0;; retry++, Sleep(RETRY_MILLISECONDS)) {
        HANDLE file = CreateFileW(wide.text, access, SHARE_ALL, NULL, creation, 0, NULL);
        bool held = file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
        if (!held || retry == OPEN_RETRIES) return stream_of(file, appends ? _O_APPEND : 0, mode);
    }
}

/* `like` may be NULL. Otherwise the draft gets that file's permissions and attributes. */
static HANDLE create_draft(const char *folder, const gait_wide_path *like, DWORD flags,
                           gait_wide_path *draft)
{
    static atomic_uint drafts;
    _Alignas(void *) char permissions[8192];
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    DWORD size, attributes = like ? GetFileAttributesW(like->text) : INVALID_FILE_ATTRIBUTES;
    if (attributes != INVALID_FILE_ATTRIBUTES) {
        flags |= attributes & (FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_ENCRYPTED);
        if (GetFileSecurityW(like->text, DACL_SECURITY_INFORMATION, permissions, sizeof permissions,
                             &size)) {
            security.lpSecurityDescriptor = permissions;
        }
    }
    HANDLE file = INVALID_HANDLE_VALUE;
    for (int attempt = 0; attempt < 100 && file == INVALID_HANDLE_VALUE; attempt++) {
        gait_path name;
        gait_path_format(&name, ".gait-%lu-%u.tmp", GetCurrentProcessId(), drafts++ % 1000);
        gait_path_join(&name, folder, name.text);
        if (!gait_win32_path(name.text, draft)) break;
        file = CreateFileW(draft->text, GENERIC_READ | GENERIC_WRITE, 0, &security, CREATE_NEW,
                           flags, NULL);
        if (file == INVALID_HANDLE_VALUE && GetLastError() != ERROR_FILE_EXISTS) break;
    }
    return file;
}

/* tmpfile would try the root of the drive, where users may not write. */
FILE *gait_file_open_temporary(void)
{
    gait_wide_path wide;
    gait_path folder;
    bool has_folder =
        GetTempPathW(MAX_PATH + 1, wide.text) > 0 && gait_win32_path_from_wide(wide.text, &folder);
    DWORD flags = FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE;
    HANDLE file = has_folder ? create_draft(folder.text, NULL, flags, &wide) : INVALID_HANDLE_VALUE;
    return stream_of(file, 0, "w+b");
}

/* Returns 0 or a Windows error. */
static DWORD rename_patiently(const gait_wide_path *from, const gait_wide_path *to)
{
    for (int retry = 0;; retry++, Sleep(RETRY_MILLISECONDS)) {
        if (MoveFileExW(from->text, to->text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return 0;
        DWORD cause = GetLastError();
        if (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION) return cause;
        if (retry == RENAME_RETRIES) return is_held(to, DELETE) ? ERROR_SHARING_VIOLATION : cause;
    }
}

bool gait_file_rename(const char *from, const char *to)
{
    gait_wide_path wide_from, wide_to;
    bool named = gait_win32_path(from, &wide_from) && gait_win32_path(to, &wide_to);
    DWORD cause = named ? rename_patiently(&wide_from, &wide_to) : GetLastError();
    return !cause || gait_win32_fail(cause);
}

bool gait_file_remove(const char *path)
{
    gait_wide_path wide;
    bool is_folder = gait_file_stamp_of(path).kind == GAIT_FILE_FOLDER;
    return (gait_win32_path(path, &wide) &&
            (is_folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text))) ||
           gait_win32_fail(GetLastError());
}

static HANDLE start_search(const char *folder, const WCHAR *pattern, WIN32_FIND_DATAW *found)
{
    gait_wide_path wide;
    if (!gait_win32_path(folder, &wide)) return INVALID_HANDLE_VALUE;
    size_t size = wcslen(wide.text);
    if (gait_win32_is_device(&wide) || size + wcslen(pattern) + 2 > GAIT_COUNT(wide.text)) {
        SetLastError(ERROR_DIRECTORY);
        return INVALID_HANDLE_VALUE;
    }
    if (wide.text[size - 1] != L'\\') wide.text[size++] = L'\\';
    wmemcpy(wide.text + size, pattern, wcslen(pattern) + 1);
    return FindFirstFileExW(wide.text, FindExInfoBasic, found, FindExSearchNameMatch, NULL, 0);
}

static bool has_ended(DWORD number)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, number);
    if (!process) return GetLastError() == ERROR_INVALID_PARAMETER;
    bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

void gait_folder_clear_drafts(const char *folder)
{
    WIN32_FIND_DATAW found;
    HANDLE search = start_search(folder, L".gait-*", &found);
    if (search == INVALID_HANDLE_VALUE) return;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    do {
        gait_path name, path;
        if (!gait_win32_path_from_wide(found.cFileName, &name)) continue;
        long process = gait_draft_process(name.text);
        double age = gait_win32_seconds(now) - gait_win32_seconds(found.ftLastWriteTime);
        if (process >= 0 && !(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
            (age > GAIT_DRAFT_SECONDS || has_ended((DWORD)process)) &&
            gait_path_join(&path, folder, name.text)) {
            gait_file_remove(path.text);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

/* Returns 0 or a Windows error. */
static DWORD write_and_rename(const char *path, const void *bytes, size_t size)
{
    gait_path folder = gait_path_folder(path);
    gait_folder_clear_drafts(folder.text);
    gait_wide_path target, draft;
    if (!gait_win32_path(path, &target)) return GetLastError();
    HANDLE file = create_draft(folder.text, &target, 0, &draft);
    if (file == INVALID_HANDLE_VALUE) return GetLastError();

    DWORD cause =
        gait_win32_write(file, bytes, size) && FlushFileBuffers(file) ? 0 : GetLastError();
    CloseHandle(file);
    if (!cause) cause = rename_patiently(&draft, &target);
    if (cause) DeleteFileW(draft.text);
    return cause;
}

bool gait_file_replace(const char *path, const void *bytes, size_t size, gait_error *error)
{
    gait_file_kind kind = gait_file_stamp_of(path).kind;
    if (kind != GAIT_FILE_REGULAR && kind != GAIT_FILE_MISSING)
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written: it is not a file", path);
    gait_path target;
    gait_wide_path wide;
    bool exists = gait_path_resolve(path, &target) && gait_win32_path(target.text, &wide);
    if (exists && GetFileAttributesW(wide.text) & FILE_ATTRIBUTE_READONLY)
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written: it is read-only", path);
    DWORD cause = write_and_rename(exists ? target.text : path, bytes, size);
    return !cause || gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written: %s", path,
                               gait_win32_cause(cause));
}

bool gait_folder_make(const char *path, gait_error *error)
{
    if (gait_file_stamp_of(path).kind == GAIT_FILE_FOLDER) return true;
    gait_path part;
    DWORD cause = gait_path_format(&part, "%s/", path) ? 0 : ERROR_FILENAME_EXCED_RANGE;
    gait_path_from_native(part.text);
    char *slash = part.text + gait_path_root_size(part.text);
    for (; !cause && (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        gait_wide_path wide;
        if (!gait_win32_path(part.text, &wide) || !CreateDirectoryW(wide.text, NULL))
            cause = GetLastError();
        if (cause && gait_file_stamp_of(part.text).kind == GAIT_FILE_FOLDER) cause = 0;
    }
    return !cause || gait_fail(error, GAIT_ERROR_FILE, "%s: cannot make the folder: %s", path,
                               gait_win32_cause(cause));
}

bool gait_folder_read(const char *path, void (*visit)(void *user, const char *name), void *user)
{
    WIN32_FIND_DATAW found;
    HANDLE search = start_search(path, L"*", &found);
    if (search == INVALID_HANDLE_VALUE) {
        DWORD cause = GetLastError(); /* an empty drive has not even "." */
        return gait_file_stamp_of(path).kind == GAIT_FILE_FOLDER && cause == ERROR_FILE_NOT_FOUND
                   ? true
                   : gait_win32_fail(cause);
    }
    do {
        gait_path name;
        if (gait_win32_path_from_wide(found.cFileName, &name)) visit(user, name.text);
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

bool gait_path_resolve(const char *path, gait_path *resolved)
{
    gait_wide_path wide, final;
    HANDLE file = gait_win32_path(path, &wide) ? open_to_ask(&wide) : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) return false;
    DWORD size = GetFinalPathNameByHandleW(file, final.text, GAIT_COUNT(final.text), 0);
    CloseHandle(file);
    /* RAM disks and some virtual drives cannot say. They have no links either. */
    return size < GAIT_COUNT(final.text) &&
           gait_win32_path_from_wide(size > 0 ? final.text : wide.text, resolved);
}
