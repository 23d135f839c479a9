/* Clocks and threads on Windows. */
#include "base/system/system.h"

#include "base/memory/memory.h"
#include <process.h>
#include <windows.h>

double gait_clock(void)
{
    LARGE_INTEGER now, per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return (double)now.QuadPart / (double)per_second.QuadPart;
}

static double seconds_in(FILETIME time)
{
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * 1e-7;
}

double gait_processor_clock(void)
{
    FILETIME created, ended, in_kernel, in_program;
    GetThreadTimes(GetCurrentThread(), &created, &ended, &in_kernel, &in_program);
    return seconds_in(in_kernel) + seconds_in(in_program);
}

void gait_sleep(double seconds)
{
    if (seconds > 0.0) Sleep((DWORD)(seconds * 1e3 + 0.5));
}

struct gait_thread {
    HANDLE handle;
    void (*run)(void *user);
    void *user;
};

static unsigned __stdcall run_thread(void *started)
{
    gait_thread *thread = started;
    thread->run(thread->user);
    return 0;
}

gait_thread *gait_thread_start(void (*run)(void *user), void *user)
{
    gait_thread *thread = gait_allocate(NULL, sizeof *thread);
    if (!thread) return NULL;
    thread->run = run;
    thread->user = user;
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_thread, thread, 0, NULL);
    if (thread->handle) return thread;
    gait_free(NULL, thread, sizeof *thread);
    return NULL;
}

void gait_thread_join(gait_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    gait_free(NULL, thread, sizeof *thread);
}
