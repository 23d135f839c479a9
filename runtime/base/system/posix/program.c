/* Other programs on POSIX systems. */
#include "base/system/posix/posix.h"

#include "base/system/program.h"
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS declares none */

struct gait_program {
    pid_t process;
    int input;
    char name[64];
};

/* Returns 0 or an errno. */
static int spawn(const char *const *words, int input, pid_t *process)
{
    posix_spawn_file_actions_t actions;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause) return cause;
    cause = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (!cause) cause = posix_spawnp(process, words[0], &actions, NULL, (char **)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

gait_program *gait_program_start(const char *const *words, gait_error *error)
{
    int ends[2];
    gait_program *program = malloc(sizeof *program);
    int cause;
    if (program && gait_posix_pipe(ends)) {
        program->input = ends[1];
        snprintf(program->name, sizeof program->name, "%s", words[0]);
        cause = spawn(words, ends[0], &program->process);
        close(ends[0]);
        if (!cause) return program;
        close(ends[1]);
    } else {
        cause = errno;
    }
    free(program);
    if (cause == ENOENT) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: there is no such program", words[0]);
    } else {
        gait_error_set(error, GAIT_ERROR_SYSTEM, "%s: cannot be started: %s", words[0],
                       strerror(cause));
    }
    return NULL;
}

bool gait_program_write(gait_program *program, const void *bytes, size_t size)
{
    /* Writing to a program that has ended would otherwise end this one. */
    void (*handler)(int) = signal(SIGPIPE, SIG_IGN);
    bool written = gait_posix_write(program->input, bytes, size);
    signal(SIGPIPE, handler);
    return written;
}

bool gait_program_finish(gait_program *program, gait_error *error)
{
    int status = 0;
    close(program->input);
    while (waitpid(program->process, &status, 0) < 0 && errno == EINTR) continue;
    if (WIFSIGNALED(status)) {
        gait_error_set(error, GAIT_ERROR_SYSTEM, "%s: was ended by signal %d", program->name,
                       WTERMSIG(status));
    } else if (status != 0) {
        gait_error_set(error, GAIT_ERROR_SYSTEM, "%s: failed with status %d", program->name,
                       WEXITSTATUS(status));
    }
    free(program);
    return status == 0;
}
