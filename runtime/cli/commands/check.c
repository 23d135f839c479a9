/* gait check: loads scripts and models, plays them for a moment, and says what is wrong. */
#include "base/system/file.h"
#include "cli/commands/commands.h"
#include "cli/common/verify.h"
#include "game/actions.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/mods/catalog.h"
#include "game/mods/discover.h"
#include "game/mods/sending/notes.h"
#include "game/mods/style_name.h"
#include "game/mods/survey.h"
#include "game/outfit.h"
#include "game/recording/contents.h"
#include "import/figure/figure.h"
#include "import/load.h"
#include "script/files/locate.h"
#include "sim/edit.h"
#include <string.h>

enum { OPTION_SCALE, OPTION_UP };

static const gait_cli_option OPTIONS[] = {
    [OPTION_SCALE] = {"scale", "N", "Multiplies a model's lengths: 0.01 for centimetres"},
    [OPTION_UP] = {"up", "y|z", "Which of a model's axes is up"},
    {NULL, NULL, NULL},
};

enum { TICKS = 180, MAX_FOLDER_DEPTH = 8 };

typedef struct {
    gait_game_desc usual;
    gait_path folder; /* being listed */
    int depth, checked, failed;
} checker;

/* Stands, then walks and turns while it presses every action in turn, and is launched near the end,
 * so that most code runs. `watch` may be NULL. */
static bool play_briefly(gait_game *game, gait_sending_watch *watch, gait_error *error)
{
    gait_action actions[GAIT_MAX_ACTIONS];
    int count = (int)gait_game_actions(game, actions), rest = TICKS / 6;
    for (int tick = 0; tick < TICKS && !gait_game_problem(game); tick++) {
        if (watch) gait_sending_look(watch, gait_game_sim(game), gait_game_player(game));
        if (tick == TICKS - rest &&
            !gait_sim_call_player(gait_game_sim(game), gait_game_player(game)->number, "launch",
                                  v3(1.0, 4.0, 0.0), error))
            return false;
        gait_frame_input look = {0};
        if (tick >= rest) {
            look.down = gait_action_bit(actions[(tick - rest) * count / (TICKS - rest)].number);
            look.look_x = 4.0;
            gait_input_move(gait_game_input(game), tick > TICKS / 2 ? 0.6 : 0.0, 0.8);
        }
        for (int i = 0; i < count; i++) {
            gait_input_press(gait_game_input(game), actions[i].number,
                             look.down == gait_action_bit(actions[i].number));
        }
        gait_game_tick(game);
        gait_game_frame(game, &look, 1.0 / gait_game_rate(game), 1.0);
    }
    const gait_problem *problem = gait_game_problem(game);
    return !problem || gait_fail(error, GAIT_ERROR_SCRIPT, "%s", problem->message);
}

static bool check_figure(gait_game *game, gait_error *error)
{
    gait_outfit outfit = gait_game_figure(game, 0).outfit;
    if (!outfit.model) return true;
    gait_figure_files files = {0};
    gait_model *model = gait_outfit_find_files(&outfit, &files, error)
                            ? gait_figure_load(&files, &(size_t){0}, error)
                            : NULL;
    for (uint32_t i = 0; model && i < model->warning_count; i++)
        gait_cli_report("warning: %s", model->warnings[i]);
    bool loaded = model != NULL;
    gait_model_destroy(model);
    gait_figure_files_free(&files);
    return loaded;
}

static void report_hints(gait_game *game, const char *path)
{
    for (uint64_t i = 0; i < gait_game_outputs(game)->log_count; i++) {
        const gait_log_line *line = gait_outputs_log_line(gait_game_outputs(game), i);
        if (line && line->is_hint) gait_cli_report("%s: warning: %s", path, line->text);
    }
}

/* A note is part of the result. Standard error is for faults and warnings, and this is neither. */
static void report_note(const char *note)
{
    gait_cli_print("%s", note);
}

