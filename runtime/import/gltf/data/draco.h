/* The Draco library, for C. An error from here is the cause alone. */
#ifndef GAIT_IMPORT_GLTF_DATA_DRACO_H
#define GAIT_IMPORT_GLTF_DATA_DRACO_H

#ifdef __cplusplus
extern "C" {
#endif

#include "import/gltf/data/array.h"

typedef struct gait_draco_mesh gait_draco_mesh;

/* NULL, with the error filled, if it is damaged or has more than `most_triangles`. */
gait_draco_mesh *gait_draco_decode(const uint8_t *bytes, size_t size, size_t most_triangles,
                                   gait_error *error);
void gait_draco_free(gait_draco_mesh *mesh); /* accepts NULL */

size_t gait_draco_corner_count(const gait_draco_mesh *mesh);
void gait_draco_copy_corners(const gait_draco_mesh *mesh, uint32_t *out);

size_t gait_draco_attribute_count(const gait_draco_mesh *mesh);
uint32_t gait_draco_attribute_id(const gait_draco_mesh *mesh, size_t index);

/* Fills the count, stride, component and width. False if the mesh has no such attribute. */
bool gait_draco_describe(const gait_draco_mesh *mesh, uint32_t attribute, gait_gltf_array *out);

/* For an attribute that is there. False if it lacks a vertex. */
bool gait_draco_copy(const gait_draco_mesh *mesh, uint32_t attribute, uint8_t *out);

#ifdef __cplusplus
}
#endif

#endif
