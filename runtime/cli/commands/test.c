/* gait test: whether the jumps that a mod keeps can still be done, and by what margin. */
#include "base/system/file.h"
#include "cli/commands/commands.h"
#include "cli/common/settings.h"
#include "script/files/locate.h"
#include "search/kept/file/places.h"
#include "search/kept/file/read.h"
#include "search/kept/judging/verdict.h"
#include <string.h>

enum { OPTION_SET };

static const gait_cli_option OPTIONS[] = {
    [OPTION_SET] = {"set", "NAME=VALUE", "Sets a parameter, in each style that has it"},
    {NULL, NULL, NULL},
};

typedef struct {
    gait_pool strings;
    GAIT_ARRAY(const char *) words, paths;
    gait_cli_settings settings;
    gait_fixture fixture;
    size_t passed, failed;
} test_run;

static int read_arguments(gait_cli *cli, test_run *run)
{
    const char *value = NULL;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if (option != OPTION_SET) {
            run->strings.failed |= !gait_array_push(NULL, &run->words, value);
        } else if (!gait_cli_add_setting(cli, value, &run->settings)) {
            return GAIT_EXIT_USAGE;
        }
    }
    return run->words.count > 0 ? GAIT_EXIT_OK : gait_cli_usage(cli, "name a mod's folder");
}

static void add_path(void *user, const char *path)
{
    test_run *run = user;
    const char *copy = gait_pool_string(&run->strings, path, strlen(path));
    run->strings.failed |= !gait_array_push(NULL, &run->paths, copy);
}

static bool is_folder(gait_path *path, const char *folder, const char *name)
{
    return gait_path_join(path, strcmp(folder, ".") == 0 ? "" : folder, name) &&
           gait_file_stamp_of(path->text).kind == GAIT_FILE_FOLDER;
}

/* A mod may also go by its name, or by that of a style in it. */
static bool find_mod(const char *word, gait_path *mod)
{
    gait_path mods, style;
    if (is_folder(mod, ".", word)) return true;
    if (gait_source_names_file(word)) return false;
    if (is_folder(mod, "mods", word) ||
        (gait_kept_spare_mod(&mods) && is_folder(mod, gait_path_folder(mods.text).text, word)))
        return true;
    if (!gait_catalog_resolve(GAIT_ROLE_STYLE, word, &style, NULL)) return false;
    *mod = gait_source_root(style.text);
    return true;
}

static bool is_among_tests(const char *folder)
{
    gait_path inside;
    return gait_path_join(&inside, folder, "test.lua") &&
           !gait_is_same_file(gait_kept_mod_of(inside.text).text, folder);
}

static bool find_tests(test_run *run, const char *word, gait_error *error)
{
    gait_path mod, folder;
    if (gait_file_stamp_of(word).kind == GAIT_FILE_REGULAR) {
        add_path(run, word);
        return true;
    }
    if (!find_mod(word, &mod))
        return gait_fail(error, GAIT_ERROR_FILE, "%s: there is no such folder or mod", word);
    size_t before = run->paths.count;
    bool has_folder = is_folder(&folder, mod.text, GAIT_TESTS_FOLDER);
    /* A mod that is itself kept under some tests/ has styles, which are no tests. */
    bool is_tests =
        !has_folder && is_among_tests(mod.text) && !is_folder(&folder, mod.text, "styles");
    if ((has_folder || is_tests) &&
        !gait_kept_list(has_folder ? folder.text : mod.text, add_path, run, error))
        return false;
    if (run->paths.count == before)
        gait_cli_report("%s: has no tests; pause the game and press \"Keep as a test\"", word);
    return true;
}

/* A slip in a name must not pass for a run with that value. */
static bool check_setting(test_run *run, gait_param_setting setting, gait_error *error)
{
    gait_error unknown = {0};
    bool is_known = false;
    for (size_t i = 0; i < run->paths.count && !is_known; i++) {
        gait_kept_test test;
        bool opened = gait_kept_read(&test, run->paths.items[i], error) &&
                      gait_fixture_open(&run->fixture, &test, &(gait_kept_tuning){0}, error);
        gait_kept_test_free(&test);
        if (!opened) continue;
        const gait_param *param = gait_tuning_find(gait_game_tuning(run->fixture.game),
                                                   GAIT_ROLE_STYLE, setting.name, &unknown);
        if (param && !gait_param_parse(param, setting.value, &(gait_param_value){0}, error))
            return false;
        is_known = param != NULL;
    }
    return is_known || unknown.status == GAIT_OK ||
           gait_fail(error, GAIT_ERROR_ARGUMENT, "%s", unknown.message);
}

static void run_test(test_run *run, const char *path)
{
    gait_kept_test test;
    gait_timing timing = {0};
    gait_verdict verdict = {0};
    gait_kept_tuning tuning = {.settings = run->settings.items,
                               .setting_count = run->settings.count};
    if (gait_kept_read(&test, path, &verdict.fault))
        gait_kept_judge(&run->fixture, &test, &tuning, &timing, &verdict);
    gait_text line = {0};
    gait_verdict_describe(&verdict, &line);
    const char *said = line.bytes ? line.bytes : "";
    if (verdict.fault.status == GAIT_OK) {
        gait_cli_print("%s %s: %s", verdict.passed ? "ok  " : "FAIL", path, said);
    } else {
        gait_cli_report("%s", said);
        gait_cli_print("FAIL %s: could not be played", path);
    }
    fflush(stdout);
    *(verdict.passed ? &run->passed : &run->failed) += 1;
    gait_text_free(&line);
    gait_timing_free(&timing);
    gait_kept_test_free(&test);
}

static int run_all(gait_cli *cli, test_run *run)
{
    gait_error error;
    int status = read_arguments(cli, run);
    if (status != GAIT_EXIT_OK) return status;
    for (size_t i = 0; i < run->words.count; i++) {
        if (!find_tests(run, run->words.items[i], &error)) return gait_cli_fail(&error);
    }
    if (run->strings.failed && !gait_fail_memory(&error)) return gait_cli_fail(&error);
    for (size_t i = 0; i < run->settings.count; i++) {
        if (!check_setting(run, run->settings.items[i], &error)) return gait_cli_fail(&error);
    }
    for (size_t i = 0; i < run->paths.count; i++) run_test(run, run->paths.items[i]);
    gait_cli_print("%zu passed, %zu failed", run->passed, run->failed);
    return run->failed > 0 ? GAIT_EXIT_FAULT : GAIT_EXIT_OK;
}

static int run(gait_cli *cli)
{
    test_run work = {0};
    int status = run_all(cli, &work);
    gait_fixture_close(&work.fixture);
    gait_array_free(NULL, &work.words);
    gait_array_free(NULL, &work.paths);
    gait_pool_free(&work.strings);
    return status;
}

const gait_command gait_test_command = {
    .name = "test",
    .arguments = "FOLDER...",
    .about = "Runs the kept tests in each mod's tests/, and gives their margins",
    .options = OPTIONS,
    .run = run,
};
