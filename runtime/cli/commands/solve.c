/* gait solve: the parameter values that give a style the figures asked for. */
#include "search/measure/solve.h"

#include "cli/commands/commands.h"
#include "game/game.h"
#include "game/mods/style_name.h"
#include "game/save.h"
#include "game/tuning/presets.h"
#include <stdlib.h>
#include <string.h>

enum { WANT, LIKE, VARY, JSON, SAVE };

static const gait_cli_option OPTIONS[] = {
    [WANT] = {"want", "FIGURE=VALUE", "Asks for a figure of `gait measure`, as in jump_height=2"},
    [LIKE] = {"like", "STYLE", "Asks for all of that style's figures"},
    [VARY] = {"vary", "NAME,...", "Changes only these parameters"},
    [JSON] = {"json", NULL, "Prints JSON in place of the table"},
    [SAVE] = {"save", NULL, "Writes the values into the script, or into the preset that was named"},
    {NULL, NULL, NULL},
};

typedef struct {
    const char *style, *like;
    gait_want wants[GAIT_MAX_WANTS];
    size_t want_count;
    const char *vary[GAIT_MAX_PARAMS];
    char vary_names[GAIT_MAX_PARAMS][GAIT_PARAM_TEXT_SIZE];
    size_t vary_count;
    bool json, save;
} solve_request;

static int read_want(const gait_cli *cli, const char *word, solve_request *request)
{
    size_t split = strcspn(word, "=");
    char *end = NULL;
    double value = word[split] ? strtod(word + split + 1, &end) : 0.0;
    if (split == 0 || !end || end == word + split + 1 || *end)
        return gait_cli_usage(cli, "--want takes FIGURE=VALUE, as in jump_height=1.5, not `%s`",
                              word);
    if (request->want_count == GAIT_MAX_WANTS)
        return gait_cli_usage(cli, "give at most %d wants", GAIT_MAX_WANTS);
    gait_want *want = &request->wants[request->want_count++];
    snprintf(want->figure, sizeof want->figure, "%.*s", (int)split, word);
    want->value = value;
    return GAIT_EXIT_OK;
}

static int read_vary(const gait_cli *cli, const char *list, solve_request *request)
{
    for (const char *name = list;; name++) {
        name += strspn(name, " ");
        size_t size = strcspn(name, ",");
        if (size == 0) return gait_cli_usage(cli, "--vary takes NAME,NAME..., not `%s`", list);
        if (request->vary_count == GAIT_MAX_PARAMS)
            return gait_cli_usage(cli, "--vary takes at most %d names", GAIT_MAX_PARAMS);
        char *copy = request->vary_names[request->vary_count];
        snprintf(copy, sizeof request->vary_names[0], "%.*s", (int)size, name);
        request->vary[request->vary_count++] = copy;
        name += size;
        if (!*name) return GAIT_EXIT_OK;
    }
}

static int read_argument(const gait_cli *cli, int option, const char *value, solve_request *request)
{
    switch (option) {
    case WANT: return read_want(cli, value, request);
    case VARY: return read_vary(cli, value, request);
    case LIKE: request->like = value; break;
    case JSON: request->json = true; break;
    case SAVE: request->save = true; break;
    default:
        /* One --want may be followed by several. */
        if (request->want_count > 0 && strchr(value, '=') &&
            (request->style || !gait_ends_with(value, ".lua")))
            return read_want(cli, value, request);
        if (request->style)
            return gait_cli_usage(cli, "name one style, not `%s` and `%s`", request->style, value);
        request->style = value;
    }
    return GAIT_EXIT_OK;
}

static gait_game *open_style(const char *name, gait_tuned_style *style, gait_error *error)
{
    gait_game *game = gait_game_create(&(gait_game_desc){.style = name, .level = "flat"}, error);
    if (!game || gait_tuned_style_read(style, game)) return game;
    gait_fail_memory(error);
    gait_game_destroy(game);
    return NULL;
}

static bool check_vary(const solve_request *request, gait_game *game, gait_error *error)
{
    for (size_t i = 0; i < request->vary_count; i++) {
        if (!gait_tuning_find(gait_game_tuning(game), GAIT_ROLE_STYLE, request->vary[i], error))
            return false;
    }
    return true;
}

static bool save_script(gait_game *game, gait_error *error)
{
    gait_saved_tuning saved = {0};
    bool written = gait_game_save_tuning(game, GAIT_ROLE_STYLE, &saved, error);
    if (written && saved.count > 0) {
        gait_cli_report("Saved %d value%s to %s%s", saved.count, saved.count == 1 ? "" : "s",
                        saved.is_copy ? "your own copy, " : "", saved.path.text);
    }
    if (written && saved.left_alone.size > 0) {
        written = gait_fail(error, GAIT_ERROR_FILE, "%.*s", (int)saved.left_alone.size - 1,
                            saved.left_alone.bytes);
    }
    gait_text_free(&saved.left_alone);
    return written;
}

/* Being like another style is a matter of degree, so the nearest fit is saved too. */
static bool save(const solve_request *request, gait_game *game, const gait_solution *solution,
                 gait_error *error)
{
    if (!solution->wants_met || solution->changes.count == 0) {
        gait_cli_report("Nothing was saved.");
        return true;
    }
    for (size_t i = 0; i < solution->changes.count; i++) {
        const gait_tuned_param *change = &solution->changes.items[i];
        if (!gait_tune(gait_game_tuning(game), GAIT_ROLE_STYLE, change->name, change->value, error))
            return false;
    }
    const char *preset = gait_style_name_split(request->style).preset;
    if (!preset) return save_script(game, error);
    if (!gait_preset_save(gait_game_tuning(game), GAIT_ROLE_STYLE, preset, error)) return false;
    gait_cli_report("Saved the preset %s", preset);
    return true;
}

static int solve(const solve_request *request)
{
    gait_tuned_style style = {0}, like = {0};
    gait_solution solution = {0};
    gait_solve_desc desc = {.style = &style,
                            .wants = request->wants,
                            .want_count = request->want_count,
                            .like = request->like ? &like : NULL,
                            .vary = request->vary,
                            .vary_count = request->vary_count};
    gait_error error;
    gait_game *game = open_style(request->style, &style, &error);
    gait_game *other = game && request->like ? open_style(request->like, &like, &error) : NULL;
    bool done = game && (other || !request->like) && check_vary(request, game, &error) &&
                gait_solve_style(&desc, &solution, &error);
    if (done) {
        fputs(request->json ? solution.json.bytes : solution.table.bytes, stdout);
        if (!solution.met) gait_cli_report("%s", solution.misses.bytes);
        done = !request->save || save(request, game, &solution, &error);
    }
    int status = !done ? gait_cli_fail(&error) : solution.met ? GAIT_EXIT_OK : GAIT_EXIT_FAULT;
    gait_solution_free(&solution);
    gait_tuned_style_free(&like);
    gait_tuned_style_free(&style);
    gait_game_destroy(other);
    gait_game_destroy(game);
    return status;
}

static int run(gait_cli *cli)
{
    solve_request request = {0};
    const char *value;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        int status = read_argument(cli, option, value, &request);
        if (status != GAIT_EXIT_OK) return status;
    }
    if (!request.style) return gait_cli_usage(cli, "name a style");
    if (request.want_count == 0 && !request.like)
        return gait_cli_usage(cli, "say what you want, with --want FIGURE=VALUE or --like STYLE");
    return solve(&request);
}

const gait_command gait_solve_command = {
    .name = "solve",
    .arguments = "STYLE",
    .about = "Finds the parameter values that give a style the figures you want",
    .options = OPTIONS,
    .run = run,
};
