/* Building a mesh's tree: triangles are split in two again and again, and the binary tree that
 * results is packed into wide nodes. */
#ifndef GAIT_COLLISION_MESH_BUILD_BUILDER_H
#define GAIT_COLLISION_MESH_BUILD_BUILDER_H

#include "base/memory/array.h"
#include "collision/mesh/bvh.h"

/* The greatest coordinates are kept negated, so that one minimum of eight lanes joins two boxes. */
typedef union {
    float lanes[GAIT_LANES];
    struct {
        float min[3];
        uint32_t triangle; /* plus GAIT_TRIANGLE_BIAS, in the box of one triangle */
        float negated_max[3];
        float unused;
    };
} gait_build_box;

/* A triangle's number goes through float operations with its box. This keeps it from being a
 * subnormal float, which processors are slow on. */
#define GAIT_TRIANGLE_BIAS UINT32_C(0x40000000)

static inline float gait_build_box_area(const gait_build_box *box)
{
    float x = box->min[0] + box->negated_max[0], y = box->min[1] + box->negated_max[1];
    float z = box->min[2] + box->negated_max[2];
    return x * y + y * z + z * x;
}

typedef struct {
    gait_build_box box;
    uint32_t first; /* of a leaf's triangles, or of two children side by side */
    uint32_t count; /* of a leaf's triangles; otherwise 0 */
} gait_split;

typedef struct {
    const gait_mesh_desc *desc;
    gait_vec3 origin;
    uint32_t triangle_count;
    uint64_t hash;                 /* of the triangles as they are stored, in the order given */
    gait_build_box *triangles;     /* sorted into leaves by the splitting */
    GAIT_ARRAY(gait_split) splits; /* the root first, and children after their parent */
} gait_mesh_builder;

/* The vertex at a corner, where each triangle has three corners. */
static inline size_t gait_desc_index(const gait_mesh_desc *desc, size_t corner)
{
    return desc->indices ? desc->indices[corner] : corner;
}

static inline gait_vec3 gait_desc_vertex(const gait_mesh_desc *desc, size_t vertex)
{
    if (desc->double_vertices) {
        const double *v = desc->double_vertices + 3 * vertex;
        return v3(v[0], v[1], v[2]);
    }
    return v3_from_floats(desc->vertices + 3 * vertex);
}

/* A triangle's corner as it is stored. */
static inline void gait_builder_corner(const gait_mesh_builder *builder, uint32_t triangle,
                                       int corner, float stored[3])
{
    size_t at = 3 * (size_t)triangle + (size_t)corner;
    const gait_mesh_desc *desc = builder->desc;
    gait_vec3 v = gait_desc_vertex(desc, gait_desc_index(desc, at));
    stored[0] = (float)(v.x - builder->origin.x);
    stored[1] = (float)(v.y - builder->origin.y);
    stored[2] = (float)(v.z - builder->origin.z);
}

#endif
