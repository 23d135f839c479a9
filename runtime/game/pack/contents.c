#include "game/pack/contents.h"

#include "base/system/file.h"
#include "base/text/path_syntax.h"
#include "game/mods/bundled.h"
#include "game/pack/archive/archive.h"
#include "import/figure/files.h"
#include "import/load.h"
#include "script/compile/lexer.h"
#include "script/files/locate.h"
#include "script/vm/source.h"
#include <string.h>

enum { DEEPEST_FOLDER = 32, MOST_NAMES = 200000 };

static bool is_packable(const char *name)
{
    static const char *const ENDINGS[] = {".lua", ".presets", ".wav", ".ogg", ".oga"};
    for (size_t i = 0; i < GAIT_COUNT(ENDINGS); i++) {
        if (gait_ends_with(name, ENDINGS[i])) return true;
    }
    return gait_is_model_path(name);
}

bool gait_mod_contents_name(const gait_mod_contents *contents, const char *path, gait_path *name)
{
    gait_path target, place;
    const char *top = contents->folder.text;
    if (!gait_path_resolve(path, &target) || !gait_path_is_inside(target.text, top) ||
        !gait_path_resolve(gait_path_folder(path).text, &place) ||
        !gait_path_is_inside(place.text, top) ||
        !gait_path_join(&place, place.text, gait_path_name(path))) {
        return false;
    }
    const char *below = place.text + strlen(top);
    return gait_path_format(name, "%s", below + strspn(below, "/"));
}

static bool add_name(gait_names *names, const char *name, gait_error *error)
{
    if (gait_names_add(names, name) < 0) return gait_fail_memory(error);
    return names->list.count <= GAIT_ARCHIVE_MOST_FILES ||
           gait_fail(error, GAIT_ERROR_LIMIT, "%s: a package holds at most %d files", name,
                     GAIT_ARCHIVE_MOST_FILES);
}

static bool is_alias(const gait_mod_contents *contents, const char *name)
{
    const gait_names *files = &contents->files;
    if (gait_names_find(files, name) >= 0) return false;
    for (size_t i = 0, size = strlen(name) + 1; i < files->list.count; i++) {
        if (gait_path_starts_alike(files->list.items[i], name, size)) return true;
    }
    return false;
}

/* Accepts the path of no file. */
static bool take(gait_mod_contents *contents, const char *path, gait_error *error)
{
    gait_path name;
    if (gait_file_stamp_of(path).kind != GAIT_FILE_REGULAR) return true;
    if (gait_mod_contents_name(contents, path, &name)) {
        gait_names *names = is_alias(contents, name.text) ? &contents->aliases : &contents->files;
        return add_name(names, name.text, error);
    }
    return gait_is_bundled(path, NULL) || add_name(&contents->left_out, path, error);
}

static gait_model *load_either_way(const char *path, const char *only_in, gait_error *error)
{
    gait_model_options options = {.only_in = {only_in}};
    gait_model *model = gait_model_load(path, &options, error);
    options.figure = options.may_lack_meshes = true;
    return model ? model : gait_model_load(path, &options, NULL);
}

static bool take_side_files(gait_mod_contents *contents, const char *path, gait_error *error)
{
    size_t left_out = contents->left_out.list.count;
    gait_model *model = load_either_way(path, NULL, error);
    bool ok = model != NULL;
    for (uint32_t i = 0; ok && i < model->file_count; i++)
        ok = take(contents, model->files[i].path, error);
    gait_model_destroy(model);
    if (!ok || contents->left_out.list.count == left_out) return ok;

    /* It can do without a texture, but not without its vertices. */
    model = load_either_way(path, contents->folder.text, NULL);
    ok = model || gait_fail(error, GAIT_ERROR_FILE, "%s: needs %s, which is outside the mod", path,
                            contents->left_out.list.items[left_out]);
    gait_model_destroy(model);
    return ok;
}

static bool take_clips(gait_mod_contents *contents, const char *model, gait_error *error)
{
    gait_figure_files files = {0};
    bool ok = true;
    if (gait_figure_files_find(&files, model, NULL)) {
        for (size_t i = 0; ok && i < files.paths.list.count; i++)
            ok = take(contents, files.paths.list.items[i], error);
    }
    gait_figure_files_free(&files);
    return ok;
}

/* Any string in a script may be the name of a module, a file, or another of the mod's scripts. */
static bool take_named(gait_mod_contents *contents, const char *script, const char *name,
                       gait_error *error)
{
    gait_path path;
    bool found = is_packable(name)
                     ? gait_source_locate_file(script, name, &path, NULL)
                     : gait_source_locate(script, name, &path, NULL) ||
                           gait_source_locate_in_mod(script, "cameras", name, &path) ||
                           gait_source_locate_in_mod(script, "levels", name, &path);
    return !found || take(contents, path.text, error);
}

