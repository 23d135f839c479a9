/* Models as sources. They are too big to journal, so the journal has their hashes. */
#ifndef GAIT_GAME_RELOAD_MODELS_ENTRIES_H
#define GAIT_GAME_RELOAD_MODELS_ENTRIES_H

#include "game/reload/files.h"

/* The name of the entry for a request. */
bool gait_model_entry_name(const gait_model_request *request, gait_path *name, gait_error *error);

/* The name that the script gave, or NULL if this is no model's entry name. */
const char *gait_model_asked_name(const char *name);

/* Its bytes are the hash of the model's files, which a recording leaves zero, and then that of its
 * geometry, which format 1 lacks. */
bool gait_is_model_entry(const gait_script_entry *entry);

/* The geometry's, or for format 1 the files'. */
uint64_t gait_model_entry_hash(const gait_script_entry *entry);

/* Changes with the models that a source table names. */
uint64_t gait_models_stamp(const gait_script_map *sources);

/* Reads the model, and adds its entry to the latest. */
const gait_script_entry *gait_files_fetch_model(gait_files *files, const char *script,
                                                const char *name, gait_error *error);

/* The model that the entry stands for: from the store, from a file that can be found, or else from
 * the archive, which has no textures. */
gait_asset *gait_files_find_model(gait_files *files, const gait_script_entry *entry,
                                  gait_error *error);

bool gait_files_model_changed(gait_files *files, const gait_script_entry *entry);

#endif
