#include "sim/scene/store.h"

#include "base/error.h"
#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 512 };

struct gait_store {
    gait_asset *buckets[BUCKETS]; /* by hash */
    size_t bytes, shape_bytes;
    size_t users; /* its owner, and each hold */
};

struct gait_hold {
    gait_store *store;
    size_t count;
    gait_asset *assets[];
};

/* The first asset if `asset` is NULL, and NULL after the last. */
static gait_asset *next_asset(const gait_store *store, const gait_asset *asset)
{
    if (asset && asset->next) return asset->next;
    for (size_t i = asset ? asset->model->hash % BUCKETS + 1 : 0; i < BUCKETS; i++) {
        if (store->buckets[i]) return store->buckets[i];
    }
    return NULL;
}

static const char *path_of(const gait_model *model)
{
    return model->file_count > 0 ? model->files[0].path : "";
}

static void free_asset(gait_store *store, gait_asset *asset)
{
    size_t bytes = gait_geometry_bytes(asset->geometry);
    store->bytes -= bytes;
    if (asset->model->file_count == 0) store->shape_bytes -= bytes;
    gait_geometry_release(asset->geometry);
    free(asset);
}

void gait_store_destroy(gait_store *store)
{
    if (!store || --store->users > 0) return;
    for (size_t i = 0; i < BUCKETS; i++) {
        for (gait_asset *asset = store->buckets[i], *next; asset; asset = next) {
            next = asset->next;
            free_asset(store, asset);
        }
    }
    free(store);
}

/* Takes over the caller's share of `geometry`, even on failure. */
static gait_asset *add_asset(gait_store *store, gait_geometry *geometry, gait_error *error)
{
    gait_asset *asset = malloc(sizeof *asset);
    if (!asset) {
        gait_geometry_release(geometry);
        gait_fail_memory(error);
        return NULL;
    }
    const gait_model *model = gait_geometry_model(geometry);
    gait_asset **bucket = &store->buckets[model->hash % BUCKETS];
    *asset = (gait_asset){.model = model, .geometry = geometry, .next = *bucket};
    *bucket = asset;
    store->bytes += gait_geometry_bytes(geometry);
    if (model->file_count == 0) store->shape_bytes += gait_geometry_bytes(geometry);
    return asset;
}

gait_store *gait_store_create(const gait_store *beside)
{
    gait_store *store = calloc(1, sizeof *store);
    if (!store) return NULL;
    store->users = 1;
    for (const gait_asset *asset = beside ? next_asset(beside, NULL) : NULL; asset;
         asset = next_asset(beside, asset)) {
        if (add_asset(store, gait_geometry_share(asset->geometry), NULL)) continue;
        gait_store_destroy(store);
        return NULL;
    }
    return store;
}

static bool has_room(const gait_store *store, const gait_model *model, gait_error *error)
{
    bool is_shape = model->file_count == 0;
    uint64_t limit = is_shape ? GAIT_STORE_MAX_SHAPE_BYTES : GAIT_STORE_MAX_BYTES;
    if ((uint64_t)(is_shape ? store->shape_bytes : store->bytes) + model->bytes <= limit)
        return true;
    return gait_fail(error, GAIT_ERROR_LIMIT, "the world's %s would take more than %d GB",
                     is_shape ? "meshes" : "models", (int)(limit >> 30));
}

gait_asset *gait_store_find(const gait_store *store, uint64_t hash, const char *path)
{
    for (gait_asset *asset = store->buckets[hash % BUCKETS]; asset; asset = asset->next) {
        if (asset->model->hash == hash && (!path || strcmp(path_of(asset->model), path) == 0))
            return asset;
    }
    return NULL;
}

gait_asset *gait_store_find_geometry(const gait_store *store, uint64_t hash)
{
    gait_asset *asset = next_asset(store, NULL);
    while (asset && gait_geometry_hash(asset->geometry) != hash) asset = next_asset(store, asset);
    return asset;
}

gait_asset *gait_store_adopt(gait_store *store, gait_model *model, gait_error *error)
{
    gait_asset *equal = gait_store_find(store, model->hash, path_of(model));
    if (equal || !has_room(store, model, error)) {
        gait_model_destroy(model);
        return equal;
    }
    gait_geometry *geometry = gait_geometry_create(model, error);
    return geometry ? add_asset(store, geometry, error) : NULL;
}

size_t gait_store_bytes(const gait_store *store)
{
    return store->bytes;
}

gait_hold *gait_store_hold_marked(gait_store *store)
{
    size_t count = 0;
    gait_asset *asset;
    for (asset = next_asset(store, NULL); asset; asset = next_asset(store, asset))
        count += asset->marked;
    gait_hold *hold = calloc(1, sizeof *hold + count * sizeof(gait_asset *));
    for (asset = next_asset(store, NULL); asset; asset = next_asset(store, asset)) {
        if (hold && asset->marked) {
            hold->assets[hold->count++] = asset;
            asset->holds++;
        }
        asset->marked = false;
    }
    if (!hold) return NULL;
    hold->store = store;
    store->users++;
    return hold;
}

void gait_store_free_unmarked(gait_store *store)
{
    for (size_t i = 0; i < BUCKETS; i++) {
        for (gait_asset **link = &store->buckets[i]; *link;) {
            gait_asset *asset = *link;
            if (asset->marked || asset->holds > 0) {
                asset->marked = false;
                link = &asset->next;
            } else {
                *link = asset->next;
                free_asset(store, asset);
            }
        }
    }
}

size_t gait_hold_mark(const gait_hold *hold)
{
    size_t bytes = 0;
    for (size_t i = 0; i < hold->count; i++) {
        gait_asset *asset = hold->assets[i];
        if (!asset->marked) bytes += gait_geometry_bytes(asset->geometry);
        asset->marked = true;
    }
    return bytes;
}

void gait_hold_clear_marks(const gait_hold *hold)
{
    for (size_t i = 0; i < hold->count; i++) hold->assets[i]->marked = false;
}

void gait_hold_release(gait_hold *hold)
{
    if (!hold) return;
    for (size_t i = 0; i < hold->count; i++) hold->assets[i]->holds--;
    gait_store_destroy(hold->store);
    free(hold);
}
