/* Keeps the window alive, with a progress bar, while something big loads. */
#include "app/state.h"

#include "base/math/vec3.h"
#include "ui/hud/hud.h"

/* A load shorter than this shows nothing, where a bar would only flash. */
static const double PATIENCE_SECONDS = 0.3, REDRAW_SECONDS = 0.05;

/* Presses are dropped, since they were made blind. Releases must still count. */
static void hear_devices(gait_app *app)
{
    gait_window_capture_cursor(app->display.window, false);
    gait_app_poll_display(app);
    const gait_devices *devices = &app->input.devices;
    for (size_t i = 0; i < devices->events.count; i++) {
        gait_device_event event = devices->events.items[i];
        if (event.kind != GAIT_DEVICE_PRESS) {
            gait_app_queue_event(app, event);
        } else if (event.code == GAIT_KEY_ESCAPE) {
            app->loading.cancelled = true;
        }
    }
}

static void show_progress(gait_app *app)
{
    gait_app_loading *loading = &app->loading;
    if (gait_app_should_quit(app)) loading->cancelled = true;
    double now = gait_clock();
    if (now < loading->started + PATIENCE_SECONDS || now < loading->last_drawn + REDRAW_SECONDS) {
        return;
    }
    loading->last_drawn = now;
    bool may_open = app->last_frame == 0 && gait_has_display();
    if (!app->display.window && !(may_open && gait_app_open_display(app, NULL))) return;

    hear_devices(app);
    gait_window_size size = app->display.size;
    if (size.width == 0 || size.height == 0) return;
    gait_rect screen = gait_gui_begin_frame(&(gait_gui_input){
        .width = size.width, .height = size.height, .scale = gait_app_interface_scale(app)});
    gait_hud_progress(screen, gait_path_name(loading->name), loading->thousandths / 1000.0, now);
    gait_gui_end_frame(true);
    gait_window_present(app->display.window);
}

void gait_app_begin_loading(gait_app *app, const char *name)
{
    gait_app_loading *loading = &app->loading;
    loading->name = name;
    loading->started = gait_clock();
    loading->thousandths = 0;
    loading->done = loading->cancelled = false;
}

bool gait_app_hear_progress(void *user, double fraction)
{
    gait_app *app = user;
    app->loading.thousandths = (int)(gait_clamp(fraction, 0.0, 1.0) * 1000.0);
    if (!app->loading.on_worker) show_progress(app);
    return !app->loading.cancelled;
}

typedef struct {
    gait_app_loading *loading;
    void (*work)(void *user);
    void *user;
} load_job;

static void run_job(void *user)
{
    load_job *job = user;
    job->work(job->user);
    job->loading->done = true;
}

void gait_app_load(gait_app *app, const char *name, void (*work)(void *user), void *user)
{
    gait_app_loading *loading = &app->loading;
    gait_app_begin_loading(app, name);
    load_job job = {loading, work, user};
    loading->on_worker = true;
    gait_thread *thread = gait_thread_start(run_job, &job);
    if (!thread) {
        loading->on_worker = false;
        work(user);
        return;
    }
    while (!loading->done) {
        gait_sleep(0.001);
        show_progress(app);
    }
    gait_thread_join(thread);
    loading->on_worker = false;
}
