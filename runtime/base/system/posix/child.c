/* A child is a forked copy of the process, under resource limits. */
#include "base/system/posix/posix.h"

#include "base/system/child.h"
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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

void gait_child_serve(void)
{
    /* A forked child starts in the middle of the program, and never comes here. */
}

gait_child *gait_child_start(gait_child_job *job, const void *request, size_t size, double seconds,
                             uint64_t bytes)
{
    int ends[2];
    gait_child *child = malloc(sizeof *child);
    if (!child || !gait_posix_pipe(ends)) {
        free(child);
        return NULL;
    }
    child->process = fork();
    bool is_child = child->process == 0;
    child->pipe = ends[is_child];
    close(ends[!is_child]);
    if (is_child) {
        confine_child(seconds, bytes);
        job(child, request, size);
        _exit(0);
    }
    if (child->process > 0) return child;
    close(child->pipe);
    free(child);
    return NULL;
}

bool gait_child_write(gait_child *child, const void *bytes, size_t size)
{
    return gait_posix_write(child->pipe, bytes, size);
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
