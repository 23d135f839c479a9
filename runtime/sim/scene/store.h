/* What a scene keeps outside its arena: models and their collision meshes. They are big and never
 * change, so the scene only borrows them, and equal ones are shared. Re-simulating or reloading
 * therefore rebuilds nothing.
 *
 * A model is freed by gait_scene_collect once the scene has no use for it and no hold has it. Take
 * a hold (gait_scene_hold) with every copy of the arena that may be restored after a collection. */
#ifndef GAIT_SIM_SCENE_STORE_H
#define GAIT_SIM_SCENE_STORE_H

#include "import/load.h"
#include "sim/scene/query_log.h"

typedef struct gait_store gait_store;

/* A model in a store. To cache anything by it, use model->hash: its address may be reused. */
typedef struct gait_asset {
    gait_model *model;

    /* The store's own. */
    gait_mesh **meshes; /* by part; made when first asked for */
    struct gait_asset *next;
    size_t bytes, holds;
    double scale; /* with `up`, how its file was read */
    gait_up_axis up;
    bool marked;
} gait_asset;

#define GAIT_STORE_MAX_BYTES (UINT64_C(8) << 30)
#define GAIT_STORE_MAX_SHAPE_BYTES (UINT64_C(1) << 30) /* of models that come from no file */

/* NULL if there is no memory. */
gait_store *gait_store_create(void);
void gait_store_destroy(gait_store *store); /* accepts NULL; release its holds first */

/* Takes over `model`, even on failure. If the store has one with the same hash and path,
 * that one is returned and this one destroyed. */
gait_asset *gait_store_adopt(gait_store *store, gait_model *model, gait_error *error);

/* NULL if it has no model with this hash. */
gait_asset *gait_store_find(const gait_store *store, uint64_t hash);

/* The model of a file. It is read only if this path has not been loaded with this scale and up
 * axis, or one of its files has been touched since. `options` may be NULL. */
gait_asset *gait_store_load(gait_store *store, const char *path, const gait_model_options *options,
                            gait_error *error);

/* A part's triangles, with the model's origin added. */
const gait_mesh *gait_store_mesh(gait_store *store, gait_asset *asset, uint32_t part,
                                 gait_error *error);

size_t gait_store_bytes(const gait_store *store);
gait_query_log *gait_store_queries(gait_store *store);

/* Collecting is setting `marked` on each asset in use, and then one of these two, which clear it.
 */

typedef struct gait_hold gait_hold;

/* Keeps the marked assets until the hold is released. NULL if there is no memory. */
gait_hold *gait_store_hold_marked(gait_store *store);
void gait_store_free_unmarked(gait_store *store);

void gait_hold_release(gait_hold *hold); /* accepts NULL */

#endif
