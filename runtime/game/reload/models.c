/* Models as sources. They are too big to journal, so the journal has their hashes. */
#include "base/system/file.h"
#include "game/reload/sources.h"
#include "import/load.h"
#include "script/files/locate.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* An entry's name is this, the scale's bits, the up axis, and the name that the script gave. */
static const char PREFIX[] = "@model ";
enum { AT_SCALE = sizeof PREFIX - 1, AT_UP = AT_SCALE + 17, AT_NAME = AT_UP + 2 };

bool gait_sources_is_model(const gait_ledger_entry *entry)
{
    return strncmp(entry->name, PREFIX, AT_SCALE) == 0 && strlen(entry->name) >= AT_NAME &&
           entry->size == 8;
}

uint64_t gait_sources_models_stamp(const gait_ledger *ledger)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < ledger->entries.count; i++) {
        if (gait_sources_is_model(&ledger->entries.items[i]))
            stamp += ledger->entries.items[i].hash;
    }
    return stamp;
}

typedef struct {
    gait_game *game;
    const char *script;
    gait_path folder; /* the model's own */
} model_reader;

static bool report_progress(void *user, double fraction)
{
    const gait_game_desc *desc = &((model_reader *)user)->game->desc;
    return !desc->progress || desc->progress(desc->progress_user, fraction);
}

static bool may_read(void *user, const char *path)
{
    const model_reader *reader = user;
    /* A model that the user named, or whose hash a recording has, is trusted with its side files.
     */
    if (!*reader->script || gait_is_model_path(reader->script) || reader->game->recording) {
        return true;
    }
    gait_path root;
    return gait_path_is_inside(path, reader->folder.text) ||
           (gait_path_resolve(gait_source_root(reader->script).text, &root) &&
            gait_path_is_inside(path, root.text));
}

static gait_asset *read_model(gait_game *game, const char *script, const char *key,
                              const char *path, gait_error *error)
{
    model_reader reader = {.game = game, .script = script};
    gait_path_resolve(gait_path_folder(path).text, &reader.folder);
    gait_model_options options = {.scale =
                                      gait_double_from_bits(strtoull(key + AT_SCALE, NULL, 16)),
                                  .up = (gait_up_axis)(key[AT_UP] - '0'),
                                  .progress = report_progress,
                                  .may_read = may_read,
                                  .user = &reader};
    gait_watcher_add(&game->watcher, path);
    gait_asset *asset = gait_store_load(game->store, path, &options, error);
    for (uint32_t i = 0; asset && i < asset->model->file_count; i++) {
        gait_watcher_add(&game->watcher, asset->model->files[i].path);
    }
    return asset;
}

bool gait_sources_model_changed(gait_game *game, const gait_ledger_entry *entry)
{
    const gait_asset *asset = read_model(game, entry->script, entry->name, entry->path, NULL);
    return !asset || asset->model->hash != gait_bytes_get(entry->bytes, 8);
}

static const gait_ledger_entry *fetch_model(gait_game *game, const char *script, const char *key,
                                            gait_error *error)
{
    const char *name = key + AT_NAME;
    gait_path path;
    bool named_by_user = !game->recording && (!*script || strcmp(script, name) == 0);
    if (named_by_user) {
        gait_path_format(&path, "%s", name);
    } else if (!gait_source_locate_file(gait_sources_reach(game, script), name, &path, error)) {
        return NULL;
    }
    const gait_asset *asset = read_model(game, script, key, path.text, error);
    if (!asset) return NULL;
    char hash[8];
    gait_bytes_put(hash, asset->model->hash, sizeof hash);
    gait_ledger_entry entry = {script, key, path.text, hash, sizeof hash, 0};
    return gait_ledger_put(&game->sources, entry, error);
}

/* Where it was, beside the recording, or among the bundled files of this copy of Gait. */
static bool guess_place(const gait_game *game, const char *path, int guess, gait_path *place)
{
    if (guess == 0) return gait_path_format(place, "%s", path);
    if (!game->recording) return false;
    if (guess == 1) {
        return gait_path_join(place, gait_path_folder(game->recording).text, gait_path_name(path));
    }
    const char *bundled = strstr(path, "/levels/");
    return bundled && gait_data_folder(place, NULL) &&
           gait_path_format(place, "%s%s", place->text, bundled);
}

static gait_asset *find_again(gait_game *game, const gait_ledger_entry *entry, gait_error *error)
{
    gait_error_set(error, GAIT_ERROR_FILE,
                   "the model %s is missing; put a copy beside the recording", entry->path);
    for (int guess = 0; guess < 3; guess++) {
        gait_path place;
        if (!guess_place(game, entry->path, guess, &place) || !gait_is_model_path(place.text) ||
            gait_file_stamp_of(place.text).kind == GAIT_FILE_MISSING) {
            continue;
        }
        gait_asset *asset = read_model(game, entry->script, entry->name, place.text, NULL);
        if (asset && asset->model->hash == gait_bytes_get(entry->bytes, 8)) return asset;
        gait_error_set(error, GAIT_ERROR_FILE,
                       "the level does not match: %s has changed since this run was played",
                       place.text);
    }
    return NULL;
}

gait_asset *gait_sources_model(gait_game *game, const char *script, const char *name,
                               const gait_model_options *options, gait_error *error)
{
    gait_path key;
    if (!gait_path_format(&key, "%s%016" PRIx64 " %d %s", PREFIX,
                          gait_double_to_bits(options->scale), (int)options->up, name)) {
        gait_error_set(error, GAIT_ERROR_LIMIT, "the model's path is too long");
        return NULL;
    }
    const gait_ledger_entry *entry =
        gait_sources_use(game, script ? script : "", key.text, fetch_model, error);
    if (!entry) return NULL;
    if (!gait_sources_is_model(entry)) {
        gait_error_set(error, GAIT_ERROR_FILE, "the recording has no hash for %s", name);
        return NULL;
    }
    gait_asset *asset = gait_store_find(game->store, gait_bytes_get(entry->bytes, 8));
    return asset ? asset : find_again(game, entry, error);
}
