/* This process on POSIX systems, where it starts ready for use. */
#include "base/system/posix/posix.h"

#include "base/system/process.h"
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

void gait_process_start(void)
{
}

int gait_process_end(int status)
{
    return status;
}

static void on_interrupt(int number)
{
    interrupted = 1;
    signal(number, SIG_DFL);
}

void gait_process_catch_interrupts(void)
{
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_interrupt);
}

bool gait_process_is_interrupted(void)
{
    return interrupted;
}

int gait_process_silence_errors(void)
{
    fflush(stderr);
    int nowhere = open("/dev/null", O_WRONLY), kept = nowhere < 0 ? -1 : dup(STDERR_FILENO);
    if (kept >= 0) dup2(nowhere, STDERR_FILENO);
    if (nowhere >= 0) close(nowhere);
    return kept;
}

void gait_process_restore_errors(int kept)
{
    if (kept < 0) return;
    fflush(stderr);
    dup2(kept, STDERR_FILENO);
    close(kept);
}
