/* gait measure: how styles feel, as a table, JSON, an SVG sheet or a model of their reach. */
#include "search/measure/measure.h"
#include "base/system/file.h"
#include "cli/commands/commands.h"
#include "cli/common/output_paths.h"
#include "cli/common/settings.h"
#include "game/game.h"

enum { OPTION_DEEP, OPTION_JSON, OPTION_SVG, OPTION_GLTF, OPTION_OUT, OPTION_SET };

static const gait_cli_option OPTIONS[] = {
    [OPTION_DEEP] = {"deep", NULL, "Also searches, with all actions, for the best gap and ledge"},
    [OPTION_JSON] = {"json", NULL, "Prints JSON in place of the table"},
    [OPTION_SVG] = {"svg", "OUT.svg", "Also draws charts of reach, jump arcs and speed"},
    [OPTION_GLTF] = {"gltf", "OUT.gltf", "Also writes the reach as a model, for a blockout"},
    [OPTION_OUT] = {"out", "DIR", "Also writes the best gap and ledge as recordings"},
    [OPTION_SET] = {"set", "NAME=VALUE", "Sets a parameter, in each style that has it"},
    {NULL, NULL, NULL},
};

enum { MAX_STYLES = 64 };

typedef struct {
    const char *styles[MAX_STYLES];
    gait_tuned_style tuned[MAX_STYLES];
    size_t style_count;
    gait_cli_settings settings;
    bool setting_used[GAIT_MAX_SETTINGS];
    bool deep, json;
    const char *svg, *gltf, *out;
    gait_text sheet, model;
} measure_request;

static int read_arguments(gait_cli *cli, measure_request *work)
{
    const char *value = NULL;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if (option == OPTION_JSON) {
            work->json = true;
        } else if (option == OPTION_DEEP) {
            work->deep = true;
        } else if (option == OPTION_GLTF) {
            work->gltf = value;
        } else if (option == OPTION_OUT) {
            work->out = value;
        } else if (option == OPTION_SVG) {
            work->svg = value;
        } else if (option == OPTION_SET) {
            if (!gait_cli_add_setting(cli, value, &work->settings)) return GAIT_EXIT_USAGE;
        } else {
            if (work->style_count == MAX_STYLES)
                return gait_cli_usage(cli, "at most %d styles", MAX_STYLES);
            work->styles[work->style_count++] = value;
        }
    }
    return work->style_count > 0 ? GAIT_EXIT_OK : gait_cli_usage(cli, "name a style");
}

/* The last style is given every setting that no other took, so that it reports the unknown ones. */
static bool apply_settings(measure_request *work, gait_game *game, bool is_last, gait_error *error)
{
    gait_tuning *tuning = gait_game_tuning(game);
    for (size_t i = 0; i < work->settings.count; i++) {
        gait_param_setting setting = work->settings.items[i];
        bool has_it = gait_tuning_find(tuning, GAIT_ROLE_STYLE, setting.name, NULL) != NULL;
        if (!has_it && (work->setting_used[i] || !is_last)) continue;
        if (!gait_tune_text(tuning, setting, error)) return false;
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

/* Calls a tool on what was measured and on the value on top, and leaves the text that it gives. */
static const char *describe(lua_State *L, int measured, const char *module, const char *function)
{
    gait_tool_push(L, module, function);
    lua_pushvalue(L, measured);
    lua_rotate(L, -3, -1);
    lua_call(L, 2, 1);
    return lua_tostring(L, -1);
}

static void measure(lua_State *L, void *user)
{
    measure_request *work = user;
    bool with_chart = work->svg || work->gltf, is_deep = work->deep || work->out || with_chart;
    lua_newtable(L);
    int measured = lua_gettop(L);
    for (size_t i = 0; i < work->style_count; i++) {
        gait_tool_call(L, "measure.feel", "measure", &work->tuned[i]);
        if (is_deep) {
            if (!work->json) gait_cli_report("Searching %s...", work->styles[i]);
            gait_tool_call(L, "measure.reach", with_chart ? "chart" : "best", &work->tuned[i]);
            lua_setfield(L, -2, "reach");
        }
        lua_pushstring(L, work->styles[i]);
        lua_setfield(L, -2, "style");
        lua_seti(L, measured, (lua_Integer)i + 1);
    }

    lua_pushboolean(L, is_deep);
    fputs(describe(L, measured, "measure.report", work->json ? "json" : "table"), stdout);
    lua_pushnil(L);
    if (work->svg)
        gait_text_format(&work->sheet, "%s", describe(L, measured, "measure.sheet", NULL));
    lua_pushnil(L);
    if (work->gltf)
        gait_text_format(&work->model, "%s", describe(L, measured, "measure.gltf", NULL));
    if (!work->out) return;
    lua_pushstring(L, work->out);
    const char *paths = describe(L, measured, "measure.reach.proof", "record");
    if (*paths) gait_cli_report("%s", paths);
}

static bool write_file(gait_output_kind kind, const char *path, const gait_text *text,
                       gait_error *error)
{
    if (text->failed) return gait_fail_memory(error);
    return !path || gait_output_write(kind, path, text->bytes, text->size, error);
}

static int run_job(gait_cli *cli, measure_request *work)
{
    int status = read_arguments(cli, work);
    if (status != GAIT_EXIT_OK) return status;
    /* A forgotten name would make the next style the file to write over. */
    if (work->svg && !gait_ends_with(work->svg, ".svg"))
        return gait_cli_usage(cli, "--svg wants a file that ends in .svg, not %s", work->svg);
    if (work->gltf && !gait_ends_with(work->gltf, ".gltf"))
        return gait_cli_usage(cli, "--gltf wants a file that ends in .gltf, not %s", work->gltf);

    gait_error error;
    bool done = read_styles(work, &error) && (!work->out || gait_folder_make(work->out, &error)) &&
                gait_cli_check_output(GAIT_OUTPUT_SHEET, work->svg, &error) &&
                gait_cli_check_output(GAIT_OUTPUT_REACH, work->gltf, &error) &&
                gait_tool_run(measure, work, &error) &&
                write_file(GAIT_OUTPUT_SHEET, work->svg, &work->sheet, &error) &&
                write_file(GAIT_OUTPUT_REACH, work->gltf, &work->model, &error);
    return done ? GAIT_EXIT_OK : gait_cli_fail(&error);
}

static int run(gait_cli *cli)
{
    measure_request work = {0};
    int status = run_job(cli, &work);
    for (size_t i = 0; i < work.style_count; i++) gait_tuned_style_free(&work.tuned[i]);
    gait_text_free(&work.sheet);
    gait_text_free(&work.model);
    return status;
}

const gait_command gait_measure_command = {
    .name = "measure",
    .arguments = "STYLE...",
    .about = "Measures how styles feel: speeds, jumps, steps and slopes",
    .options = OPTIONS,
    .run = run,
};
