/* gait measure: how styles feel, as a table, JSON or an SVG sheet. */
#include "app/workbench/feel/measure.h"
#include "base/system/output.h"
#include "cli/commands/commands.h"
#include "game/game.h"
#include <string.h>

enum { OPTION_JSON, OPTION_SVG, OPTION_SET };

static const gait_cli_option OPTIONS[] = {
    [OPTION_JSON] = {"json", NULL, "Prints JSON in place of the table"},
    [OPTION_SVG] = {"svg", "OUT.svg", "Also writes a sheet of jump arcs and speed curves"},
    [OPTION_SET] = {"set", "NAME=VALUE", "Sets a parameter, in each style that has it"},
    {NULL, NULL, NULL},
};

enum { MAX_STYLES = 64 };

typedef struct {
    const char *styles[MAX_STYLES];
    gait_tuned_style tuned[MAX_STYLES];
    size_t style_count;
    const char *settings[GAIT_MAX_PARAMS]; /* each NAME=VALUE */
    bool setting_used[GAIT_MAX_PARAMS];
    size_t setting_count;
    bool json;
    const char *svg;
    gait_text sheet;
} measure_request;

static int read_arguments(gait_cli *cli, measure_request *work)
{
    const char *value = NULL;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if (option == OPTION_JSON) {
            work->json = true;
        } else if (option == OPTION_SVG) {
            work->svg = value;
        } else if (option == OPTION_SET) {
            if (!strchr(value, '='))
                return gait_cli_usage(cli, "--set wants NAME=VALUE, not %s", value);
            if (work->setting_count == GAIT_MAX_PARAMS)
                return gait_cli_usage(cli, "too many --set");
            work->settings[work->setting_count++] = value;
        } else {
            if (work->style_count == MAX_STYLES)
                return gait_cli_usage(cli, "at most %d styles", MAX_STYLES);
            work->styles[work->style_count++] = value;
        }
    }
    return work->style_count > 0 ? GAIT_EXIT_OK : gait_cli_usage(cli, "name a style");
}

static bool has_param(gait_game *game, const char *name)
{
    size_t count;
    const gait_param *params = gait_tuning_params(gait_game_tuning(game), GAIT_ROLE_STYLE, &count);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(params[i].name, name) == 0) return true;
    }
    return false;
}

/* The last style is given every setting that no other took, so that it reports the unknown ones. */
static bool apply_settings(measure_request *work, gait_game *game, bool is_last, gait_error *error)
{
    for (size_t i = 0; i < work->setting_count; i++) {
        const char *equals = strchr(work->settings[i], '=');
        char name[128];
        snprintf(name, sizeof name, "%.*s", (int)(equals - work->settings[i]), work->settings[i]);
        if (!has_param(game, name) && (work->setting_used[i] || !is_last)) continue;
        if (!gait_tune_text(gait_game_tuning(game), (gait_param_setting){name, equals + 1}, error))
            return false;
        work->setting_used[i] = true;
    }
    return true;
}

static bool read_styles(measure_request *work, gait_error *error)
{
    for (size_t i = 0; i < work->style_count; i++) {
        gait_game_desc desc = {.style = work->styles[i], .level = "flat"};
        gait_game *game = gait_game_create(&desc, error);
        bool read = game && apply_settings(work, game, i + 1 == work->style_count, error) &&
                    (gait_tuned_style_read(&work->tuned[i], game) || gait_fail_memory(error));
        gait_game_destroy(game);
        if (!read) return false;
    }
    return true;
}

static void measure(lua_State *L, void *user)
{
    measure_request *work = user;
    lua_newtable(L);
    int measured = lua_gettop(L);
    for (size_t i = 0; i < work->style_count; i++) {
        gait_measure_push_feel(L, "measure", &work->tuned[i]);
        lua_pushstring(L, work->styles[i]);
        lua_setfield(L, -2, "style");
        lua_seti(L, measured, (lua_Integer)i + 1);
    }

    gait_measure_push_module(L, "report");
    lua_getfield(L, -1, work->json ? "json" : "table");
    lua_pushvalue(L, measured);
    lua_call(L, 1, 1);
    fputs(lua_tostring(L, -1), stdout);
    if (!work->svg) return;

    gait_measure_push_module(L, "sheet");
    lua_pushvalue(L, measured);
    lua_call(L, 1, 1);
    gait_text_format(&work->sheet, "%s", lua_tostring(L, -1));
}

static bool write_sheet(const measure_request *work, gait_error *error)
{
    if (work->sheet.failed) return gait_fail_memory(error);
    return !work->svg || gait_output_write(GAIT_OUTPUT_SHEET, work->svg, work->sheet.bytes,
                                           work->sheet.size, error);
}

static int run_job(gait_cli *cli, measure_request *work)
{
    int status = read_arguments(cli, work);
    if (status != GAIT_EXIT_OK) return status;
    /* A forgotten name would make the next style the file to write over. */
    if (work->svg && !gait_ends_with(work->svg, ".svg"))
        return gait_cli_usage(cli, "--svg wants a file that ends in .svg, not %s", work->svg);

    gait_error error;
    gait_script *script = read_styles(work, &error) ? gait_measure_open(&error) : NULL;
    bool done = script && gait_script_protect(gait_script_lua(script), measure, work, &error) &&
                write_sheet(work, &error);
    gait_script_destroy(script);
    return done ? GAIT_EXIT_OK : gait_cli_fail(&error);
}

static int run(gait_cli *cli)
{
    measure_request work = {0};
    int status = run_job(cli, &work);
    for (size_t i = 0; i < work.style_count; i++) gait_tuned_style_free(&work.tuned[i]);
    gait_text_free(&work.sheet);
    return status;
}

const gait_command gait_measure_command = {
    .name = "measure",
    .arguments = "STYLE...",
    .about = "Measures how styles feel: speeds, jumps, steps and slopes",
    .options = OPTIONS,
    .run = run,
};
