/* The browser's loop. The page calls for each frame, so the command that started the game never
 * returns: its stack stays as it is, with the options that point into it. */
#include "app/loop.h"

#include "app/commands.h"
#include "app/frame.h"
#include "app/web/news.h"
#include "app/web/page.h"
#include "base/system/web/child.h"
#include "base/system/web/host.h"
#include "game/reload.h"
#include <emscripten/eventloop.h>

GAIT_HOST_CALL(void, nameAwaitedModel, (char *name, size_t size))

/* What gait_page_frame returns to ports/web/module/runner.js. */
enum { PLAYING, LOADING, OVER };

static struct {
    gait_app_options options;
    gait_app *app;
    gait_news news;
    bool waiting; /* for the importer, which a load has been postponed for */
    char awaited[256];
} page;

gait_app *gait_page_app(void)
{
    return page.app;
}

/* A load that is only postponed fails as any other does, which is nothing to tell of. */
static void report(const char *line)
{
    if (!gait_child_is_postponed()) gait_news_message(line);
}

static bool open_app(gait_error *error)
{
    page.app = gait_app_open(&page.options, error);
    if (page.app) page.app->menu.hides_mods_hint = true;
    page.waiting = gait_child_is_postponed();
    return page.app || page.waiting;
}

bool gait_app_run(gait_app_options options, gait_error *error)
{
    page.options = options;
    if (gait_has_display()) page.options.report = report;
    if (!open_app(error)) return false;
    emscripten_unwind_to_js_event_loop();
}

static void wait_for_importer(gait_app *app)
{
    if (!page.waiting) gait_loading_screen_begin(&app->loading, page.awaited);
    page.waiting = true;
    host_nameAwaitedModel(page.awaited, sizeof page.awaited);
    app->loading.name = page.awaited;
    gait_loading_screen_show(&app->loading);
    if (app->loading.cancelled) gait_child_cancel_postponed();
}

/* A figure's model needs nothing here: it is looked for again when it is next drawn. */
static void try_again(gait_app *app)
{
    page.waiting = false;
    gait_path name = app->library.postponed;
    app->library.postponed.text[0] = '\0';
    if (*name.text) {
        gait_app_swap(app, app->library.postponed_role, name.text);
    } else if (gait_game_retry(app->session.game) == GAIT_RELOAD_DONE) {
        app->session.reloads++;
        gait_workbench_note_reload(&app->workbench);
    }
}

static int finish(void)
{
    gait_error error;
    if (!gait_app_finish(page.app, &error) && *error.message) report(error.message);
    gait_app_close(page.app);
    page.app = NULL;
    return OVER;
}

GAIT_HOST_EXPORT(int, gait_page_frame, (double dt))
{
    gait_error error;
    if (!page.app && !gait_child_is_postponed() && !open_app(&error)) {
        report(error.message);
        return OVER;
    }
    gait_app *app = page.app;
    if (!app) return LOADING;

    if (page.waiting && !gait_child_is_postponed()) try_again(app);
    if (!gait_child_is_postponed()) gait_app_frame(app, dt);
    if (gait_child_is_postponed()) {
        wait_for_importer(app);
        return LOADING;
    }
    gait_news_tell(&page.news, app);
    return gait_app_is_over(app) ? finish() : PLAYING;
}

GAIT_HOST_EXPORT(void, gait_page_stop, (void))
{
    if (page.app) finish();
}
