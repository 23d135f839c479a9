#include "search/kept/file/places.h"

#include "base/system/file.h"
#include "game/mods/bundled.h"
#include "game/mods/start.h"
#include "game/mods/style_name.h"
#include "game/reload/sources.h"
#include "script/files/locate.h"
#include "search/kept/file/write.h"
#include "search/slug.h"
#include <string.h>

enum { DEEPEST_FOLDER = 4, MOST_NUMBERED = 100000 };

/* As gait_path_resolve, for a path whose last parts may not have been made yet. */
static gait_path resolve_loosely(const char *path)
{
    gait_path whole, folder = gait_path_folder(path);
    if (gait_path_resolve(path, &whole)) return whole;
    if (strlen(folder.text) >= strlen(path) && strcmp(folder.text, ".") != 0) return folder;
    if (strcmp(path, ".") == 0) return folder;
    gait_path_join(&whole, resolve_loosely(folder.text).text, gait_path_name(path));
    return whole;
}

static bool find_above_tests(gait_path folder, gait_path *mod)
{
    for (int depth = 0; depth <= DEEPEST_FOLDER; depth++) {
        *mod = gait_path_folder(folder.text);
        if (gait_paths_are_alike(gait_path_name(folder.text), GAIT_TESTS_FOLDER)) return true;
        folder = *mod;
    }
    return false;
}

gait_path gait_kept_mod_of(const char *test)
{
    gait_path folder = gait_path_folder(test), mod;
    bool found = (!strstr(folder.text, "..") && find_above_tests(folder, &mod)) ||
                 find_above_tests(resolve_loosely(folder.text), &mod);
    return found ? mod : folder;
}

bool gait_kept_find_script(const char *test, gait_role kind, const char *name, gait_path *path,
                           gait_error *error)
{
    /* It may reach what a script at the top of its mod may. */
    gait_path script;
    return gait_path_join(&script, gait_kept_mod_of(test).text, GAIT_START_FILE)
               ? gait_files_resolve(&(gait_files){0}, script.text, kind, name, path, error)
               : gait_fail(error, GAIT_ERROR_LIMIT, "the path is too long");
}

bool gait_kept_find_style(const gait_kept_test *test, gait_path *path, const char **preset,
                          gait_error *error)
{
    gait_style_name asked = gait_style_name_split(test->style);
    if (preset) *preset = asked.preset;
    return gait_kept_find_script(test->path.text, GAIT_ROLE_STYLE,
                                 asked.preset ? asked.style.text : test->style, path, error);
}

static bool means(const char *test, gait_role kind, const char *name, const char *path)
{
    gait_path found;
    return gait_kept_find_script(test, kind, name, &found, NULL) &&
           gait_is_same_file(found.text, path);
}

static bool name_within(const char *folder, const char *path, gait_path *name)
{
    gait_path top = resolve_loosely(folder), file;
    gait_path_join(&file, resolve_loosely(gait_path_folder(path).text).text, gait_path_name(path));
    size_t size = strlen(top.text);
    return gait_path_is_inside(file.text, top.text) &&
           gait_path_format(name, "%s", file.text + size + (file.text[size] == '/'));
}

bool gait_kept_name_script(const char *test, gait_role kind, const char *path, gait_path *name,
                           gait_error *error)
{
    /* A mod's own file goes by its path, which means the same from any working folder. */
    gait_path mod = gait_kept_mod_of(test);
    if (!gait_is_bundled(path, NULL) && name_within(mod.text, path, name) &&
        means(test, kind, name->text, path)) {
        return true;
    }
    *name = gait_path_stem(path);
    return means(test, kind, name->text, path) ||
           gait_fail(error, GAIT_ERROR_FILE,
                     "%s: a test cannot use this %s, as it is outside the mod; move it into %s",
                     path, gait_role_name(kind), resolve_loosely(mod.text).text);
}