static bool play_style(gait_game *game, gait_error *error)
{
    gait_sending_watch watch = {0};
    bool good = play_briefly(game, &watch, error) && check_figure(game, error);
    if (good) gait_sending_report(&watch, gait_game_sim(game), gait_game_player(game), report_note);
    gait_sending_watch_free(&watch);
    return good;
}

static bool play_script(gait_game_desc desc, const char *path, gait_role kind, gait_error *error)
{
    if (kind == GAIT_ROLE_STYLE) desc.style = path;
    if (kind == GAIT_ROLE_CAMERA) desc.camera = path;
    if (kind == GAIT_ROLE_LEVEL) desc.level = path;
    gait_game *game = gait_game_create(&desc, error);
    bool good = game && (kind == GAIT_ROLE_STYLE ? play_style(game, error)
                                                 : play_briefly(game, NULL, error));
    if (game && (good || kind == GAIT_ROLE_STYLE)) report_hints(game, path);
    gait_game_destroy(game);
    return good;
}

/* A camera or a level may rely on the actions and the state of a style in its mod. */
typedef struct {
    gait_game_desc desc;
    const char *path;
    gait_role kind;
    gait_path mod;
    bool good;
    int best_fit; /* of the style that `error` came from */
    gait_error *error;
} partner_search;

enum { OTHER_STYLE, SAME_MOD, NAMES_IT };

/* A style that does not load says nothing about its camera or level, and is checked by itself. */
static int fit_of(const partner_search *search, gait_game_desc desc)
{
    gait_error error;
    gait_game *game = gait_game_create(&desc, &error);
    int fit = !game ? OTHER_STYLE : gait_game_reads(game, search->path) ? NAMES_IT : SAME_MOD;
    gait_game_destroy(game);
    return fit;
}

static void try_with_style(partner_search *search, const char *style)
{
    gait_game_desc desc = search->desc;
    desc.style = style;
    gait_error error;
    search->good = play_script(desc, search->path, search->kind, &error);
    int fit = search->good ? OTHER_STYLE : fit_of(search, desc);
    if (fit <= search->best_fit) return;
    search->best_fit = fit;
    *search->error = error;
}

static void try_file_in_styles(void *user, const gait_found_file *file)
{
    partner_search *search = user;
    if (!search->good && file->kind == GAIT_ROLE_STYLE) try_with_style(search, file->path);
}

static void try_loose_file(void *user, const char *name)
{
    partner_search *search = user;
    gait_path path;
    gait_role kind;
    if (!search->good && *name != '.' && gait_ends_with(name, ".lua") &&
        gait_path_join(&path, search->mod.text, name) &&
        gait_catalog_guess_kind(path.text, &kind) && kind == GAIT_ROLE_STYLE) {
        try_with_style(search, path.text);
    }
}

static bool check_script(const checker *c, const char *path, gait_role kind, gait_error *error)
{
    partner_search search = {c->usual, path, kind, gait_source_root(path), .error = error};
    search.good = play_script(c->usual, path, kind, error);
    if (!search.good && kind != GAIT_ROLE_STYLE) {
        gait_discover_mod(search.mod.text, try_file_in_styles, &search);
        gait_folder_list(search.mod.text, try_loose_file, &search, NULL);
    }
    if (search.good) gait_cli_print("%s: %s ok", path, gait_role_name(kind));
    return search.good;
}

/* A module runs when a script requires it; alone, it can only be parsed. */
static bool check_module(const char *path, gait_error *error)
{
    bool good = gait_survey_file(path, true, &(gait_script_survey){0}, error);
    if (good) gait_cli_print("%s: module ok", path);
    return good;
}

static const gait_model *model_in(const gait_scene *scene)
{
    for (gait_collider_id id = {0}; gait_world_next(scene->world, &id);) {
        const gait_asset *asset = gait_scene_properties(scene, id)->appearance.asset;
        if (asset) return asset->model;
    }
    return NULL;
}

