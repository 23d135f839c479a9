/* What a drop on the window and the swap keys do, without the window. */
#include "app/session/library.h"
#include "game/game.h"
#include "support/testing.h"
#include <string.h>

static gait_toasts toasts;
static gait_display display = {.unattended = true};
static gait_loading_screen loading = {.display = &display};
static gait_session session;

static int open_library(void **state)
{
    static gait_library library;
    library = (gait_library){.session = &session, .loading = &loading, .toasts = &toasts};
    *state = &library;
    gait_session_desc desc = {.game.level = "flat", .unattended = true};
    return gait_session_open(&session, &desc, &loading, &toasts, NULL) ? 0 : 1;
}

static int close_library(void **state)
{
    gait_library_free(*state);
    gait_session_close(&session);
    return 0;
}

static bool drop(gait_library *library, const char *path)
{
    gait_role role;
    return gait_library_open_file(library, path, &role);
}

static const char *playing(gait_role role)
{
    return gait_game_script(session.game, role).name;
}

static const char *last_toast(void)
{
    return toasts.items[toasts.count - 1].text;
}

static void a_dropped_file_takes_the_role_that_it_is_for(void **state)
{
    gait_library *library = *state;
    assert_true(drop(library, "scripts/styles/simple.lua"));
    assert_true(drop(library, "scripts/cameras/top.lua"));
    assert_true(drop(library, "scripts/models/figure.glb"));
    assert_string_equal(playing(GAIT_ROLE_STYLE), "simple");
    assert_string_equal(playing(GAIT_ROLE_CAMERA), "top");
    assert_string_equal(playing(GAIT_ROLE_LEVEL), "figure");
}

static void a_bad_drop_is_named_and_changes_nothing(void **state)
{
    static const char *const PATHS[] = {"LICENSE", "absent.obj", "absent.gaitrec", "scripts"};
    gait_library *library = *state;
    for (size_t i = 0; i < GAIT_COUNT(PATHS); i++) {
        assert_false(drop(library, PATHS[i]));
        assert_non_null(strstr(last_toast(), PATHS[i]));
    }
    assert_string_equal(playing(GAIT_ROLE_LEVEL), "flat");
    assert_true(gait_game_tick(session.game));
}

static void the_style_key_visits_each_style_once_and_comes_round(void **state)
{
    gait_library *library = *state;
    gait_library_refresh(library);
    size_t styles = 0, presses = 0;
    for (size_t i = 0; i < library->catalog.entries.count; i++) {
        const gait_entry *entry = &library->catalog.entries.items[i];
        styles += entry->kind == GAIT_ROLE_STYLE && !entry->broken;
    }
    do {
        gait_library_cycle(library, GAIT_ROLE_STYLE);
        assert_true(gait_game_tick(session.game));
    } while (++presses <= styles && strcmp(playing(GAIT_ROLE_STYLE), "classic") != 0);
    assert_int_equal(presses, styles);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_dropped_file_takes_the_role_that_it_is_for, open_library,
                                        close_library),
        cmocka_unit_test_setup_teardown(a_bad_drop_is_named_and_changes_nothing, open_library,
                                        close_library),
        cmocka_unit_test_setup_teardown(the_style_key_visits_each_style_once_and_comes_round,
                                        open_library, close_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
