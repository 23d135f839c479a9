#include "app/session/library.h"

#include "base/math/hash.h"
#include "base/system/child.h"
#include "base/system/file.h"
#include "game/game.h"
#include "game/swap.h"
#include "import/load.h"

static const double REFRESH_SECONDS = 1.0;
static const char *const ROLE_NAMES[GAIT_ROLE_COUNT] = {"Style", "Camera", "Level"};

void gait_library_free(gait_library *library)
{
    gait_catalog_free(&library->catalog);
}

static uint64_t identity_of(const gait_entry *entry)
{
    return gait_hash_string(entry->kind, entry->path);
}

void gait_library_refresh(gait_library *library)
{
    if (gait_clock() < library->next_refresh) return;
    library->next_refresh = gait_clock() + REFRESH_SECONDS;

    gait_catalog *catalog = &library->catalog;
    GAIT_ARRAY(uint64_t) known = {0};
    bool comparable = catalog->entries.count > 0;
    for (size_t i = 0; i < catalog->entries.count; i++) {
        comparable &= gait_array_push(NULL, &known, identity_of(&catalog->entries.items[i]));
    }
    bool changed = gait_catalog_refresh(catalog) && comparable;
    for (size_t i = 0; changed && i < catalog->entries.count; i++) {
        const gait_entry *entry = &catalog->entries.items[i];
        uint64_t identity = identity_of(entry);
        size_t at = 0;
        while (at < known.count && known.items[at] != identity) at++;
        if (at < known.count) continue;
        gait_toast_add(library->toasts, entry->problem ? GAIT_TOAST_ERROR : GAIT_TOAST_SUCCESS,
                       "New %s in the menu: %s%s%s", gait_role_name(entry->kind), entry->name,
                       entry->problem ? "\n" : "", entry->problem ? entry->problem : "");
    }
    gait_array_free(NULL, &known);
}

static bool is_same_file(const char *a, const char *b)
{
    if (strcmp(gait_path_name(a), gait_path_name(b)) != 0) return false;
    return strcmp(a, b) == 0 ||
           gait_file_stamps_equal(gait_file_stamp_of(a), gait_file_stamp_of(b));
}

bool gait_library_is_playing(const gait_library *library, const gait_entry *entry)
{
    return is_same_file(entry->path, gait_game_script(library->session->game, entry->kind).path);
}

/* The index in the catalog of what plays the role, or the one after the last. */
static size_t index_of_current(const gait_library *library, gait_role role)
{
    const gait_catalog *catalog = &library->catalog;
    size_t at = 0;
    for (; at < catalog->entries.count; at++) {
        const gait_entry *entry = &catalog->entries.items[at];
        if (entry->kind == role && gait_library_is_playing(library, entry)) break;
    }
    return at;
}

typedef struct {
    gait_game *game;
    gait_role role;
    const char *name;
    bool done;
    gait_error error;
} swap_job;

static void run_swap(void *user)
{
    swap_job *job = user;
    job->done = gait_game_swap(job->game, job->role, job->name, &job->error);
}

bool gait_library_swap(gait_library *library, gait_role role, const char *name)
{
    if (role != GAIT_ROLE_CAMERA && !gait_session_may_edit(library->session)) return false;
    if (index_of_current(library, role) == library->catalog.entries.count) {
        gait_path_format(&library->unlisted[role], "%s",
                         gait_game_script(library->session->game, role).path);
    }
    swap_job job = {.game = library->session->game, .role = role, .name = name};
    gait_loading_screen_run(library->loading, name, run_swap, &job);
    if (!job.done && gait_child_is_postponed()) {
        gait_path_format(&library->postponed, "%s", name);
        library->postponed_role = role;
        return false;
    }
    if (!job.done) {
        gait_toast_error(library->toasts, &job.error);
        return false;
    }

    gait_role_info info = gait_game_script(library->session->game, role);
    gait_toast_add(library->toasts, GAIT_TOAST_INFO, "%s: %s%s%.200s", ROLE_NAMES[role], info.title,
                   *info.about ? "\n" : "", info.about);
    return true;
}

bool gait_library_cycle(gait_library *library, gait_role role)
{
    if (role != GAIT_ROLE_CAMERA && !gait_session_may_edit(library->session)) return false;
    gait_library_refresh(library);
    const gait_catalog *catalog = &library->catalog;
    size_t count = catalog->entries.count, current = index_of_current(library, role);
    for (size_t step = 1; step <= count; step++) {
        size_t at = (current + step) % (count + 1);
        gait_path path = library->unlisted[role];
        if (at < count) {
            const gait_entry *entry = &catalog->entries.items[at];
            if (entry->kind != role || entry->broken) continue;
            gait_path_format(&path, "%s", entry->name);
        }
        if (*path.text && gait_library_swap(library, role, path.text)) return true;
        if (gait_child_is_postponed()) break;
    }
    return false;
}

bool gait_library_open_file(gait_library *library, const char *path, gait_role *role)
{
    gait_role kind = GAIT_ROLE_LEVEL;
    if (gait_ends_with(path, ".gaitrec")) {
        gait_session_race(library->session, path);
    } else if (gait_is_model_path(path) ||
               (gait_ends_with(path, ".lua") && gait_catalog_guess_kind(path, &kind))) {
        *role = kind;
        return gait_library_swap(library, *role, path);
    } else {
        gait_toast_add(library->toasts, GAIT_TOAST_ERROR,
                       "%s: this is not a style, a camera, a level, a model or a recording", path);
    }
    return false;
}
