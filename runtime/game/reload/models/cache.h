/* Reads a model's file only when it has been touched since the store was given it. */
#ifndef GAIT_GAME_RELOAD_MODELS_CACHE_H
#define GAIT_GAME_RELOAD_MODELS_CACHE_H

#include "import/load.h"
#include "import/saves.h"
#include "sim/scene/store.h"
#include "sim/scripts/loader.h"

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(struct gait_cached_model) models;
    gait_saves saves;
} gait_model_cache;

/* What a script's request asks of the importer. */
gait_model_options gait_model_options_for(const gait_model_request *request);

/* The model of a file. It is read only if the store lacks it with this scale and up axis, or one of
 * its files has been touched since. */
gait_asset *gait_model_cache_load(gait_model_cache *cache, gait_store *store, const char *path,
                                  const gait_model_options *options, gait_error *error);

/* For a store that has begun with the models of `other`'s. Without memory it learns less. */
void gait_model_cache_learn(gait_model_cache *cache, const gait_model_cache *other);

/* Keeps the newest version of each file through the store's next collection. */
void gait_model_cache_mark(const gait_model_cache *cache, gait_store *store);

void gait_model_cache_free(gait_model_cache *cache);

#endif
