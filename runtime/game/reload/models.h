/* Models as sources. They are too big to journal, so the journal has their hashes. */
#ifndef GAIT_GAME_RELOAD_MODELS_H
#define GAIT_GAME_RELOAD_MODELS_H

#include "game/reload/files.h"

/* The name of the entry for a request. */
bool gait_model_entry_name(const gait_model_request *request, gait_path *name, gait_error *error);

bool gait_is_model_entry(const gait_script_entry *entry);

/* Changes with the models that a source table names. */
uint64_t gait_models_stamp(const gait_script_map *sources);

/* Reads the model, and adds its entry to the latest. */
const gait_script_entry *gait_files_fetch_model(gait_files *files, const char *script,
                                                const char *name, gait_error *error);

/* The model that has the entry's hash: from the store, or else from wherever it can be found. */
gait_asset *gait_files_find_model(gait_files *files, const gait_script_entry *entry,
                                  gait_error *error);

bool gait_files_model_changed(gait_files *files, const gait_script_entry *entry);

#endif
