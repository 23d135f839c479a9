/* system.h for Linux, macOS and other POSIX systems. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#define _DEFAULT_SOURCE   /* NOLINT(bugprone-reserved-identifier) */
#define _DARWIN_C_SOURCE  /* NOLINT(bugprone-reserved-identifier) */

#include "base/system/system.h"

#include "base/memory/array.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <locale.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <xlocale.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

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

FILE *gait_file_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

static bool write_whole(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

/* A draft is named .gait-PROCESS-ATTEMPT.tmp. One this old is no longer being written, even if
 * another process has since been given that number. */
enum { DRAFT_SECONDS = 600 };

static bool is_abandoned_draft(int folder, const char *name)
{
    char process[10], attempt[4];
    int length = 0;
    sscanf(name, ".gait-%9[0123456789]-%3[0123456789].tmp%n", process, attempt, &length);
    struct stat status;
    if (length == 0 || name[length] || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    bool has_ended = kill((pid_t)strtol(process, NULL, 10), 0) != 0 && errno == ESRCH;
    return S_ISREG(status.st_mode) && (has_ended || time(NULL) - status.st_mtime > DRAFT_SECONDS);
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

    int cause = write_whole(file, bytes, size) && fsync(file) == 0 ? 0 : errno;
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

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool gait_folder_list(const char *path, void (*visit)(void *user, const char *name), void *user,
                      gait_error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be listed: %s", path, strerror(errno));

    GAIT_ARRAY(char *) names = {0};
    bool whole = true;
    for (struct dirent *entry; whole && (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
        char *name = gait_string_copy(NULL, entry->d_name);
        whole = name && gait_array_push(NULL, &names, name);
        if (!whole) gait_string_free(NULL, name);
    }
    closedir(folder);

    if (names.count > 0) qsort(names.items, names.count, sizeof(char *), compare_names);
    for (size_t i = 0; i < names.count; i++) {
        if (whole) visit(user, names.items[i]);
        gait_string_free(NULL, names.items[i]);
    }
    gait_array_free(NULL, &names);
    return whole || gait_fail_memory(error);
}

bool gait_path_resolve(const char *path, gait_path *resolved)
{
    char *real = realpath(path, NULL);
    bool found = real && gait_path_format(resolved, "%s", real);
    free(real);
    return found;
}

bool gait_program_path(gait_path *path)
{
#ifdef __APPLE__
    uint32_t size = sizeof path->text;
    return _NSGetExecutablePath(path->text, &size) == 0 && gait_path_resolve(path->text, path);
#else
    /* Not resolved: once a rebuild or an upgrade has replaced the file, the link leads nowhere. Its
     * name then has " (deleted)" added, but its folder still holds. */
    ssize_t size = readlink("/proc/self/exe", path->text, sizeof path->text - 1);
    if (size <= 0) return false;
    path->text[size] = '\0';
    return true;
#endif
}

static bool user_folder(const char *variable, const char *below_home, gait_path *path)
{
    const char *chosen = getenv(variable), *home = getenv("HOME");
    if (chosen && gait_path_is_absolute(chosen)) return gait_path_join(path, chosen, "gait");
#ifdef __APPLE__
    below_home = "Library/Application Support";
#endif
    return home && *home && gait_path_format(path, "%s/%s/gait", home, below_home);
}

bool gait_user_data_folder(gait_path *path)
{
    return user_folder("XDG_DATA_HOME", ".local/share", path);
}

bool gait_user_config_folder(gait_path *path)
{
    return user_folder("XDG_CONFIG_HOME", ".config", path);
}

static const char *name_of(gait_wide_encoding wide)
{
    if (wide.unit_size == 2) return wide.big_endian ? "UTF-16BE" : "UTF-16LE";
    return wide.big_endian ? "UTF-32BE" : "UTF-32LE";
}

/* Returns how many bytes came before the end, or before a character that is cut or invalid, in
 * which case `invalid` says which. */
static size_t convert(iconv_t converter, const char *bytes, size_t size, gait_text *out,
                      bool *invalid)
{
    char *next = (char *)bytes;
    int cause;
    do {
        char piece[4096], *end = piece;
        size_t room = sizeof piece;
        cause = iconv(converter, &next, &size, &end, &room) == (size_t)-1 ? errno : 0;
        gait_text_add(out, piece, (size_t)(end - piece));
    } while (cause == E2BIG);
    *invalid = cause == EILSEQ;
    return (size_t)(next - bytes);
}

size_t gait_utf8_from_wide(gait_wide_encoding wide, const char *bytes, size_t size, gait_text *out)
{
    iconv_t converter = iconv_open("UTF-8", name_of(wide));
    out->failed |= (intptr_t)converter == -1;
    if ((intptr_t)converter == -1) return size;
    size_t used = 0;
    for (bool invalid = true; invalid;) {
        used += convert(converter, bytes + used, size - used, out, &invalid);
        if (invalid) gait_text_format(out, "\xef\xbf\xbd");
        if (invalid) used += wide.unit_size;
    }
    iconv_close(converter);
    return used;
}

bool gait_wide_from_utf8(gait_wide_encoding wide, const char *bytes, size_t size, gait_text *out)
{
    iconv_t converter = iconv_open(name_of(wide), "UTF-8");
    out->failed |= (intptr_t)converter == -1;
    if ((intptr_t)converter == -1) return false;
    bool invalid, whole = convert(converter, bytes, size, out, &invalid) == size;
    iconv_close(converter);
    return whole;
}

void *gait_pages_reserve(size_t size)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void gait_pages_release(void *pages, size_t size)
{
    munmap(pages, size);
}

/* C libraries keep this locale ready, so asking for it costs little. With none, uselocale changes
 * nothing. */
gait_saved_locale gait_locale_use_c(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return (gait_saved_locale){.locale = plain ? uselocale(plain) : (locale_t)0};
}

void gait_locale_restore(gait_saved_locale saved)
{
    if (saved.locale) freelocale(uselocale(saved.locale));
}

double gait_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)nanoseconds(now) * 1e-9;
}

double gait_processor_clock(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

void gait_sleep(double seconds)
{
    if (!(seconds > 0.0)) return;
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

struct gait_thread {
    pthread_t handle;
    void (*run)(void *user);
    void *user;
};

static void *run_thread(void *started)
{
    gait_thread *thread = started;
    thread->run(thread->user);
    return NULL;
}

gait_thread *gait_thread_start(void (*run)(void *user), void *user)
{
    gait_thread *thread = gait_allocate(NULL, sizeof *thread);
    if (!thread) return NULL;
    thread->run = run;
    thread->user = user;
    if (pthread_create(&thread->handle, NULL, run_thread, thread) == 0) return thread;
    gait_free(NULL, thread, sizeof *thread);
    return NULL;
}

void gait_thread_join(gait_thread *thread)
{
    pthread_join(thread->handle, NULL);
    gait_free(NULL, thread, sizeof *thread);
}

struct gait_child {
    pid_t process;
    int pipe;
};

static void limit_memory(uint64_t more_bytes)
{
    char pages[32] = "";
    int file = open("/proc/self/statm", O_RDONLY);
    if (file < 0) return;
    if (read(file, pages, sizeof pages - 1) > 0) {
        rlim_t most = strtoull(pages, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE) + more_bytes;
        setrlimit(RLIMIT_AS, &(struct rlimit){most, most});
    }
    close(file);
}

static void confine_child(double seconds, uint64_t bytes)
{
    int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){(rlim_t)seconds + 1, (rlim_t)seconds + 2});
    limit_memory(bytes);
}

gait_child *gait_child_start(void (*run)(void *user, gait_child *child), void *user, double seconds,
                             uint64_t bytes)
{
    int ends[2];
    gait_child *child = malloc(sizeof *child);
    if (!child || pipe(ends) != 0) {
        free(child);
        return NULL;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    child->process = fork();
    bool is_child = child->process == 0;
    child->pipe = ends[is_child];
    close(ends[!is_child]);
    if (is_child) {
        confine_child(seconds, bytes);
        run(user, child);
        _exit(0);
    }
    if (child->process > 0) return child;
    close(child->pipe);
    free(child);
    return NULL;
}

bool gait_child_write(gait_child *child, const void *bytes, size_t size)
{
    return write_whole(child->pipe, bytes, size);
}

bool gait_child_wait(gait_child *child, double seconds)
{
    return poll(&(struct pollfd){.fd = child->pipe, .events = POLLIN}, 1, (int)(seconds * 1e3)) > 0;
}

bool gait_child_read(gait_child *child, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t got = read(child->pipe, (char *)bytes + done, size - done);
        if (got == 0 || (got < 0 && errno != EINTR)) return false;
        if (got > 0) done += (size_t)got;
    }
    return true;
}

bool gait_child_end(gait_child *child)
{
    int status = 0;
    kill(child->process, SIGKILL);
    while (waitpid(child->process, &status, 0) < 0 && errno == EINTR) continue;
    close(child->pipe);
    free(child);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU;
}
