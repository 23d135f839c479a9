#include "game/mods/discover.h"

#include "base/system/file.h"
#include "game/mods/start.h"
#include <string.h>

/* The working folder may be anything, such as a huge folder of downloads. */
enum { MOST_NAMES = 4096, LONGEST_NAME = 256 };

static const char *const KIND_FOLDERS[] = {"styles", "cameras", "levels"};

typedef struct {
    void (*visit)(void *user, const gait_found_file *file);
    void *user;
    const char *folder;
    gait_found_file file; /* what the folder says of the files in it */
    int names;
} folder_walk;

bool gait_kind_of_folder(const char *name, gait_role *kind)
{
    for (size_t i = 0; i < GAIT_COUNT(KIND_FOLDERS); i++) {
        if (!gait_paths_are_alike(name, KIND_FOLDERS[i])) continue;
        *kind = (gait_role)i;
        return true;
    }
    return false;
}

static bool path_of(const folder_walk *w, const char *name, gait_path *path)
{
    return strcmp(w->folder, ".") == 0 ? gait_path_format(path, "%s", name)
                                       : gait_path_join(path, w->folder, name);
}

static bool is_wanted(const folder_walk *w, const char *name)
{
    static const char *const MODELS[] = {".obj", ".gltf", ".glb", ".map", ".vmf"};
    bool takes_models = w->file.has_kind && w->file.kind == GAIT_ROLE_LEVEL;
    for (size_t i = 0; takes_models && i < GAIT_COUNT(MODELS); i++) {
        if (gait_ends_with(name, MODELS[i])) return true;
    }
    return gait_ends_with(name, ".lua") && name[0] != '_' && !gait_ends_with(name, "_test.lua");
}

static void visit_file(void *user, const char *name)
{
    folder_walk *w = user;
    gait_path path;
    if (name[0] == '.' || !is_wanted(w, name) || ++w->names > MOST_NAMES) return;
    if (!path_of(w, name, &path)) return;
    char stem[LONGEST_NAME];
    snprintf(stem, sizeof stem, "%.*s", (int)(strrchr(name, '.') - name), name);
    gait_found_file file = w->file;
    file.path = path.text;
    file.name = stem;
    file.stamp = gait_file_stamp_of(path.text);
    if (file.stamp.kind == GAIT_FILE_REGULAR) w->visit(w->user, &file);
}

static void list(folder_walk w, const char *folder, void (*visit)(void *user, const char *name))
{
    w.folder = folder;
    w.names = 0;
    gait_folder_list(folder, visit, &w, NULL);
}

static void walk_kind_folders(folder_walk w, const char *mod)
{
    w.folder = mod;
    w.file.has_kind = true;
    for (size_t i = 0; i < GAIT_COUNT(KIND_FOLDERS); i++) {
        gait_path folder;
        w.file.kind = (gait_role)i;
        if (path_of(&w, KIND_FOLDERS[i], &folder)) list(w, folder.text, visit_file);
    }
}

static void visit_mod(void *user, const char *name)
{
    folder_walk *w = user;
    gait_path mod;
    gait_role kind;
    if (name[0] == '.' || ++w->names > MOST_NAMES || !path_of(w, name, &mod)) return;
    if (gait_kind_of_folder(name, &kind) || gait_file_stamp_of(mod.text).kind != GAIT_FILE_FOLDER) {
        return;
    }
    walk_kind_folders(*w, mod.text);
    /* A style may also be NAME/NAME.lua, with its modules beside it. */
    gait_path file;
    folder_walk inside = *w;
    inside.folder = mod.text;
    if (gait_path_format(&file, "%s.lua", name)) visit_file(&inside, file.text);
}

static void walk_place(folder_walk w, const char *folder)
{
    list(w, folder, visit_file);
    walk_kind_folders(w, folder);
    list(w, folder, visit_mod);
}

void gait_discover_mod(const char *folder, void (*visit)(void *user, const gait_found_file *file),
                       void *user)
{
    walk_kind_folders((folder_walk){.visit = visit, .user = user}, folder);
}

void gait_discover(void (*visit)(void *user, const gait_found_file *file), void *user)
{
    folder_walk w = {.visit = visit, .user = user, .file.bundled = true};
    gait_path folder, inner;
    if (gait_data_folder(&folder, NULL) && gait_path_join(&inner, folder.text, "scripts")) {
        walk_kind_folders(w, inner.text);
        walk_kind_folders(w, folder.text);
    }
    w.file.bundled = false;
    if (gait_packed_mod(&folder)) walk_place(w, folder.text);
    walk_place(w, ".");
    walk_place(w, "mods");
    if (gait_user_data_folder(&folder) && gait_path_join(&inner, folder.text, "mods")) {
        walk_place(w, folder.text);
        walk_place(w, inner.text);
    }
}
