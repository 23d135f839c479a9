#include "import/figure/files.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "base/text/scan.h"
#include "import/load.h"
#include <stdlib.h>
#include <string.h>

enum { MAX_FOLDERS = 64 };

typedef struct {
    gait_figure_files *files;
    gait_names *found;
    const char *prefix; /* that a name must start with */
    gait_path folder, resolved;
    bool for_clips; /* then only formats that hold them count, and it goes one folder down */
    bool is_below, failed;
} folder_search;

/* The path of a folder's entry, if it is of this kind and may be used. */
static bool reach(const folder_search *search, const char *name, gait_file_kind kind,
                  gait_path *path)
{
    const char *folder = strcmp(search->folder.text, ".") == 0 ? "" : search->folder.text;
    gait_figure_access access = search->files->access;
    gait_path resolved;
    return *name != '.' && gait_path_join(path, folder, name) &&
           gait_file_stamp_of(path->text).kind == kind &&
           (access.anywhere ||
            (gait_path_resolve(path->text, &resolved) &&
             gait_path_is_inside(resolved.text, access.mod ? access.mod : search->resolved.text)));
}

static bool may_hold_clips(const char *name)
{
    static const char *const ENDINGS[] = {".fbx", ".glb", ".gltf", ".dae",
                                          ".x",   ".b3d", ".ms3d", NULL};
    const char *dot = strrchr(name, '.');
    return dot && gait_is_one_of(dot, ENDINGS);
}

static void take_file(void *user, const char *name)
{
    folder_search *search = user;
    gait_path path;
    bool is_wanted = search->for_clips ? may_hold_clips(name) : gait_is_model_path(name);
    if (is_wanted && gait_starts_with(name, search->prefix) &&
        reach(search, name, GAIT_FILE_REGULAR, &path)) {
        search->failed |= gait_names_add(search->found, path.text) < 0;
    }
}

static void search_folder(folder_search *search, const char *folder);

static void take_folder(void *user, const char *name)
{
    folder_search *search = user;
    gait_path path;
    if (search->files->folders.list.count >= MAX_FOLDERS ||
        !reach(search, name, GAIT_FILE_FOLDER, &path))
        return;
    folder_search below = {search->files, search->found, search->prefix, .for_clips = true,
                           .is_below = true};
    search_folder(&below, path.text);
    search->failed |= below.failed;
}

/* A folder that cannot be listed has no clips. */
static void search_folder(folder_search *search, const char *folder)
{
    if (!gait_path_format(&search->folder, "%s", folder) ||
        !gait_path_resolve(folder, &search->resolved))
        return;
    search->failed |= gait_names_add(&search->files->folders, folder) < 0;
    gait_folder_list(folder, take_file, search, NULL);
    if (search->for_clips && !search->is_below) gait_folder_list(folder, take_folder, search, NULL);
}

static bool check_search(const folder_search *search, gait_error *error)
{
    if (search->failed) return gait_fail_memory(error);
    return search->files->paths.list.count <= GAIT_FIGURE_MAX_FILES ||
           gait_fail(error, GAIT_ERROR_LIMIT, "%s: a character is limited to %d files",
                     search->folder.text, GAIT_FIGURE_MAX_FILES);
}

typedef struct {
    const char *path;
    int rank; /* 2 if clips are named after it, and 0 if it is named as a clip */
    uint64_t size;
} model_candidate;

static int compare_candidates(const void *left, const void *right)
{
    const model_candidate *a = left, *b = right;
    if (a->rank != b->rank) return b->rank - a->rank;
    return a->size != b->size ? (a->size < b->size ? 1 : -1) : strcmp(a->path, b->path);
}

static model_candidate rate(const char *path, const gait_names *all)
{
    model_candidate candidate = {path, !strchr(gait_path_name(path), '@'),
                                 gait_file_stamp_of(path).size};
    gait_path prefix = gait_path_stem(path);
    gait_path_format(&prefix, "%s@", prefix.text);
    for (size_t i = 0; i < all->list.count; i++) {
        if (gait_starts_with(gait_path_name(all->list.items[i]), prefix.text)) candidate.rank = 2;
    }
    return candidate;
}

/* Lists the files at the folder's top, in the order in which to try them as the model. */
static bool find_candidates(gait_figure_files *files, const char *folder, gait_error *error)
{
    gait_names top = {0};
    folder_search search = {files, &top, "", .for_clips = false};
    search_folder(&search, folder);
    model_candidate candidates[GAIT_FIGURE_MAX_FILES + 1];
    size_t count =
        top.list.count < GAIT_COUNT(candidates) ? top.list.count : GAIT_COUNT(candidates);
    for (size_t i = 0; i < count; i++) candidates[i] = rate(top.list.items[i], &top);
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    for (size_t i = 0; i < count; i++)
        search.failed |= gait_names_add(&files->paths, candidates[i].path) < 0;
    files->candidates = files->paths.list.count;
    gait_names_free(&top);
    return check_search(&search, error) &&
           (count > 0 || gait_fail(error, GAIT_ERROR_FILE, "%s: holds no model", folder));
}

bool gait_figure_files_find(gait_figure_files *files, const char *path, gait_error *error)
{
    bool is_folder = gait_file_stamp_of(path).kind == GAIT_FILE_FOLDER;
    gait_path prefix = {""};
    if (is_folder) {
        if (!find_candidates(files, path, error)) return false;
    } else {
        if (!gait_figure_files_add(files, path, error)) return false;
        files->candidates = 1;
        /* A clip that was downloaded with its skin is a model too, and the others are its clips. */
        prefix = gait_path_stem(path);
        gait_path_format(&prefix, "%.*s@", (int)strcspn(prefix.text, "@"), prefix.text);
    }
    folder_search search = {files, &files->paths, prefix.text, .for_clips = true};
    search_folder(&search, is_folder ? path : gait_path_folder(path).text);
    return check_search(&search, error);
}

bool gait_figure_files_add(gait_figure_files *files, const char *path, gait_error *error)
{
    folder_search search = {files, .failed = gait_names_add(&files->paths, path) < 0};
    gait_path_format(&search.folder, "%s", path);
    return check_search(&search, error);
}

static uint64_t hash_stamps(const gait_names *paths)
{
    uint64_t hash = GAIT_HASH_START;
    for (size_t i = 0; i < paths->list.count; i++) {
        const char *path = paths->list.items[i];
        hash = gait_hash_file_stamp(gait_hash_string(hash, path), gait_file_stamp_of(path));
    }
    return hash;
}

uint64_t gait_figure_files_stamp(const gait_figure_files *files)
{
    return hash_stamps(&files->paths);
}

uint64_t gait_figure_folders_stamp(const gait_figure_files *files)
{
    return hash_stamps(&files->folders);
}

void gait_figure_files_free(gait_figure_files *files)
{
    gait_names_free(&files->paths);
    gait_names_free(&files->folders);
    files->candidates = 0;
}