bool gait_kept_own_mod(const gait_game *game, gait_role role, gait_path *mod)
{
    const char *path = gait_game_script(game, role).path;
    if (gait_file_stamp_of(path).kind != GAIT_FILE_REGULAR || gait_is_bundled(path, NULL))
        return false;
    *mod = gait_source_root(path);
    return true;
}

bool gait_kept_spare_mod(gait_path *mod)
{
    return gait_user_data_folder(mod) && gait_path_join(mod, mod->text, "mods/my_tests");
}

static bool can_name(const gait_game *game, const gait_path *mod, gait_role role)
{
    const char *script = gait_game_script(game, role).path;
    gait_path test, name;
    return gait_path_join(&test, mod->text, GAIT_TESTS_FOLDER "/test.lua") &&
           gait_kept_name_script(test.text, role, script, &name, NULL);
}

bool gait_kept_mod_for(const gait_game *game, gait_path *mod)
{
    gait_path levels;
    bool has_level = gait_kept_own_mod(game, GAIT_ROLE_LEVEL, &levels);
    if (gait_kept_own_mod(game, GAIT_ROLE_STYLE, mod) &&
        (!has_level || can_name(game, mod, GAIT_ROLE_LEVEL) ||
         !can_name(game, &levels, GAIT_ROLE_STYLE))) {
        return true;
    }
    if (has_level) *mod = levels;
    return has_level || gait_kept_spare_mod(mod);
}

bool gait_kept_new_path(const char *mod, const char *stem, gait_path *path)
{
    gait_path name;
    gait_path_format(&name, GAIT_TESTS_FOLDER "/%s.lua", stem);
    for (int number = 2; number < MOST_NUMBERED; number++) {
        if (!gait_path_join(path, strcmp(mod, ".") == 0 ? "" : mod, name.text)) return false;
        if (gait_file_stamp_of(path->text).kind == GAIT_FILE_MISSING) return true;
        gait_path_format(&name, GAIT_TESTS_FOLDER "/%s_%d.lua", stem, number);
    }
    return false;
}

gait_kept_phrase gait_kept_stem(const gait_outcome *outcome, bool impossible)
{
    gait_slug name = gait_slug_of(outcome->name, '_');
    const char *unnamed = outcome->kind == GAIT_OUTCOME_REACHES ? "run" : "jump";
    gait_kept_phrase stem;
    snprintf(stem.text, sizeof stem.text, "%s%s",
             impossible   ? "never_"
             : *name.text ? "to_"
                          : "",
             *name.text ? name.text : unnamed);
    return stem;
}

typedef struct {
    void (*visit)(void *user, const char *path);
    void *user;
    const char *folder;
    int depth;
} test_walk;

static void visit_entry(void *user, const char *name)
{
    const test_walk *walk = user;
    gait_path path;
    /* Editors leave copies whose names end so. */
    bool is_backup = gait_ends_with(name, "~") || gait_ends_with(name, ".bak") || *name == '#';
    if (*name == '.' || *name == '_' || is_backup || !gait_path_join(&path, walk->folder, name))
        return;
    gait_file_kind kind = gait_file_stamp_of(path.text).kind;
    if (kind != GAIT_FILE_FOLDER) {
        if (gait_ends_with(name, ".lua") || gait_is_kept_file(path.text))
            walk->visit(walk->user, path.text);
        return;
    }
    /* A link may lead round in a circle. */
    gait_path inner = resolve_loosely(path.text);
    if (walk->depth == DEEPEST_FOLDER ||
        strcmp(gait_path_folder(inner.text).text, resolve_loosely(walk->folder).text) != 0) {
        return;
    }
    gait_folder_list(path.text, visit_entry,
                     &(test_walk){walk->visit, walk->user, path.text, walk->depth + 1}, NULL);
}

bool gait_kept_list(const char *folder, void (*visit)(void *user, const char *path), void *user,
                    gait_error *error)
{
    return gait_folder_list(folder, visit_entry, &(test_walk){visit, user, folder, 0}, error);
}
