/* Clocks and threads on POSIX systems. */
#include "base/system/posix/posix.h"

#include "base/memory/memory.h"
#include "base/system/system.h"
#include <pthread.h>
#include <time.h>

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double gait_clock(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double gait_processor_clock(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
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