/* Without a minus sign on what rounds to nothing. */
static double tidy(double length)
{
    return fabs(length) < 0.0005 ? 0.0 : length;
}

static void print_point(const char *label, gait_vec3 p, const char *note)
{
    gait_cli_print("  %-10s %.3f, %.3f, %.3f%s", label, tidy(p.x), tidy(p.y), tidy(p.z), note);
}

static void print_model(const char *path, const gait_model *model, gait_vec3 spawn)
{
    gait_cli_print("%s: model ok", path);
    gait_cli_print("  %-10s %zu", "triangles", model->triangle_count);
    gait_cli_print("  %-10s %u", "objects", (unsigned)model->part_count);
    if (model->entity_count > 0)
        gait_cli_print("  %-10s %u", "entities", (unsigned)model->entity_count);
    print_point("bounds min", model->min, "");
    print_point("bounds max", model->max, "");
    print_point("spawn", model->has_spawn ? model->spawn : spawn,
                model->has_spawn ? "" : " (chosen by Gait)");
    gait_cli_print("  %-10s %u", "warnings", (unsigned)model->warning_count);
}

/* A file of clips alone is no level, and no fault either. */
static bool check_clips(const char *path)
{
    gait_model *model =
        gait_model_load(path, &(gait_model_options){.figure = true, .may_lack_meshes = true}, NULL);
    bool good = model && model->rig.clip_count > 0 && model->part_count == 0;
    if (good) gait_cli_print("%s: animation clips ok, with no mesh", path);
    for (uint32_t i = 0; good && i < model->rig.clip_count; i++) {
        const gait_clip *clip = &model->rig.clips[i];
        gait_cli_print("  %-10s %s, %.2f s", "clip", gait_clip_name_in(path, &model->rig, i).text,
                       (double)clip->duration);
    }
    gait_model_destroy(model);
    return good;
}

/* The level that plays a model prints its warnings. */
static bool check_model(const checker *c, const char *path, gait_error *error)
{
    gait_game_desc desc = c->usual;
    desc.level = path;
    gait_game *game = gait_game_create(&desc, error);
    if (!game) return check_clips(path);
    gait_game_frame(game, &(gait_frame_input){0}, 0.0, 1.0);
    const gait_model *model = model_in(gait_game_scene(game));
    if (model) print_model(path, model, gait_game_figure(game, 0).position);
    bool good = play_briefly(game, NULL, error);
    gait_game_destroy(game);
    return good;
}

static bool check_recording(const char *path, gait_error *error)
{
    gait_text journal = {0}, contents = {0};
    gait_recording_info info;
    bool read = gait_recording_read(path, &journal, &info, error);
    if (read) gait_recording_describe(&journal, &contents);
    if (contents.bytes)
        gait_cli_print("%s: a recording from Gait %s. %s", path, info.made_by, contents.bytes);
    gait_text_free(&journal);
    gait_text_free(&contents);
    gait_replay_desc replay = {.path = path, .unwatched = true};
    return read && (gait_cli_verify(&replay) == GAIT_EXIT_OK ||
                    gait_fail(error, GAIT_ERROR_FILE, "%s: does not play as recorded", path));
}

/* A mod's styles, cameras and levels are at its top, or in folders with those names. */
static bool is_among_modules(const checker *c)
{
    gait_role kind;
    return c->depth > 1 && !gait_kind_of_folder(gait_path_name(c->folder.text), &kind);
}

/* What is not plainly anything else is meant as a style, unless it was only found in a folder. */
static bool check_file(const checker *c, const char *path, gait_error *error)
{
    if (gait_is_model_path(path)) return check_model(c, path, error);
    if (gait_ends_with(path, ".gaitrec")) return check_recording(path, error);
    if (!gait_ends_with(path, ".lua")) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "%s: is not a Lua script, or a kind of model that Gait reads; try .glb, "
                         ".gltf, .obj, .map or .vmf",
                         path);
    }
    gait_role kind = GAIT_ROLE_STYLE;
    bool has_kind = gait_catalog_guess_kind(path, &kind);
    if (c->depth > 0 && (!has_kind || is_among_modules(c))) return check_module(path, error);
    return check_script(c, path, kind, error);
}

