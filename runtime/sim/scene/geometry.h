/* A model with a collision mesh for each of its parts. Nothing in it changes once it is made, so
 * simulations on any threads can share it. It is freed with its last user. */
#ifndef GAIT_SIM_SCENE_GEOMETRY_H
#define GAIT_SIM_SCENE_GEOMETRY_H

#include "model/model.h"
#include <gait/world.h>

typedef struct gait_geometry gait_geometry;

/* Takes over `model`, even on failure. The caller is its first user. */
gait_geometry *gait_geometry_create(gait_model *model, gait_error *error);

/* Adds a user, and returns `geometry`. */
gait_geometry *gait_geometry_share(gait_geometry *geometry);
void gait_geometry_release(gait_geometry *geometry);

const gait_model *gait_geometry_model(const gait_geometry *geometry);

/* A part's triangles, with the model's origin added. */
const gait_mesh *gait_geometry_mesh(const gait_geometry *geometry, uint32_t part);

/* Equal for models that differ only in how they look; see gait_model_geometry_hash. */
uint64_t gait_geometry_hash(const gait_geometry *geometry);

size_t gait_geometry_bytes(const gait_geometry *geometry);

#endif
