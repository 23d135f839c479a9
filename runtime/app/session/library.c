/* Finding styles, cameras and levels while the game runs, and swapping them in. */
#include "app/state.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "import/load.h"

static const double LOOK_SECONDS = 1.0;
static const char *const ROLE_NAMES[GAIT_ROLE_COUNT] = {"Style", "Camera", "Level"};

static uint64_t identity_of(const gait_entry *entry)
{
    return gait_hash_bytes(entry->kind, entry->path, strlen(entry->path));
}

void gait_app_look_for_mods(gait_app *app)
{
    if (gait_clock() < app->library.next_look) return;
    app->library.next_look = gait_clock() + LOOK_SECONDS;

    gait_catalog *catalog = &app->library.catalog;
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
        gait_toast_add(&app->toasts, entry->problem ? GAIT_TOAST_TROUBLE : GAIT_TOAST_DONE,
                       "New %s in the menu: %s%s%s", gait_entry_kind_name(entry->kind), entry->name,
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

bool gait_app_is_playing(const gait_app *app, const gait_entry *entry)
{
    return is_same_file(entry->path, gait_game_script(app->game, gait_role_of(entry->kind)).path);
}

/* The place in the catalog of what plays the role, or the place after the last. */
static size_t place_of_current(const gait_app *app, gait_role role)
{
    const gait_catalog *catalog = &app->library.catalog;
    size_t at = 0;
    for (; at < catalog->entries.count; at++) {
        const gait_entry *entry = &catalog->entries.items[at];
        if (gait_role_of(entry->kind) == role && gait_app_is_playing(app, entry)) break;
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

bool gait_app_swap(gait_app *app, gait_role role, const char *name)
{
    if (role != GAIT_ROLE_CAMERA && !gait_app_may_edit(app)) return false;
    if (place_of_current(app, role) == app->library.catalog.entries.count) {
        gait_path_format(&app->library.unlisted[role], "%s",
                         gait_game_script(app->game, role).path);
    }
    swap_job job = {.game = app->game, .role = role, .name = name};
    gait_app_load(app, name, run_swap, &job);
    if (!job.done) {
        gait_app_complain(app, &job.error);
        return false;
    }

    app->free_camera.on = false;
    if (role != GAIT_ROLE_CAMERA) gait_app_set_paused(app, false);
    app->tuner.preset[role][0] = '\0';
    app->panel.field = (gait_field_state){0};
    gait_role_info info = gait_game_script(app->game, role);
    gait_toast_add(&app->toasts, GAIT_TOAST_NEWS, "%s: %s%s%.200s", ROLE_NAMES[role], info.title,
                   *info.about ? "\n" : "", info.about);
    return true;
}

void gait_app_cycle(gait_app *app, gait_role role)
{
    if (role != GAIT_ROLE_CAMERA && !gait_app_may_edit(app)) return;
    gait_app_look_for_mods(app);
    const gait_catalog *catalog = &app->library.catalog;
    size_t count = catalog->entries.count, current = place_of_current(app, role);
    for (size_t step = 1; step <= count; step++) {
        size_t at = (current + step) % (count + 1);
        gait_path path = app->library.unlisted[role];
        if (at < count) {
            const gait_entry *entry = &catalog->entries.items[at];
            if (gait_role_of(entry->kind) != role || entry->broken) continue;
            gait_path_format(&path, "%s", entry->name);
        }
        if (*path.text && gait_app_swap(app, role, path.text)) return;
    }
}

void gait_app_open_file(gait_app *app, const char *path)
{
    gait_entry_kind kind = GAIT_ENTRY_LEVEL;
    gait_error error;
    if (gait_ends_with(path, ".gaitrec")) {
        if (gait_ghost_open(&app->ghost, path, gait_game_time(app->game), &error)) {
            gait_toast_add(&app->toasts, GAIT_TOAST_NEWS, "Ghost: %s", gait_path_name(path));
        } else {
            gait_app_complain(app, &error);
        }
    } else if (gait_is_model_path(path) ||
               (gait_ends_with(path, ".lua") && gait_catalog_guess_kind(path, &kind))) {
        gait_app_swap(app, gait_role_of(kind), path);
    } else {
        gait_toast_add(&app->toasts, GAIT_TOAST_TROUBLE,
                       "%s: this is not a style, a camera, a level, a model or a recording", path);
    }
}
