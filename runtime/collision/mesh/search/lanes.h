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
    return f8_rough_mul_add(size, f8_all(0x1p-20f), f8_all(1e-6f));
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

/* The sum of the three parts' sizes, which is at least the length. */
GAIT_INLINE f8 v8_size(v8 v)
{
    return f8_add(f8_add(f8_abs(v.x), f8_abs(v.y)), f8_abs(v.z));
}

GAIT_INLINE const gait_mesh_node *gait_node_of(const char *tree, gait_mesh_ref ref)
{
    return (const void *)(tree + 2 * (size_t)ref);
}

GAIT_INLINE const gait_mesh_leaf *gait_leaf_of(const char *tree, gait_mesh_ref ref)
{
    return (const void *)(tree + 2 * (size_t)(ref & ~UINT32_C(15)));
}

/* The least corners of a node's children for side 0, and the greatest for side 1. */
GAIT_INLINE v8 gait_node_side(const gait_mesh_node *node, int side)
{
    return (v8){f8_load(node->planes[0][side]), f8_load(node->planes[1][side]),
                f8_load(node->planes[2][side])};
}

/* These two ask for memory that will soon be read. A node lies in four cache lines. */
GAIT_INLINE void gait_prefetch_node(const void *node)
{
    for (size_t i = 0; i < sizeof(gait_mesh_node); i += GAIT_CACHE_LINE)
        __builtin_prefetch((const char *)node + i);
}

/* A leaf has a fifth. There is no branch on which this is, as that could not be predicted. */
GAIT_INLINE void gait_prefetch_child(const char *tree, gait_mesh_ref ref)
{
    const char *child = tree + 2 * (size_t)ref;
    gait_prefetch_node(child);
    __builtin_prefetch(child + (size_t)(ref & GAIT_REF_LEAF) / GAIT_REF_LEAF * 4 * GAIT_CACHE_LINE);
}

GAIT_INLINE int64_t gait_grid_step(const gait_mesh_grid *grid, int axis, double cells)
{
    int64_t whole = (int64_t)cells < 0 ? 0 : (int64_t)cells;
    return (whole < grid->last[axis] ? whole : grid->last[axis]) * grid->stride[axis];
}

/* The number of the cell that is nearest to a point. */
GAIT_INLINE int64_t gait_grid_cell(const gait_mesh_grid *grid, gait_vec3 point)
{
    gait_vec3 at = v3_sub(point, grid->corner), scale = grid->cells_per_metre;
    return gait_grid_step(grid, 0, at.x * scale.x) + gait_grid_step(grid, 1, at.y * scale.y) +
           gait_grid_step(grid, 2, at.z * scale.z);
}

/* A bit for each of eight boxes that touches another. */
GAIT_INLINE unsigned gait_touching_lanes(v8 min, v8 max, v8 other_min, v8 other_max)
{
    m8 x = m8_and(f8_at_most(min.x, other_max.x), f8_at_most(other_min.x, max.x));
    m8 y = m8_and(f8_at_most(min.y, other_max.y), f8_at_most(other_min.y, max.y));
    m8 z = m8_and(f8_at_most(min.z, other_max.z), f8_at_most(other_min.z, max.z));
    return m8_bits(m8_and(m8_and(x, y), z));
}

GAIT_INLINE unsigned gait_touching_children(const gait_mesh_node *node, v8 min, v8 max)
{
    return gait_touching_lanes(gait_node_side(node, 0), gait_node_side(node, 1), min, max);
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
    return v8_rough_cross(v8_sub(t.b, t.a), v8_sub(t.c, t.a));
}

/* A capsule with its centre at zero, and the margin in its radius. */
typedef struct {
    v8 half_axis;
    f8 radius;
} gait_wide_capsule;

/* The point nearest to zero of each segment from `from` to `from + way`. */
GAIT_INLINE v8 v8_nearest_on_segment(v8 from, v8 way)
{
    f8 part = f8_div(f8_negate(v8_rough_dot(from, way)), v8_rough_dot(way, way));
    /* For a segment of no length that is NaN, which the clamp makes 0. */
    return v8_rough_along(from, way, f8_clamp(part, f8_all(0.0f), f8_all(1.0f)));
}

/* The point nearest to zero on the edges of each triangle. */
GAIT_INLINE v8 t8_nearest_on_edges(t8 t)
{
    v8 ab = v8_nearest_on_segment(t.a, v8_sub(t.b, t.a));
    v8 ac = v8_nearest_on_segment(t.a, v8_sub(t.c, t.a));
    v8 bc = v8_nearest_on_segment(t.b, v8_sub(t.c, t.b));
    f8 to_ab = v8_rough_dot(ab, ab), to_ac = v8_rough_dot(ac, ac), to_bc = v8_rough_dot(bc, bc);
    return v8_select(f8_less(to_bc, f8_min(to_ab, to_ac)), bc,
                     v8_select(f8_less(to_ac, to_ab), ac, ab));
}

typedef struct {
    f8 low, high;
} gait_wide_span;

/* The least and greatest products of `axis` with each triangle's corners. */
GAIT_INLINE gait_wide_span t8_span(t8 t, v8 axis)
{
    f8 a = v8_rough_dot(axis, t.a), b = v8_rough_dot(axis, t.b), c = v8_rough_dot(axis, t.c);
    return (gait_wide_span){f8_min(f8_min(a, b), c), f8_max(f8_max(a, b), c)};
}

GAIT_INLINE gait_wide_span gait_span_widened(gait_wide_span span, f8 by)
{
    return (gait_wide_span){f8_sub(span.low, by), f8_add(span.high, by)};
}

/* Where along `axis` the capsule's centre must be to touch each triangle. This holds for any axis,
 * so it does no harm if the axis was computed badly. */
GAIT_INLINE gait_wide_span gait_touching_span(t8 t, const gait_wide_capsule *capsule, v8 axis)
{
    f8 length = f8_sqrt(f8_add(v8_rough_dot(axis, axis), f8_all(1e-30f)));
    f8 along = f8_abs(v8_rough_dot(axis, capsule->half_axis));
    return gait_span_widened(t8_span(t, axis), f8_rough_mul_add(capsule->radius, length, along));
}

#endif