/* A module finds files as the script that requires it does, so `script` is that one. */
static bool take_all_named(gait_mod_contents *contents, const char *script, const char *module,
                           gait_error *error)
{
    gait_text text = {0};
    gait_path name;
    bool ok = gait_file_read_text(module, GAIT_SOURCE_LIMIT, &text, error);
    gait_lexer lexer = {text.bytes, text.size > 0 ? text.bytes + text.size : text.bytes};
    for (gait_token token; ok && (token = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END;) {
        if (token.kind != GAIT_TOKEN_STRING) continue;
        size_t edge = *token.start == '[' ? 2 + strspn(token.start + 1, "=") : 1;
        if (token.size > 2 * edge &&
            gait_path_format(&name, "%.*s", (int)(token.size - 2 * edge), token.start + edge)) {
            ok = take_named(contents, script, name.text, error);
        }
    }
    gait_text_free(&text);
    gait_path_format(&name, "%.*s.presets", (int)(strlen(module) - strlen(".lua")), module);
    return ok && take(contents, name.text, error);
}

/* Goes through the files from `first` on, and through those that they add. With no `script`, the
 * mod's scripts, models and sounds are all there already. */
static bool follow(gait_mod_contents *contents, size_t first, const char *script, gait_error *error)
{
    bool ok = true;
    for (size_t i = first; ok && i < contents->files.list.count; i++) {
        gait_path path;
        gait_path_join(&path, contents->folder.text, contents->files.list.items[i]);
        if (gait_is_model_path(path.text)) {
            ok = take_side_files(contents, path.text, error) &&
                 (!script || take_clips(contents, path.text, error));
        } else if (script && gait_ends_with(path.text, ".lua")) {
            ok = take_all_named(contents, script, path.text, error);
        }
    }
    return ok;
}

bool gait_mod_contents_add(gait_mod_contents *contents, const char *path, gait_error *error)
{
    size_t first = contents->files.list.count;
    return take(contents, path, error) && follow(contents, first, path, error);
}

typedef struct {
    gait_mod_contents *contents;
    gait_path below; /* the folder being listed, from the mod's; "" for that itself */
    int depth, names;
    bool ok;
    gait_error *error;
} folder_walk;

static void take_entry(void *user, const char *name);

static void take_folder(folder_walk *w, const gait_path *below, const char *path)
{
    gait_path above = w->below, target, from;
    gait_path_resolve(path, &target);
    if (w->depth > 0 && gait_path_resolve(gait_path_folder(path).text, &from) &&
        gait_path_is_inside(from.text, target.text)) {
        return; /* a link that leads round in a circle */
    }
    w->below = *below;
    w->ok = w->depth++ < DEEPEST_FOLDER ||
            gait_fail(w->error, GAIT_ERROR_LIMIT, "%s: is too many folders deep", path);
    if (w->ok && !gait_folder_list(path, take_entry, w, w->error)) w->ok = false;
    w->depth--;
    w->below = above;
}

static void take_entry(void *user, const char *name)
{
    folder_walk *w = user;
    gait_mod_contents *contents = w->contents;
    gait_path below, path, target;
    if (!w->ok || *name == '.' || gait_ends_with(name, "_test.lua") ||
        !gait_path_format(&below, "%s%s%s", w->below.text, *w->below.text ? "/" : "", name) ||
        strcmp(below.text, "tests") == 0 ||
        !gait_path_join(&path, contents->folder.text, below.text) ||
        !gait_path_resolve(path.text, &target)) {
        return;
    }
    gait_file_kind kind = gait_file_stamp_of(path.text).kind;
    if (++w->names > MOST_NAMES) {
        w->ok = gait_fail(w->error, GAIT_ERROR_LIMIT, "%s: holds more than %d files; is it a mod?",
                          contents->folder.text, MOST_NAMES);
    } else if (kind != GAIT_FILE_FOLDER && (kind != GAIT_FILE_REGULAR || !is_packable(name))) {
        return;
    } else if (!gait_path_is_inside(target.text, contents->folder.text)) {
        w->ok = add_name(&contents->left_out, path.text, w->error);
    } else if (kind == GAIT_FILE_FOLDER) {
        take_folder(w, &below, path.text);
    } else {
        w->ok = add_name(&contents->files, below.text, w->error);
    }
}

bool gait_mod_contents_add_all(gait_mod_contents *contents, gait_error *error)
{
    folder_walk w = {.contents = contents, .ok = true, .error = error};
    take_folder(&w, &(gait_path){""}, contents->folder.text);
    return w.ok && follow(contents, 0, NULL, error);
}

void gait_mod_contents_free(gait_mod_contents *contents)
{
    gait_names_free(&contents->files);
    gait_names_free(&contents->aliases);
    gait_names_free(&contents->left_out);
}
