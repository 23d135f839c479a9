/* A mesh's nodes and leaves as the searches read them: eight boxes or triangles at a time. */
#ifndef GAIT_COLLISION_MESH_SEARCH_LANES_H
#define GAIT_COLLISION_MESH_SEARCH_LANES_H

#include "collision/mesh/bvh.h"
#include "collision/simd/simd.h"

/* More than a few float operations can be off by, on numbers up to `size`. */
GAIT_INLINE double gait_float_margin(double size)
{
    return size * 0x1p-20 + 1e-6;
}

GAIT_INLINE f8 f8_margin(f8 size)
{
    return f8_add(f8_mul(size, f8_all(0x1p-20f)), f8_all(1e-6f));
}

GAIT_INLINE f8 f8_from(gait_vec3 v)
{
    return f8_three(v.x, v.y, v.z);
}

GAIT_INLINE v8 v8_spread(f8 three)
{
    return (v8){f8_spread(three, 0), f8_spread(three, 1), f8_spread(three, 2)};
}

GAIT_INLINE v8 v8_from(gait_vec3 v)
{
    return v8_spread(f8_from(v));
}

GAIT_INLINE v8 v8_min(v8 a, v8 b)
{
    return (v8){f8_min(a.x, b.x), f8_min(a.y, b.y), f8_min(a.z, b.z)};
}

GAIT_INLINE v8 v8_max(v8 a, v8 b)
{
    return (v8){f8_max(a.x, b.x), f8_max(a.y, b.y), f8_max(a.z, b.z)};
}

GAIT_INLINE const gait_mesh_node *gait_node_of(const char *tree, gait_mesh_ref ref)
{
    return (const void *)(tree + 2 * (size_t)ref);
}

GAIT_INLINE const gait_mesh_leaf *gait_leaf_of(const char *tree, gait_mesh_ref ref)
{
    return (const void *)(tree + 2 * (size_t)(ref & ~UINT32_C(15)));
}

/* Asks for a node or a leaf from memory, without waiting to learn which it is. */
GAIT_INLINE void gait_prefetch(const char *tree, gait_mesh_ref ref, size_t bytes)
{
    for (size_t i = 0; i < bytes; i += GAIT_CACHE_LINE)
        __builtin_prefetch(tree + 2 * (size_t)ref + i);
}

/* `point` is measured from the mesh's origin. Outside the grid it gets some way or other. */
GAIT_INLINE const gait_shortcut *gait_shortcut_to(const gait_mesh *mesh, gait_vec3 point)
{
    const gait_mesh_shortcuts *grid = &mesh->shortcuts;
    gait_vec3 at = v3_scale(v3_sub(point, grid->corner), grid->per_metre);
    size_t row = (size_t)(int64_t)at.y * grid->rows + (size_t)(int64_t)at.z;
    size_t cell = row * grid->columns + (size_t)(int64_t)at.x;
    const gait_shortcut *found = &grid->cells[cell < grid->count ? cell : 0];
    gait_prefetch(mesh->tree, found->end, sizeof(gait_mesh_node));
    return found;
}

/* A bit for each triangle of the leaf. */
GAIT_INLINE unsigned gait_leaf_lanes(gait_mesh_ref ref)
{
    return (2u << (ref & (GAIT_LANES - 1))) - 1;
}

/* Eight triangles. */
typedef struct {
    v8 a, b, c;
} t8;

GAIT_INLINE t8 t8_load(const gait_mesh_leaf *leaf)
{
    return (t8){v8_load(leaf->corners[0]), v8_load(leaf->corners[1]), v8_load(leaf->corners[2])};
}

GAIT_INLINE t8 t8_relative(t8 t, v8 origin)
{
    return (t8){v8_sub(t.a, origin), v8_sub(t.b, origin), v8_sub(t.c, origin)};
}

GAIT_INLINE v8 t8_min(t8 t)
{
    return v8_min(v8_min(t.a, t.b), t.c);
}

GAIT_INLINE v8 t8_max(t8 t)
{
    return v8_max(v8_max(t.a, t.b), t.c);
}

GAIT_INLINE v8 t8_normal(t8 t)
{
    return v8_cross(v8_sub(t.b, t.a), v8_sub(t.c, t.a));
}

/* A capsule with its centre at zero, and the margin in its radius. */
typedef struct {
    v8 half_axis;
    f8 radius;
} gait_wide_capsule;

typedef struct {
    f8 low, high;
} gait_wide_span;

/* Where along `axis` the capsule's centre must be to touch each triangle. This holds for any axis,
 * so it does no harm if the axis was computed badly. */
GAIT_INLINE gait_wide_span gait_touching_span(t8 t, const gait_wide_capsule *capsule, v8 axis)
{
    f8 a = v8_dot(axis, t.a), b = v8_dot(axis, t.b), c = v8_dot(axis, t.c);
    f8 length = f8_sqrt(f8_add(v8_dot(axis, axis), f8_all(1e-30f)));
    f8 reach = f8_add(f8_abs(v8_dot(axis, capsule->half_axis)), f8_mul(capsule->radius, length));
    return (gait_wide_span){f8_sub(f8_min(f8_min(a, b), c), reach),
                            f8_add(f8_max(f8_max(a, b), c), reach)};
}

#endif
