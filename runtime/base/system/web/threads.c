/* Clocks in WebAssembly, which has no threads here: see job.h for work in the background. */
#include "base/system/system.h"

#include "base/system/web/host.h"
#include <emscripten/emscripten.h>
#include <math.h>

/* The watchdog reads the clock far more often than this while a script runs. */
static const double LONGEST_GAP = 0.01;

double gait_clock(void)
{
    return emscripten_get_now() / 1000.0;
}

GAIT_HOST_CALL(double, processorSeconds, (void))

/* Node tells processor time, and a browser does not. There this leaves out the long gaps between
 * readings, in which the machine was busy with something else or asleep, so that those stop no
 * sound script. */
double gait_processor_clock(void)
{
    double told = host_processorSeconds();
    if (told > 0.0) return told;

    static double last, used;
    double now = gait_clock();
    used += fmin(now - last, LONGEST_GAP);
    last = now;
    return used;
}

void gait_sleep(double seconds)
{
    for (double end = gait_clock() + seconds; gait_clock() < end;) continue;
}

gait_thread *gait_thread_start(void (*run)(void *user), void *user)
{
    (void)run;
    (void)user;
    return NULL;
}

void gait_thread_join(gait_thread *thread)
{
    (void)thread;
}
