/* What a drop on the window and the swap keys do, without the window. */
#include "app/state.h"
#include "game/lua/game.h"
#include "support/testing.h"
#include <string.h>

static const gait_app_options OPTIONS = {.frames = 1};

static int open_app(void **state)
{
    gait_app *app = gait_allocate(NULL, sizeof *app);
    *app = (gait_app){.options = &OPTIONS, .last_frame = 1};
    app->game = gait_game_create(&(gait_game_desc){.api = gait_api_for_games()}, NULL);
    *state = app;
    return app->game ? 0 : 1;
}

static int close_app(void **state)
{
    gait_app *app = *state;
    gait_game_destroy(app->game);
    gait_catalog_free(&app->library.catalog);
    gait_free(NULL, app, sizeof *app);
    return 0;
}

static const char *playing(const gait_app *app, gait_role role)
{
    return gait_game_script(app->game, role).name;
}

static const char *last_toast(const gait_app *app)
{
    return app->toasts.items[app->toasts.count - 1].text;
}

static void a_dropped_file_takes_the_role_that_it_is_for(void **state)
{
    gait_app *app = *state;
    gait_app_open_file(app, "scripts/styles/simple.lua");
    gait_app_open_file(app, "scripts/cameras/top.lua");
    gait_app_open_file(app, "scripts/models/figure.glb");
    assert_string_equal(playing(app, GAIT_ROLE_STYLE), "simple");
    assert_string_equal(playing(app, GAIT_ROLE_CAMERA), "top");
    assert_string_equal(playing(app, GAIT_ROLE_LEVEL), "figure");
}

static void a_bad_drop_is_named_and_changes_nothing(void **state)
{
    static const char *const PATHS[] = {"LICENSE", "absent.obj", "absent.gaitrec", "scripts"};
    gait_app *app = *state;
    for (size_t i = 0; i < GAIT_COUNT(PATHS); i++) {
        gait_app_open_file(app, PATHS[i]);
        assert_non_null(strstr(last_toast(app), PATHS[i]));
    }
    assert_string_equal(playing(app, GAIT_ROLE_LEVEL), "flat");
    assert_true(gait_game_tick(app->game));
}

static void the_style_key_visits_each_style_once_and_comes_round(void **state)
{
    gait_app *app = *state;
    gait_app_look_for_mods(app);
    size_t styles = 0, presses = 0;
    for (size_t i = 0; i < app->library.catalog.entries.count; i++) {
        const gait_entry *entry = &app->library.catalog.entries.items[i];
        styles += entry->kind == GAIT_ENTRY_STYLE && !entry->broken;
    }
    do {
        gait_app_cycle(app, GAIT_ROLE_STYLE);
        assert_true(gait_game_tick(app->game));
    } while (++presses <= styles && strcmp(playing(app, GAIT_ROLE_STYLE), "classic") != 0);
    assert_int_equal(presses, styles);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_dropped_file_takes_the_role_that_it_is_for, open_app,
                                        close_app),
        cmocka_unit_test_setup_teardown(a_bad_drop_is_named_and_changes_nothing, open_app,
                                        close_app),
        cmocka_unit_test_setup_teardown(the_style_key_visits_each_style_once_and_comes_round,
                                        open_app, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
