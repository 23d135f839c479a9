#include "app/workbench/kept/keeper.h"

#include "base/system/file.h"
#include "game/mods/style_name.h"
#include "search/kept/file/places.h"
#include "search/kept/file/read.h"
#include "search/kept/file/write.h"
#include <string.h>

bool gait_test_keeper_list(gait_test_keeper *keeper, gait_game *game, gait_stretch stretch,
                           gait_toasts *toasts)
{
    gait_error error;
    keeper->choices.count = 0;
    keeper->stretch = stretch;
    if (!gait_keep_list_choices(game, stretch, &keeper->choices, &error)) {
        gait_toast_error(toasts, &error);
        return false;
    }
    for (size_t i = 0; i < keeper->choices.count; i++) {
        const gait_keep_choice *choice = &keeper->choices.items[i];
        snprintf(keeper->texts[i], sizeof keeper->texts[i], "%s %s",
                 choice->impossible ? "Must stay impossible:" : "Must stay possible:",
                 gait_outcome_phrase(&choice->outcome).text);
        keeper->labels[i] = keeper->texts[i];
    }
    return true;
}

static bool write_as_new(gait_kept_test *test, const char *mod, const char *stem, gait_error *error)
{
    return (gait_kept_new_path(mod, stem, &test->path) ||
            gait_fail(error, GAIT_ERROR_FILE, "%s: there is no free name for a test", mod)) &&
           gait_kept_write(test, error);
}

/* A test that names a preset needs nothing saved. */
static bool needs_saving(gait_game *game, const gait_kept_test *test)
{
    size_t count;
    const gait_param *params = gait_tuning_params(gait_game_tuning(game), GAIT_ROLE_STYLE, &count);
    while (count > 0 && !params[count - 1].differs) count--;
    return count > 0 && !gait_style_name_split(test->style).preset;
}

typedef struct {
    gait_game *game;
    gait_stretch stretch;
    const gait_keep_choice *choice;
    const atomic_bool *stop;
    gait_kept_test test;
    gait_error error;
    bool kept;
} keeping_job;

static void run_keeping(void *user)
{
    keeping_job *job = user;
    gait_kept_test *test = &job->test;
    gait_path mod, path;
    /* Its name comes from its outcome, so until that is known any in the folder will do. */
    job->kept =
        ((gait_kept_mod_for(job->game, &mod) && gait_kept_new_path(mod.text, "test", &path)) ||
         gait_fail(&job->error, GAIT_ERROR_FILE,
                   "there is no mod and no home folder to keep a test in")) &&
        gait_keep(job->game, job->stretch, job->choice, path.text, job->stop, test, &job->error) &&
        write_as_new(test, mod.text, gait_kept_stem(&test->outcome, test->impossible).text,
                     &job->error);
}

bool gait_test_keeper_keep(gait_game *game, gait_stretch stretch, const gait_keep_choice *choice,
                           gait_loading_screen *loading, gait_toasts *toasts)
{
    keeping_job job = {
        .game = game, .stretch = stretch, .choice = choice, .stop = &loading->cancelled};
    const gait_kept_test *test = &job.test;
    gait_loading_screen_interlude(loading, "the test", run_keeping, &job);
    if (job.kept) {
        gait_toast_add(toasts, GAIT_TOAST_SUCCESS, "Kept %s: it %s %s.%s", test->path.text,
                       test->impossible ? "must stay impossible to" : "must stay possible to",
                       gait_outcome_phrase(&test->outcome).text,
                       needs_saving(game, test) ? " Save your tuning for `gait test` to use it."
                                                : "");
    } else {
        gait_toast_error(toasts, &job.error);
    }
    gait_kept_test_free(&job.test);
    return job.kept;
}

typedef struct {
    const char *original, *copy;
    gait_path mod;
    gait_toasts *toasts;
} style_move;

static void copy_test(void *user, const char *path)
{
    style_move *move = user;
    gait_kept_test test;
    gait_path style, stem = gait_path_stem(path);
    gait_error error;
    const char *preset;
    if (gait_kept_read(&test, path, &error) &&
        gait_kept_find_style(&test, &style, &preset, &error) &&
        gait_is_same_file(style.text, move->original)) {
        gait_path_format(&style, "styles/%s%s%s", gait_path_name(move->copy), preset ? ":" : "",
                         preset ? preset : "");
        test.style = style.text;
        if (!write_as_new(&test, move->mod.text, stem.text, &error))
            gait_toast_error(move->toasts, &error);
    }
    gait_kept_test_free(&test);
}

void gait_test_keeper_follow(gait_test_keeper *keeper, gait_game *game, gait_toasts *toasts)
{
    const char *style = gait_game_script(game, GAIT_ROLE_STYLE).path;
    if (strcmp(style, keeper->style.text) == 0) return;
    uint64_t copies = gait_game_tuning(game)->copies;
    style_move move = {.original = keeper->style.text, .copy = style, .toasts = toasts};
    gait_path spare;
    if (copies != keeper->copies && gait_kept_own_mod(game, GAIT_ROLE_STYLE, &move.mod) &&
        gait_kept_spare_mod(&spare) && gait_path_join(&spare, spare.text, GAIT_TESTS_FOLDER))
        gait_kept_list(spare.text, copy_test, &move, NULL);
    keeper->copies = copies;
    gait_path_format(&keeper->style, "%s", style);
}
