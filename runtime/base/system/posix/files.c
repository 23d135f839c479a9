/* Files and folders on POSIX systems. */
#include "base/system/posix/posix.h"

#include "base/system/draft.h"
#include "base/system/system.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int64_t nanoseconds(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * 1000000000u + (uint64_t)time.tv_nsec);
}

gait_file_stamp gait_file_stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return (gait_file_stamp){.kind = GAIT_FILE_MISSING};
    gait_file_kind kind = S_ISDIR(status.st_mode) ? GAIT_FILE_FOLDER : GAIT_FILE_OTHER;
    return (gait_file_stamp){
        .kind = S_ISREG(status.st_mode) ? GAIT_FILE_REGULAR : kind,
        .size = (uint64_t)status.st_size,
        .identity = status.st_ino,
        .modified_ns = nanoseconds(status.st_mtim),
        .changed_ns = nanoseconds(status.st_ctim),
    };
}

uint64_t gait_file_identity(const char *path)
{
    return gait_file_stamp_of(path).identity;
}

bool gait_file_is_held(const char *path)
{
    (void)path;
    return false;
}

FILE *gait_file_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

FILE *gait_file_open_temporary(void)
{
    return tmpfile();
}

bool gait_file_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool gait_file_remove(const char *path)
{
    return remove(path) == 0;
}

bool gait_posix_pipe(int ends[2])
{
    if (pipe(ends) != 0) return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

bool gait_posix_write(int file, const void *bytes, size_t size)
{
    for (const char *next = bytes; size > 0;) {
        ssize_t written = write(file, next, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        next += written;
        size -= (size_t)written;
    }
    return true;
}

static bool is_abandoned_draft(int folder, const char *name)
{
    long process = gait_draft_process(name);
    struct stat status;
    if (process < 0 || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0) return false;
    bool has_ended = kill((pid_t)process, 0) != 0 && errno == ESRCH;
    return S_ISREG(status.st_mode) &&
           (has_ended || time(NULL) - status.st_mtime > GAIT_DRAFT_SECONDS);
}

void gait_folder_clear_drafts(const char *folder)
{
    DIR *list = opendir(folder);
    if (!list) return;
    for (struct dirent *entry; (entry = readdir(list));) {
        if (is_abandoned_draft(dirfd(list), entry->d_name)) unlinkat(dirfd(list), entry->d_name, 0);
    }
    closedir(list);
}

static int create_beside(const char *path, gait_path *draft)
{
    for (int attempt = 0; attempt < 100; attempt++) {
        errno = ENAMETOOLONG;
        gait_path folder = gait_path_folder(path);
        if (!gait_path_format(draft, "%s/.gait-%ld-%d.tmp", folder.text, (long)getpid(), attempt))
            break;
        int file = open(draft->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST) return file;
    }
    return -1;
}

/* Returns 0 or an errno. `old` is the file being replaced, if there is one. */
static int write_and_rename(const char *path, const struct stat *old, const void *bytes,
                            size_t size)
{
    gait_folder_clear_drafts(gait_path_folder(path).text);
    gait_path draft;
    int file = create_beside(path, &draft);
    if (file < 0) return errno;
    /* Some file systems have no owners or permissions, which is no reason to refuse the save. */
    if (old) (void)!fchown(file, old->st_uid, old->st_gid);
    if (old) fchmod(file, old->st_mode & 07777);

    int cause = gait_posix_write(file, bytes, size) && fsync(file) == 0 ? 0 : errno;
    if (close(file) != 0 && !cause) cause = errno;
    if (!cause && rename(draft.text, path) != 0) cause = errno;
    if (cause) unlink(draft.text);
    return cause;
}

bool gait_file_replace(const char *path, const void *bytes, size_t size, gait_error *error)
{
    gait_path target;
    struct stat old;
    bool exists = gait_path_resolve(path, &target) && stat(target.text, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written: it is not a file", path);
    if (exists && (!(old.st_mode & 0222) || access(target.text, W_OK) != 0)) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written: it is read-only", path);
    }
    int cause = write_and_rename(exists ? target.text : path, exists ? &old : NULL, bytes, size);
    return !cause ||
           gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written: %s", path, strerror(cause));
}

bool gait_folder_make(const char *path, gait_error *error)
{
    if (gait_file_stamp_of(path).kind == GAIT_FILE_FOLDER) return true;
    gait_path part;
    int cause = gait_path_format(&part, "%s/", path) ? 0 : ENAMETOOLONG;
    for (char *slash = part.text; !cause && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(part.text, 0777) != 0) cause = errno;
        if (cause && gait_file_stamp_of(part.text).kind == GAIT_FILE_FOLDER) cause = 0;
        *slash = '/';
    }
    return !cause || gait_fail(error, GAIT_ERROR_FILE, "%s: cannot make the folder: %s", path,
                               strerror(cause));
}

bool gait_folder_read(const char *path, void (*visit)(void *user, const char *name), void *user)
{
    DIR *folder = opendir(path);
    if (!folder) return false;
    for (struct dirent *entry; (entry = readdir(folder));) visit(user, entry->d_name);
    closedir(folder);
    return true;
}

bool gait_path_resolve(const char *path, gait_path *resolved)
{
    char *real = realpath(path, NULL);
    bool found = real && gait_path_format(resolved, "%s", real);
    free(real);
    return found;
}
