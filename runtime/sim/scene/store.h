/* The geometry that a scene keeps outside its arena. It is big and never changes, so the scene
 * only borrows it, and equal models are kept once. Resimulating or reloading therefore rebuilds
 * nothing. A store belongs to one thread at a time, but its geometry may be in other stores too.
 *
 * A model is dropped by gait_scene_collect once the scene has no use for it and no hold has it.
 * Take a hold (gait_scene_hold) with every copy of the arena that may be restored. */
#ifndef GAIT_SIM_SCENE_STORE_H
#define GAIT_SIM_SCENE_STORE_H

#include "sim/scene/geometry.h"

typedef struct gait_store gait_store;

/* A model in a store. To cache anything by it, use model->hash: its address may be reused. */
typedef struct gait_asset {
    const gait_model *model;
    gait_geometry *geometry;

    /* The store's own. */
    struct gait_asset *next;
    size_t holds;
    bool marked;
} gait_asset;

#define GAIT_STORE_MAX_BYTES (UINT64_C(8) << 30)
#define GAIT_STORE_MAX_SHAPE_BYTES (UINT64_C(1) << 30) /* of models that come from no file */

/* It starts with the geometry of `beside`, which may be NULL, and which no other thread may be
 * using during this call. NULL if there is no memory. */
gait_store *gait_store_create(const gait_store *beside);

/* Accepts NULL. The memory goes once its last hold has been released. */
void gait_store_destroy(gait_store *store);

/* Takes over `model`, even on failure. If the store has one with the same hash and path,
 * that one is returned and this one destroyed. */
gait_asset *gait_store_adopt(gait_store *store, gait_model *model, gait_error *error);

/* The model with this hash that was read from `path`, or from anywhere if that is NULL. NULL if
 * there is none. */
gait_asset *gait_store_find(const gait_store *store, uint64_t hash, const char *path);

/* Any model with this gait_geometry_hash, or NULL. */
gait_asset *gait_store_find_geometry(const gait_store *store, uint64_t hash);

size_t gait_store_bytes(const gait_store *store);

/* Collecting is setting `marked` on each asset in use, and then one of these two, which clear it.
 */
typedef struct gait_hold gait_hold;

/* Keeps the marked assets until the hold is released. NULL if there is no memory. */
gait_hold *gait_store_hold_marked(gait_store *store);
void gait_store_free_unmarked(gait_store *store);

/* Marks its assets, and returns the size of those that were not marked already. So marking several
 * holds in turn shows what each adds. Clear the marks of each afterwards. */
size_t gait_hold_mark(const gait_hold *hold);
void gait_hold_clear_marks(const gait_hold *hold);

void gait_hold_release(gait_hold *hold); /* accepts NULL */

#endif
