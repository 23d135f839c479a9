#include "game/reload/models/entries.h"

#include "base/memory/bytes.h"
#include "base/system/file.h"
#include "game/mods/catalog.h"
#include "game/reload/models/packed.h"
#include "game/reload/recorded_paths.h"
#include "script/files/locate.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* An entry's name is this, the scale's bits, the up axis, and the name that the script gave. */
static const char PREFIX[] = "@model ";
enum { AT_SCALE = sizeof PREFIX - 1, AT_UP = AT_SCALE + 17, AT_NAME = AT_UP + 2 };

bool gait_model_entry_name(const gait_model_request *request, gait_path *name, gait_error *error)
{
    gait_model_options options = gait_model_options_for(request);
    return gait_path_format(name, "%s%016" PRIx64 " %d %s", PREFIX,
                            gait_double_to_bits(options.scale), (int)options.up, request->name) ||
           gait_fail(error, GAIT_ERROR_LIMIT, "the model's path is too long");
}

const char *gait_model_asked_name(const char *name)
{
    return strncmp(name, PREFIX, AT_SCALE) == 0 && strlen(name) >= AT_NAME ? name + AT_NAME : NULL;
}

bool gait_is_model_entry(const gait_script_entry *entry)
{
    return gait_model_asked_name(entry->name) && (entry->size == 8 || entry->size == 16);
}

uint64_t gait_model_entry_hash(const gait_script_entry *entry)
{
    return gait_bytes_get(entry->bytes + entry->size - 8, 8);
}

uint64_t gait_models_stamp(const gait_script_map *sources)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < sources->entries.count; i++) {
        if (gait_is_model_entry(&sources->entries.items[i]))
            stamp += sources->entries.items[i].hash;
    }
    return stamp;
}

/* True if `script` is the one that Gait writes to play a model, and not a file with such a name. */
static bool is_model_level(const gait_files *files, const char *script)
{
    const gait_script_entry *source = gait_script_map_find(&files->latest, script, "");
    return gait_is_model_path(script) && source && !*source->path;
}

static gait_asset *read_model(gait_files *files, const char *script, const char *name,
                              const char *path, gait_error *error)
{
    gait_model_options options = {.scale =
                                      gait_double_from_bits(strtoull(name + AT_SCALE, NULL, 16)),
                                  .up = (gait_up_axis)(name[AT_UP] - '0'),
                                  .progress = files->progress,
                                  .user = files->progress_user};
    /* A model that the user named, or whose hash a recording has, is trusted with its side files.
     */
    gait_path folder = {""}, root = {""};
    bool is_level = is_model_level(files, script);
    bool is_mods_level = is_level && (strcmp(script, files->mods_level.text) == 0 ||
                                      gait_is_same_file(script, files->mods_level.text));
    if (*script && !files->recording && (!is_level || is_mods_level)) {
        gait_path_resolve(is_level ? files->mod.text : gait_path_folder(path).text, &folder);
        gait_path_resolve(gait_source_root(script).text, &root);
        options.only_in[0] = folder.text;
        options.only_in[1] = root.text;
    }
    gait_watcher_add(&files->watcher, path);
    if (is_mods_level && !gait_model_check_place(path, &options, error)) return NULL;
    gait_asset *asset = gait_model_cache_load(&files->models, files->store, path, &options, error);
    for (uint32_t i = 0; asset && i < asset->model->file_count; i++) {
        gait_watcher_add(&files->watcher, asset->model->files[i].path);
    }
    return asset;
}

bool gait_files_model_changed(gait_files *files, const gait_script_entry *entry)
{
    const gait_asset *asset = read_model(files, entry->script, entry->name, entry->path, NULL);
    return !asset || asset->model->hash != gait_bytes_get(entry->bytes, 8);
}

