#include "game/reload/models/cache.h"

#include "base/math/hash.h"
#include "base/system/file.h"

typedef struct gait_cached_model {
    uint64_t request; /* a hash of the path and of how it was read */
    uint64_t hash;    /* of the model that this gave */
    uint64_t stamps;  /* a hash of its files' stamps then */
} gait_cached_model;

gait_model_options gait_model_options_for(const gait_model_request *request)
{
    return (gait_model_options){.scale = request->scale,
                                .up = request->up == 'y'   ? GAIT_UP_Y
                                      : request->up == 'z' ? GAIT_UP_Z
                                                           : GAIT_UP_USUAL};
}

/* As they were when it was read, or else as they are now. */
static uint64_t hash_stamps(const gait_model *model, bool now)
{
    uint64_t hash = GAIT_HASH_START;
    for (uint32_t i = 0; i < model->file_count; i++) {
        const gait_model_file *file = &model->files[i];
        hash = gait_hash_file_stamp(hash, now ? gait_file_stamp_of(file->path) : file->stamp);
    }
    return hash;
}

static gait_cached_model *entry_for(gait_model_cache *cache, const char *path,
                                    const gait_model_options *options)
{
    uint64_t request = gait_hash_string(GAIT_HASH_START, path);
    request = gait_hash_double(request, options->scale != 0.0 ? options->scale : 1.0);
    request = gait_hash_integer(request, options->up);
    for (size_t i = 0; i < cache->models.count; i++) {
        if (cache->models.items[i].request == request) return &cache->models.items[i];
    }
    bool added = gait_array_push(NULL, &cache->models, (gait_cached_model){.request = request});
    return added ? &cache->models.items[cache->models.count - 1] : NULL;
}

gait_asset *gait_model_cache_load(gait_model_cache *cache, gait_store *store, const char *path,
                                  const gait_model_options *options, gait_error *error)
{
    gait_cached_model *entry = entry_for(cache, path, options);
    if (!entry) {
        gait_fail_memory(error);
        return NULL;
    }
    gait_asset *asset = gait_store_find(store, entry->hash, path);
    if (asset && hash_stamps(asset->model, true) == entry->stamps) return asset;

    gait_model *model = gait_saves_load(&cache->saves, path, options, error);
    if (!model) return NULL;
    entry->hash = model->hash;
    entry->stamps = hash_stamps(model, false);
    return gait_store_adopt(store, model, error);
}

void gait_model_cache_learn(gait_model_cache *cache, const gait_model_cache *other)
{
    for (size_t i = 0; i < other->models.count; i++) {
        if (!gait_array_push(NULL, &cache->models, other->models.items[i])) return;
    }
}

void gait_model_cache_mark(const gait_model_cache *cache, gait_store *store)
{
    for (size_t i = 0; i < cache->models.count; i++) {
        gait_asset *asset = gait_store_find(store, cache->models.items[i].hash, NULL);
        if (asset) asset->marked = true;
    }
}

void gait_model_cache_free(gait_model_cache *cache)
{
    gait_array_free(NULL, &cache->models);
    gait_saves_free(&cache->saves);
}
