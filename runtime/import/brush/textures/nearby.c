#include "import/brush/textures/nearby.h"

#include "base/system/system.h"
#include "base/text/scan.h"
#include "import/common/side_files.h"

static const char *keep(gait_nearby_files *nearby, const char *path)
{
    const char *kept = gait_pool_string(&nearby->pool, path, strlen(path));
    gait_importer_note_memory(nearby->importer, nearby->pool.failed);
    return nearby->pool.failed ? NULL : kept;
}

static bool is_allowed(const gait_nearby_files *nearby, const char *path)
{
    return !gait_importer_options(nearby->importer)->only_in[0] ||
           gait_side_file_is_allowed(nearby->importer, path);
}

void gait_nearby_open(gait_nearby_files *nearby, gait_importer *importer)
{
    *nearby = (gait_nearby_files){.importer = importer};
    gait_path folder;
    if (!gait_path_resolve(gait_path_folder(gait_importer_path(importer)).text, &folder)) return;
    while (nearby->home_count < GAIT_NEARBY_LEVELS && is_allowed(nearby, folder.text)) {
        const char *home = keep(nearby, folder.text);
        if (!home) return;
        nearby->homes[nearby->home_count++] = home;
        folder = gait_path_folder(home);
        if (!gait_path_is_absolute(folder.text) || strcmp(folder.text, home) == 0) return;
    }
}

void gait_nearby_close(gait_nearby_files *nearby)
{
    gait_names_free(&nearby->listed);
    gait_names_free(&nearby->entries);
    gait_array_free(NULL, &nearby->paths);
    gait_pool_free(&nearby->pool);
}

static bool name_entry(gait_path *entry, const char *folder, const char *name, size_t length)
{
    size_t start = strlen(folder) + 1;
    if (start + length >= sizeof entry->text) return false;
    memcpy(entry->text, folder, start - 1);
    entry->text[start - 1] = '/';
    for (size_t i = 0; i < length; i++) entry->text[start + i] = gait_lower(name[i]);
    entry->text[start + length] = '\0';
    return true;
}

typedef struct {
    gait_nearby_files *nearby;
    const char *folder, *ending;
    void (*visit)(void *user, const char *path);
    void *user;
} folder_visit;

static void add_entry(void *user, const char *name)
{
    const folder_visit *listing = user;
    gait_nearby_files *nearby = listing->nearby;
    gait_path entry, path;
    if (!name_entry(&entry, listing->folder, name, strlen(name)) ||
        gait_names_find(&nearby->entries, entry.text) >= 0 ||
        !gait_path_join(&path, listing->folder, name)) {
        return;
    }
    const char *kept = keep(nearby, path.text);
    if (kept && gait_array_reserve(NULL, &nearby->paths, nearby->paths.count + 1) &&
        gait_names_add(&nearby->entries, entry.text) >= 0) {
        nearby->paths.items[nearby->paths.count++] = kept;
    } else {
        gait_importer_note_memory(nearby->importer, true);
    }
}

static void list_folder(folder_visit *listing, void (*visit)(void *user, const char *name))
{
    gait_error error;
    if (!is_allowed(listing->nearby, listing->folder)) return;
    if (gait_folder_list(listing->folder, visit, listing, &error)) return;
    gait_importer_note_memory(listing->nearby->importer, error.status == GAIT_ERROR_MEMORY);
}

/* The first `length` bytes of `name`, inside `folder`. */
static const char *step_into(gait_nearby_files *nearby, const char *folder, const char *name,
                             size_t length)
{
    if (length == 0 || (length == 1 && *name == '.')) return folder;
    if (length == 2 && strncmp(name, "..", 2) == 0)
        return keep(nearby, gait_path_folder(folder).text);
    if (gait_names_find(&nearby->listed, folder) < 0) {
        gait_importer_note_memory(nearby->importer, gait_names_add(&nearby->listed, folder) < 0);
        list_folder(&(folder_visit){.nearby = nearby, .folder = folder}, add_entry);
    }
    gait_path entry;
    int32_t found = name_entry(&entry, folder, name, length)
                        ? gait_names_find(&nearby->entries, entry.text)
                        : -1;
    return found >= 0 ? nearby->paths.items[found] : NULL;
}

const char *gait_nearby_find_in(gait_nearby_files *nearby, const char *folder, const char *relative,
                                gait_file_kind kind)
{
    enum { MAX_STEPS = 32 };
    const char *path = folder;
    for (int steps = 0; path && *relative; steps++) {
        if (steps == MAX_STEPS) return NULL;
        size_t length = strcspn(relative, "/\\");
        path = step_into(nearby, path, relative, length);
        relative += length + (relative[length] != '\0');
    }
    return path && gait_file_stamp_of(path).kind == kind && is_allowed(nearby, path) ? path : NULL;
}

const char *gait_nearby_find(gait_nearby_files *nearby, const char *relative, gait_file_kind kind)
{
    const char *path = NULL;
    for (size_t i = 0; !path && i < nearby->home_count; i++)
        path = gait_nearby_find_in(nearby, nearby->homes[i], relative, kind);
    return path;
}

static void visit_if_wanted(void *user, const char *name)
{
    const folder_visit *listing = user;
    if (!gait_ends_with(name, listing->ending)) return;
    const char *path =
        gait_nearby_find_in(listing->nearby, listing->folder, name, GAIT_FILE_REGULAR);
    if (path) listing->visit(listing->user, path);
}

void gait_nearby_each(gait_nearby_files *nearby, const char *folder, const char *ending,
                      void (*visit)(void *user, const char *path), void *user)
{
    list_folder(&(folder_visit){nearby, folder, ending, visit, user}, visit_if_wanted);
}

bool gait_nearby_read(gait_nearby_files *nearby, const char *path, gait_text *contents)
{
    gait_importer *importer = nearby->importer;
    gait_error error;
    if (!gait_importer_may_seek(importer)) {
        gait_importer_warn(importer, (gait_file_place){path, 0},
                           "was skipped, as the map names too many other files");
        return false;
    }
    gait_importer_watch(importer, path);
    if (gait_side_file_read(importer, path, contents, &error)) return true;
    gait_importer_warn(importer, gait_whole_file(importer), "%s", error.message);
    return false;
}
