#include "collision/mesh/search/lanes.h"
#include "collision/mesh/search/overlap.h"
#include "collision/shapes/geometry.h"

enum { STACK_SIZE = GAIT_MESH_MAX_DEPTH * GAIT_LANES };

typedef struct {
    v8 min, max;
    const char *tree;
    gait_mesh_ref *top;
} box_traversal;

GAIT_INLINE unsigned touching(const box_traversal *traversal, v8 min, v8 max)
{
    m8 x = m8_and(f8_at_most(min.x, traversal->max.x), f8_at_most(traversal->min.x, max.x));
    m8 y = m8_and(f8_at_most(min.y, traversal->max.y), f8_at_most(traversal->min.y, max.y));
    m8 z = m8_and(f8_at_most(min.z, traversal->max.z), f8_at_most(traversal->min.z, max.z));
    return m8_bits(m8_and(m8_and(x, y), z));
}

GAIT_INLINE unsigned touching_children(const box_traversal *traversal, const gait_mesh_node *node)
{
    return touching(traversal, v8_load(node->planes[0]), v8_load(node->planes[1]));
}

GAIT_INLINE void push_children(box_traversal *traversal, const gait_mesh_node *node, unsigned lanes)
{
    while (lanes) {
        *traversal->top = node->children[gait_take_lane(&lanes)];
        gait_prefetch(traversal->tree, *traversal->top++, sizeof(gait_mesh_leaf));
    }
}

/* The corners of the box are in three lanes, and include the margin. */
GAIT_INLINE box_traversal start_traversal(const gait_mesh *mesh, const gait_shortcut *shortcut,
                                          f8 min, f8 max, gait_mesh_ref *stack)
{
    box_traversal traversal = {v8_spread(min), v8_spread(max), mesh->tree, stack};
    for (unsigned i = 0; i < shortcut->depth; i++) {
        unsigned lane = shortcut->steps[i] % GAIT_LANES;
        const gait_mesh_node *node = gait_node_of(traversal.tree, shortcut->steps[i] - lane);
        push_children(&traversal, node, touching_children(&traversal, node) & ~(1u << lane));
    }
    *traversal.top++ = shortcut->end;
    return traversal;
}

/* Finds the next leaf with triangles whose bounds touch the box, and gives their lanes. */
GAIT_INLINE const gait_mesh_leaf *next_leaf(box_traversal *traversal, const gait_mesh_ref *stack,
                                            unsigned *lanes)
{
    while (traversal->top > stack) {
        gait_mesh_ref ref = *--traversal->top;
        while (!(ref & GAIT_REF_LEAF)) {
            const gait_mesh_node *node = gait_node_of(traversal->tree, ref);
            unsigned hits = touching_children(traversal, node);
            if (!hits) break;
            ref = node->children[gait_take_lane(&hits)];
            gait_prefetch(traversal->tree, ref, sizeof(gait_mesh_leaf));
            push_children(traversal, node, hits);
        }
        if (!(ref & GAIT_REF_LEAF)) continue;
        const gait_mesh_leaf *leaf = gait_leaf_of(traversal->tree, ref);
        t8 triangles = t8_load(leaf);
        *lanes = touching(traversal, t8_min(triangles), t8_max(triangles)) & gait_leaf_lanes(ref);
        if (*lanes) return leaf;
    }
    return NULL;
}

bool GAIT_KERNEL(gait_mesh_visit)(const gait_mesh *mesh, const gait_bounds *bounds,
                                  gait_triangle_visitor visit, void *user)
{
    gait_mesh_ref stack[STACK_SIZE];
    /* Clamping keeps a huge box finite, so that it misses the children that are not there. */
    f8 min = f8_max(f8_from(v3_sub(bounds->min, mesh->origin)), f8_all(-1e12f));
    f8 max = f8_min(f8_from(v3_sub(bounds->max, mesh->origin)), f8_all(1e12f));
    /* From the root, so that the order does not depend on where the box is. */
    box_traversal traversal =
        start_traversal(mesh, &(gait_shortcut){0}, f8_sub(min, f8_margin(f8_abs(min))),
                        f8_add(max, f8_margin(f8_abs(max))), stack);
    unsigned lanes;
    for (const gait_mesh_leaf *leaf; (leaf = next_leaf(&traversal, stack, &lanes));) {
        while (lanes) {
            unsigned lane = gait_take_lane(&lanes);
            gait_vec3 corners[3];
            gait_mesh_triangle(mesh, leaf, lane, corners);
            if (!visit(user, leaf->triangles[lane], corners)) return false;
        }
    }
    return true;
}

typedef struct {
    v8 center;
    gait_wide_capsule capsule;
} placed_capsule;

GAIT_INLINE placed_capsule place(const gait_mesh *mesh, const gait_capsule *capsule)
{
    gait_vec3 half_axis = v3_scale(v3_sub(capsule->b, capsule->a), 0.5);
    gait_vec3 center = v3_sub(v3_add(capsule->a, half_axis), mesh->origin);
    double size = mesh->extent + v3_largest(center) + v3_largest(half_axis) + capsule->radius;
    return (placed_capsule){
        v8_from(center),
        {v8_from(half_axis), f8_all((float)(capsule->radius + gait_float_margin(size)))}};
}

/* The lanes whose triangle's plane the capsule may reach. */
GAIT_INLINE unsigned near_plane(const gait_mesh_leaf *leaf, const placed_capsule *placed)
{
    t8 triangles = t8_relative(t8_load(leaf), placed->center);
    gait_wide_span span = gait_touching_span(triangles, &placed->capsule, t8_normal(triangles));
    f8 zero = f8_all(0.0f);
    return ~m8_bits(m8_or(f8_less(zero, span.low), f8_less(span.high, zero)));
}

bool GAIT_KERNEL(gait_mesh_touches)(const gait_mesh *mesh, const gait_capsule *capsule)
{
    gait_mesh_ref stack[STACK_SIZE];
    const gait_shortcut *shortcut = gait_shortcut_to(mesh, v3_sub(capsule->a, mesh->origin));
    f8 a = f8_from(v3_sub(capsule->a, mesh->origin)), b = f8_from(v3_sub(capsule->b, mesh->origin));
    f8 radius = f8_all((float)capsule->radius);
    f8 reach = f8_add(radius, f8_margin(f8_add(f8_max(f8_abs(a), f8_abs(b)), radius)));
    box_traversal traversal = start_traversal(mesh, shortcut, f8_sub(f8_min(a, b), reach),
                                              f8_add(f8_max(a, b), reach), stack);
    placed_capsule placed = place(mesh, capsule);
    unsigned lanes;
    for (const gait_mesh_leaf *leaf; (leaf = next_leaf(&traversal, stack, &lanes));) {
        lanes &= near_plane(leaf, &placed);
        while (lanes) {
            gait_vec3 corners[3];
            gait_mesh_triangle(mesh, leaf, gait_take_lane(&lanes), corners);
            if (gait_capsule_touches_triangle(capsule, corners)) return true;
        }
    }
    return false;
}
