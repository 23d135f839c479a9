#include "game/pack/mod.h"

#include "base/system/file.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/mods/bundled.h"
#include "game/mods/catalog.h"
#include "game/mods/start.h"
#include "game/mods/style_name.h"
#include "game/outfit.h"
#include "import/load.h"
#include "script/files/locate.h"
#include <string.h>

typedef struct {
    gait_mod *mod;
    bool is_folder;
    gait_path firsts[GAIT_ROLE_COUNT]; /* the mod's own script for each role, or "" */
    gait_start start;
    const char *preset; /* that the command named */
    gait_path style;    /* the word that names the style with it */
    gait_error *error;
} gathering;

static const char **script_for(gait_game_desc *desc, gait_role role)
{
    return role == GAIT_ROLE_STYLE    ? &desc->style
           : role == GAIT_ROLE_CAMERA ? &desc->camera
                                      : &desc->level;
}

static gait_role role_of(const char *path, gait_role otherwise)
{
    gait_role kind;
    if (gait_is_model_path(path)) return GAIT_ROLE_LEVEL;
    return gait_catalog_guess_kind(path, &kind) ? kind : otherwise;
}

static void note_loose_script(void *user, const char *name)
{
    gathering *g = user;
    gait_path path;
    if (*name == '.' || !gait_ends_with(name, ".lua") ||
        !gait_path_join(&path, g->mod->contents.folder.text, name)) {
        return;
    }
    gait_role role = role_of(path.text, GAIT_ROLE_COUNT);
    if (role < GAIT_ROLE_COUNT && !*g->firsts[role].text) g->firsts[role] = path;
}

static bool open_folder(gathering *g, const char *named)
{
    const char *folder = g->mod->contents.folder.text;
    g->is_folder = true;
    gait_path_format(&g->mod->name, "%s", gait_path_name(folder));
    for (gait_role role = 0; role < GAIT_ROLE_COUNT; role++) {
        if (!gait_catalog_resolve(role, folder, &g->firsts[role], NULL))
            g->firsts[role].text[0] = '\0';
    }
    gait_folder_list(folder, note_loose_script, g, NULL);
    return *g->firsts[0].text || *g->firsts[1].text || *g->firsts[2].text ||
           gait_has_start(folder) ||
           gait_fail(g->error, GAIT_ERROR_FILE, "%s: this folder holds no style, camera or level",
                     named);
}

static bool find_mod(gathering *g, const char *named)
{
    gait_mod *mod = g->mod;
    gait_path *folder = &mod->contents.folder, path;
    if (gait_file_stamp_of(named).kind == GAIT_FILE_FOLDER && gait_path_resolve(named, folder))
        return open_folder(g, named);
    if (!gait_catalog_resolve(GAIT_ROLE_STYLE, named, &path, g->error) &&
        !gait_catalog_resolve(GAIT_ROLE_LEVEL, named, &path, NULL)) {
        return false;
    }
    g->firsts[role_of(path.text, GAIT_ROLE_STYLE)] = path;
    mod->name = gait_path_stem(path.text);
    gait_path_resolve(gait_source_root(path.text).text, folder);
    bool names_folder = strcmp(named, gait_path_name(folder->text)) == 0;
    return !names_folder || open_folder(g, named);
}

/* A name that the mod has means the mod's, wherever the mod is. */
static const char *prefer_own(gathering *g, gait_role role, const char *name)
{
    gait_path script, folder, own;
    gait_path_join(&script, g->mod->contents.folder.text, GAIT_START_FILE);
    gait_path_format(&folder, "%ss", gait_role_name(role));
    bool is_own = gait_source_locate_in_mod(script.text, folder.text, name, &own) ||
                  gait_source_locate_file(script.text, name, &own, NULL);
    if (!is_own) return name;
    g->firsts[role] = own;
    return g->firsts[role].text;
}

/* The mod's own level and camera are played, unless its style asks for others. */
static gait_game *start_game(gathering *g, gait_game_desc *desc)
{
    for (gait_role role = 0; role < GAIT_ROLE_COUNT; role++) {
        const char **script = script_for(desc, role);
        if (*script) *script = prefer_own(g, role, *script);
    }
    const char *folder = g->mod->contents.folder.text;
    if (g->is_folder && gait_has_start(folder) &&
        !gait_start_read(&g->start, folder, desc, g->error))
        return NULL;
    bool has_style = *g->firsts[GAIT_ROLE_STYLE].text;
    for (gait_role role = 0; role < GAIT_ROLE_COUNT; role++) {
        const char **script = script_for(desc, role);
        if (!*script && *g->firsts[role].text && (role == GAIT_ROLE_STYLE || !has_style))
            *script = g->firsts[role].text;
    }
    const char *level = g->firsts[GAIT_ROLE_LEVEL].text;
    desc->default_level = *level ? level : "playground";
    if (g->preset) {
        gait_style_name asked = gait_style_name_split(desc->style);
        gait_path_format(&g->style, "%s:%s", asked.style.text, g->preset);
        desc->style = g->style.text;
    }
    return gait_game_create(desc, g->error);
}

