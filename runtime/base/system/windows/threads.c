/* Clocks and threads on Windows. */
#include "base/system/system.h"

#include "base/memory/memory.h"
#include "base/system/windows/win32.h"
#include <process.h>

double gait_clock(void)
{
    LARGE_INTEGER now, per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return (double)now.QuadPart / (double)per_second.QuadPart;
}

double gait_processor_clock(void)
{
    return gait_win32_thread_seconds(GetCurrentThread());
}

/* Sleep itself wakes only 64 times a second, which would hold the game to that frame rate. */
void gait_sleep(double seconds)
{
    enum { HIGH_RESOLUTION = 2 }; /* CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which mingw-w64 lacks */
    if (!(seconds > 0.0)) return;
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)(seconds * 1e7) - 1};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else {
        Sleep((DWORD)(seconds * 1e3 + 0.5));
    }
    if (timer) CloseHandle(timer);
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
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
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
