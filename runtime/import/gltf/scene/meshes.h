/* A glTF's meshes: the arrays of each primitive, found or decompressed once however often it is
 * placed. */
#ifndef GAIT_IMPORT_GLTF_SCENE_MESHES_H
#define GAIT_IMPORT_GLTF_SCENE_MESHES_H

#include "import/gltf/data/accessors.h"
#include "import/gltf/data/draco_streams.h"
#include "import/gltf/scene/materials.h"

/* Each set has four joints for a vertex. */
enum { GAIT_GLTF_JOINT_SETS = 3 };

typedef enum { GAIT_GLTF_TRIANGLES = 4, GAIT_GLTF_STRIP, GAIT_GLTF_FAN } gait_gltf_mode;

/* It has at least one triangle. Each array of its vertices is absent or as long as `positions`. The
 * values of the indices have not been checked. */
typedef struct {
    const json_t *json;
    const char *place;
    gait_gltf_mode mode;
    size_t triangle_count;
    gait_gltf_array indices, positions, normals, uvs, colors;
    gait_gltf_array joints[GAIT_GLTF_JOINT_SETS], weights[GAIT_GLTF_JOINT_SETS];
    gait_gltf_paint paint;
} gait_gltf_primitive;

typedef struct {
    gait_gltf_primitive *primitives; /* without points and lines */
    size_t primitive_count, triangle_count;
    bool has_vertices; /* if only those of points and lines */
} gait_gltf_mesh;

typedef struct {
    gait_gltf_accessors *accessors;
    gait_gltf_materials materials;
    gait_gltf_mesh *meshes;   /* with no primitives until they are asked for */
    gait_draco_stream *draco; /* for each buffer view, once a primitive needs one */
} gait_gltf_meshes;

bool gait_gltf_meshes_start(gait_gltf_accessors *accessors, gait_gltf_meshes *out);

/* For an index that is there. NULL, with the error filled, if the mesh is faulty. */
const gait_gltf_mesh *gait_gltf_mesh_at(gait_gltf_meshes *meshes, int64_t index);

#endif