static void count(checker *c, bool good, const gait_error *error)
{
    c->checked++;
    c->failed += !good;
    if (!good) gait_cli_report("%s", error->message);
}

static void check_folder(checker *c, const char *path);

static void check_entry(void *user, const char *name)
{
    checker *c = user;
    gait_path path;
    gait_error error;
    if (*name == '.' || !gait_path_join(&path, c->folder.text, name)) return;
    if (gait_file_stamp_of(path.text).kind == GAIT_FILE_FOLDER) {
        gait_path inner, outer;
        /* A link may lead out of the folder, or round in a circle. */
        bool is_within = gait_path_resolve(path.text, &inner) &&
                         gait_path_resolve(c->folder.text, &outer) &&
                         strcmp(gait_path_folder(inner.text).text, outer.text) == 0;
        if (is_within && c->depth < MAX_FOLDER_DEPTH) check_folder(c, path.text);
    } else if (gait_ends_with(name, ".lua") || gait_is_model_path(name)) {
        count(c, check_file(c, path.text, &error), &error);
    }
}

static void check_folder(checker *c, const char *path)
{
    gait_error error;
    gait_path above = c->folder;
    gait_path_format(&c->folder, "%s", path);
    c->depth++;
    if (!gait_folder_list(path, check_entry, c, &error)) count(c, false, &error);
    c->depth--;
    c->folder = above;
}

/* Each style, camera or level that `gait list` shows by this name. */
static void check_by_name(checker *c, const char *name)
{
    for (gait_role kind = GAIT_ROLE_STYLE; kind <= GAIT_ROLE_LEVEL; kind++) {
        gait_path path;
        gait_error error;
        if (!gait_catalog_resolve(kind, name, &path, NULL)) continue;
        bool is_model = gait_is_model_path(path.text);
        count(c,
              is_model ? check_model(c, path.text, &error)
                       : check_script(c, path.text, kind, &error),
              &error);
    }
}

static void check_argument(checker *c, const char *word)
{
    gait_error error;
    int before = c->checked;
    gait_file_kind kind = gait_file_stamp_of(word).kind;
    if (kind == GAIT_FILE_FOLDER) {
        check_folder(c, word);
    } else if (gait_style_name_split(word).preset) {
        count(c, check_script(c, word, GAIT_ROLE_STYLE, &error), &error);
    } else if (kind == GAIT_FILE_MISSING) {
        check_by_name(c, word);
    } else {
        count(c, check_file(c, word, &error), &error);
    }
    if (c->checked > before) return;
    gait_error_set(&error, GAIT_ERROR_FILE, "%s: %s", word,
                   kind == GAIT_FILE_FOLDER ? "holds no scripts or models"
                                            : "there is no such file");
    count(c, false, &error);
}

static int run(gait_cli *cli)
{
    checker c = {0};
    gait_cli again = *cli;
    const char *value;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if ((option == OPTION_SCALE && !gait_cli_scale(cli, option, value, &c.usual.level_scale)) ||
            (option == OPTION_UP && !gait_cli_up_axis(cli, value, &c.usual.level_up))) {
            return GAIT_EXIT_USAGE;
        }
    }
    for (int option; (option = gait_cli_next(&again, &value)) != GAIT_CLI_END;) {
        if (option == GAIT_CLI_WORD) check_argument(&c, value);
    }
    if (c.checked == 0)
        return gait_cli_usage(cli, "name a style, camera, level, model, recording or mod folder");
    return c.failed > 0 ? GAIT_EXIT_FAULT : GAIT_EXIT_OK;
}

const gait_command gait_check_command = {
    .name = "check",
    .arguments = "FILE...",
    .about = "Loads styles, cameras, levels, models or mod folders, and reports faults",
    .options = OPTIONS,
    .run = run,
};