const gait_script_entry *gait_files_fetch_model(gait_files *files, const char *script,
                                                const char *name, gait_error *error)
{
    const char *given = name + AT_NAME;
    gait_path path;
    bool is_level = gait_is_model_path(script) && gait_files_reach(files, script) == script &&
                    strcmp(gait_path_name(script), given) == 0;
    if (is_level || (!*script && !files->recording)) {
        gait_path_format(&path, "%s", is_level ? script : given);
    } else if (!gait_source_locate_file(gait_files_reach(files, script), given, &path, error)) {
        return NULL;
    }
    const gait_asset *asset = read_model(files, script, name, path.text, error);
    if (!asset) return NULL;
    char hashes[16];
    gait_bytes_put(hashes, asset->model->hash, 8);
    gait_bytes_put(hashes + 8, gait_geometry_hash(asset->geometry), 8);
    gait_script_entry entry = {script, name, path.text, hashes, sizeof hashes, 0};
    return gait_script_map_put(&files->latest, entry, error);
}

/* Where the level of the same name on this machine has it. */
static bool locate_in_catalog(const gait_script_entry *entry, gait_path *place)
{
    gait_path name, level;
    const char *file = gait_path_name(entry->script);
    gait_path_format(&name, "%.*s", (int)strcspn(file, "."), file);
    if (!gait_catalog_resolve(GAIT_ROLE_LEVEL, name.text, &level, NULL)) return false;
    return gait_is_model_path(level.text)
               ? gait_path_format(place, "%s", level.text)
               : gait_source_locate_file(level.text, entry->name + AT_NAME, place, NULL);
}

enum { GUESSES = 5 };

static bool guess_place(const gait_files *files, const gait_script_entry *entry, int guess,
                        gait_path *place)
{
    gait_path folder = gait_path_folder(files->recording);
    const char *within = gait_recorded_path_within(entry->path);
    const char *bundled = strstr(entry->path, "/levels/");
    switch (guess) {
    case 0: return gait_path_format(place, "%s", within);
    case 1: return gait_path_join(place, folder.text, within);
    case 2: return gait_path_join(place, folder.text, gait_path_name(within));
    case 3:
        return bundled && gait_data_folder(place, NULL) &&
               gait_path_format(place, "%s%s", place->text, bundled);
    default: return locate_in_catalog(entry, place);
    }
}

static bool matches(const gait_asset *asset, uint64_t hash)
{
    return asset->model->format_1_hash == hash || gait_geometry_hash(asset->geometry) == hash;
}

static gait_asset *find_file(gait_files *files, const gait_script_entry *entry, gait_error *error)
{
    gait_error_set(error, GAIT_ERROR_FILE,
                   "the model %s is missing; put a copy beside the recording",
                   gait_recorded_path_within(entry->path));
    for (int guess = 0; files->recording && guess < GUESSES; guess++) {
        gait_path place;
        if (!guess_place(files, entry, guess, &place) || !gait_is_model_path(place.text) ||
            gait_file_stamp_of(place.text).kind == GAIT_FILE_MISSING) {
            continue;
        }
        gait_asset *asset = read_model(files, entry->script, entry->name, place.text, NULL);
        if (asset && matches(asset, gait_model_entry_hash(entry))) return asset;
        gait_error_set(error, GAIT_ERROR_FILE,
                       "the level does not match: %s has changed since this run was played",
                       place.text);
    }
    return NULL;
}

static gait_asset *unpack(gait_files *files, gait_archived_model *archived, const char *path,
                          gait_error *error)
{
    gait_text bytes = {0};
    gait_model *model = gait_model_archive_read(&files->archive, archived, &bytes, error)
                            ? gait_model_unpack(bytes.bytes, bytes.size, path, error)
                            : NULL;
    gait_text_free(&bytes);
    return model ? gait_store_adopt(files->store, model, error) : NULL;
}

gait_asset *gait_files_find_model(gait_files *files, const gait_script_entry *entry,
                                  gait_error *error)
{
    uint64_t hash = gait_model_entry_hash(entry);
    gait_asset *asset = gait_store_find(files->store, gait_bytes_get(entry->bytes, 8), NULL);
    if (!asset) asset = gait_store_find_geometry(files->store, hash);
    if (!asset) asset = find_file(files, entry, error);
    if (asset) return gait_model_archive_add(&files->archive, asset, error) ? asset : NULL;

    gait_archived_model *archived = gait_model_archive_find(&files->archive, hash);
    return archived ? unpack(files, archived, entry->path, error) : NULL;
}
