#include "app/loop.h"

#include "app/frame.h"
#include "base/system/process.h"

static const double FIXED_DT = 1.0 / 60.0;
static const double SHORTEST_FRAME = 1.0 / 1000.0, MINIMISED_FRAME = 1.0 / 30.0;

/* Vsync does not always hold a loop back: not while minimised, nor on every driver. */
static double shortest_frame(const gait_app *app)
{
    if (app->last_frame) return FIXED_DT;
    if (app->display.size.width == 0) return MINIMISED_FRAME;
    if (!gait_preference_is_on(&app->preferences, GAIT_SETTING_VSYNC)) return SHORTEST_FRAME;
    return 0.75 / gait_window_refresh_rate(app->display.window);
}

static void play(gait_app *app)
{
    double before = gait_clock();
    while (!gait_app_is_over(app)) {
        double now = gait_clock();
        gait_app_frame(app, app->last_frame ? FIXED_DT : now - before);
        before = now;
        if (!app->display.window || gait_app_is_over(app)) continue;
        double spare = now + shortest_frame(app) - gait_clock();
        if (spare > 0.0) gait_sleep(spare);
    }
}

bool gait_app_run(gait_app_options options, gait_error *error)
{
    gait_process_catch_interrupts(); /* so that a recording is finished */
    options.interrupted = gait_process_is_interrupted;

    gait_app *app = gait_app_open(&options, error);
    if (!app) return false;
    play(app);
    bool ok = gait_app_finish(app, error);
    gait_app_close(app);
    return ok;
}