/* A preset may be in the user's data folder, which is not packed, so its values are written out. */
static bool spell_out_preset(gathering *g, gait_game *game, gait_game_desc *desc)
{
    size_t count;
    const gait_param *params = gait_tuning_params(gait_game_tuning(game), GAIT_ROLE_STYLE, &count);
    for (size_t i = 0; i < count; i++) {
        if (!params[i].differs) continue;
        gait_text text = {0};
        if (params[i].value.type == GAIT_PARAM_TEXT) {
            gait_text_format(&text, "%s", params[i].value.text);
        } else {
            gait_param_value_write(&text, params[i].value, '"');
        }
        gait_param_setting setting = {
            params[i].name,
            text.failed ? NULL : gait_pool_string(&g->start.pool, text.bytes, text.size)};
        gait_text_free(&text);
        if (!setting.value || !gait_array_push(NULL, &g->start.params, setting))
            return gait_fail_memory(g->error);
        if (strpbrk(setting.value, "\r\n"))
            return gait_fail(g->error, GAIT_ERROR_FILE, "`%s` has a line break in it",
                             setting.name);
    }
    desc->params = g->start.params.items;
    desc->param_count = g->start.params.count;
    return true;
}

static bool name_file(const gathering *g, const char *path, gait_path *name)
{
    return gait_mod_contents_name(&g->mod->contents, path, name) ||
           gait_fail(g->error, GAIT_ERROR_FILE,
                     "%s: is outside the mod, so it cannot be packed; move it into %s", path,
                     g->mod->contents.folder.text);
}

static bool add_outfit(gathering *g, gait_game *game)
{
    gait_outfit outfit = gait_game_figure(game, 0).outfit;
    gait_figure_files files = {0};
    bool ok = !outfit.model || gait_outfit_find_files(&outfit, &files, g->error);
    for (size_t i = 0; ok && i < files.paths.list.count; i++)
        ok = gait_mod_contents_add(&g->mod->contents, files.paths.list.items[i], g->error);
    gait_figure_files_free(&files);
    return ok;
}

/* Adds what is being played, and writes it down as it will be called in the package. */
static bool note_start(gathering *g, gait_game *game, gait_game_desc desc)
{
    gait_mod *mod = g->mod;
    gait_path names[GAIT_ROLE_COUNT], model;
    if (gait_style_name_split(desc.style).preset && !spell_out_preset(g, game, &desc)) return false;
    for (gait_role role = 0; role < GAIT_ROLE_COUNT; role++) {
        gait_role_info script = gait_game_script(game, role);
        bool is_bundled = gait_is_bundled(script.path, NULL);
        if (is_bundled) {
            gait_path_format(&names[role], "%s", script.name);
        } else if (!name_file(g, script.path, &names[role]) ||
                   !gait_mod_contents_add(&mod->contents, script.path, g->error)) {
            return false;
        }
        /* Left unsaid where it can be, the camera follows the style through a swap. */
        bool is_implied = role == GAIT_ROLE_CAMERA && !desc.camera &&
                          (is_bundled || strncmp(names[role].text, "cameras/", 8) == 0);
        *script_for(&desc, role) = is_implied ? NULL : names[role].text;
    }
    if (desc.model) {
        if (!name_file(g, desc.model, &model) ||
            !gait_mod_contents_add(&mod->contents, desc.model, g->error))
            return false;
        desc.model = model.text;
    }
    return (desc.model || add_outfit(g, game)) && gait_start_write(&desc, &mod->start, g->error);
}

bool gait_mod_gather(gait_mod *mod, const char *named, gait_game_desc desc, gait_error *error)
{
    gathering g = {.mod = mod, .error = error};
    gait_style_name whole = gait_style_name_split(named), style = gait_style_name_split(desc.style);
    g.preset = style.preset ? style.preset : whole.preset;
    if (style.preset) desc.style = *style.style.text ? style.style.text : NULL;
    /* The files come first: to the game, one outside the mod is only missing. */
    bool found = find_mod(&g, whole.preset ? whole.style.text : named) &&
                 (!g.is_folder || gait_mod_contents_add_all(&mod->contents, error));
    gait_game *game = found ? start_game(&g, &desc) : NULL;
    bool ok = game && note_start(&g, game, desc);
    gait_game_destroy(game);
    gait_start_free(&g.start);
    return ok;
}

void gait_mod_free(gait_mod *mod)
{
    gait_mod_contents_free(&mod->contents);
    gait_text_free(&mod->start);
}
