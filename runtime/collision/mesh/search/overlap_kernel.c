#include "collision/mesh/search/lanes.h"
#include "collision/mesh/search/overlap.h"
#include "collision/shapes/geometry.h"

/* Leaves are found a batch at a time, so that they are on their way from memory together. One more
 * node may add to a full batch, and so may each node of a path. */
enum { BATCH = 16, LEAF_ROOM = BATCH + (GAIT_MAX_PATH_DEPTH + 1) * GAIT_LANES };

/* What is still to be tested. */
typedef struct {
    gait_mesh_ref nodes[GAIT_MESH_MAX_DEPTH * GAIT_LANES], leaves[LEAF_ROOM];
} box_backlog;

typedef struct {
    v8 min, max;
    const char *tree;
    size_t node_count, leaf_count;
} box_search;

GAIT_INLINE void push_children(box_search *search, box_backlog *backlog, const gait_mesh_node *node,
                               unsigned except)
{
    unsigned lanes = gait_touching_children(node, search->min, search->max) & ~except;
    while (lanes) {
        gait_mesh_ref child = node->children[gait_take_lane(&lanes)];
        gait_prefetch_child(search->tree, child);
        /* It is written to both lists and counted in one, as a branch could not be predicted. */
        size_t is_leaf = child / GAIT_REF_LEAF % 2;
        backlog->nodes[search->node_count] = backlog->leaves[search->leaf_count] = child;
        search->leaf_count += is_leaf;
        search->node_count += 1 - is_leaf;
    }
}

/* Starts a search that looks no further than `reach` from `center` along any axis. `min` and `max`
 * are the corners of its box, measured from the mesh's origin and with the margin. */
GAIT_INLINE box_search start_search(box_backlog *backlog, const gait_mesh *mesh, gait_vec3 center,
                                    double reach, f8 min, f8 max)
{
    const gait_mesh_grid *grid = &mesh->grid;
    int64_t cell = gait_grid_cell(grid, center);
    box_search search = {v8_spread(min), v8_spread(max), mesh->tree, 0, 0};
    if (reach <= grid->reach) {
        push_children(&search, backlog, &grid->entries[cell], 0);
        return search;
    }
    const gait_mesh_path *path = &grid->paths[cell];
    gait_prefetch_node(gait_node_of(mesh->tree, path->end));
    for (unsigned i = 0; i < path->depth; i++) {
        unsigned lane = path->steps[i] % GAIT_LANES;
        push_children(&search, backlog, gait_node_of(mesh->tree, path->steps[i] - lane),
                      1u << lane);
    }
    backlog->nodes[search.node_count++] = path->end;
    return search;
}

/* False if there are no more leaves. */
GAIT_INLINE bool find_batch(box_search *search, box_backlog *backlog)
{
    while (search->node_count > 0 && search->leaf_count < BATCH) {
        gait_mesh_ref node = backlog->nodes[--search->node_count];
        push_children(search, backlog, gait_node_of(search->tree, node), 0);
    }
    return search->leaf_count > 0;
}

/* The lanes of a leaf's triangles whose bounds touch the box. */
GAIT_INLINE unsigned touching_triangles(const box_search *search, gait_mesh_ref ref)
{
    t8 t = t8_load(gait_leaf_of(search->tree, ref));
    return gait_touching_lanes(t8_min(t), t8_max(t), search->min, search->max) &
           gait_leaf_lanes(ref);
}

bool GAIT_KERNEL(gait_mesh_visit_leaves)(const gait_mesh *mesh, const gait_bounds *bounds,
                                         gait_leaf_visitor visit, void *user)
{
    /* Clamping keeps a huge box finite, so that it misses the children that are not there. */
    const gait_vec3 least = {-1e12, -1e12, -1e12}, most = {1e12, 1e12, 1e12};
    gait_bounds box = {v3_min(v3_max(bounds->min, least), most),
                       v3_max(v3_min(bounds->max, most), least)};
    f8 min = f8_from(v3_sub(box.min, mesh->origin)), max = f8_from(v3_sub(box.max, mesh->origin));
    box_backlog backlog;
    box_search search = start_search(
        &backlog, mesh, gait_bounds_center(box), v3_largest(gait_bounds_half_extents(box)),
        f8_sub(min, f8_margin(f8_abs(min))), f8_add(max, f8_margin(f8_abs(max))));
    for (; find_batch(&search, &backlog); search.leaf_count = 0) {
        for (size_t i = 0; i < search.leaf_count; i++) {
            unsigned lanes = touching_triangles(&search, backlog.leaves[i]);
            if (lanes && !visit(user, gait_leaf_of(search.tree, backlog.leaves[i]), lanes))
                return false;
        }
    }
    return true;
}

/* The lanes whose triangle the capsule is not apart from along `axis`. */
GAIT_INLINE unsigned not_separated(t8 t, const gait_wide_capsule *capsule, v8 axis)
{
    gait_wide_span span = gait_touching_span(t, capsule, axis);
    f8 zero = f8_all(0.0f);
    return ~m8_bits(m8_or(f8_less(zero, span.low), f8_less(span.high, zero)));
}

/* The point of each triangle's plane that is nearest to zero, if that is in the triangle.
 * Otherwise it is some other point of the triangle. */
GAIT_INLINE v8 nearest_on_face(t8 t)
{
    v8 ab = v8_sub(t.b, t.a), ac = v8_sub(t.c, t.a), normal = v8_rough_cross(ab, ac);
    v8 across = v8_rough_cross(normal, t.a);
    f8 zero = f8_all(0.0f), one = f8_all(1.0f), scale = f8_div(one, v8_rough_dot(normal, normal));
    f8 to_b = f8_clamp(f8_mul(f8_negate(v8_rough_dot(across, ac)), scale), zero, one);
    f8 to_c = f8_clamp(f8_mul(v8_rough_dot(across, ab), scale), zero, f8_sub(one, to_b));
    return v8_rough_along(v8_rough_along(t.a, ab, to_b), ac, to_c);
}

GAIT_INLINE unsigned within(v8 points, double distance)
{
    return m8_bits(f8_less(v8_rough_dot(points, points), f8_all((float)(distance * distance))));
}

/* Floats settle most triangles. A plane between one and the capsule rules it out, and any point of
 * it that is well within the radius of the capsule's middle proves a touch. */
GAIT_INLINE bool touches_leaf(const gait_mesh *mesh, const gait_capsule *capsule,
                              const gait_mesh_leaf *leaf, unsigned lanes)
{
    gait_vec3 half_axis = gait_capsule_half_axis(capsule);
    gait_vec3 center = v3_sub(gait_capsule_center(capsule), mesh->origin);
    double margin = gait_float_margin(mesh->extent + v3_largest(center) + v3_largest(half_axis) +
                                      capsule->radius);
    gait_wide_capsule outer = {v8_from(half_axis), f8_all((float)(capsule->radius + margin))};
    t8 t = t8_relative(t8_load(leaf), v8_from(center));
    lanes &= not_separated(t, &outer, t8_normal(t));
    if (!lanes) return false;

    double inner = gait_max(capsule->radius - 2.0 * margin, 0.0);
    if (lanes & within(nearest_on_face(t), inner)) return true;
    v8 on_edges = t8_nearest_on_edges(t);
    if (lanes & within(on_edges, inner)) return true;
    for (lanes &= not_separated(t, &outer, on_edges); lanes;) {
        gait_vec3 corners[3];
        gait_mesh_triangle(mesh, leaf, gait_take_lane(&lanes), corners);
        if (gait_capsule_touches_triangle(capsule, corners)) return true;
    }
    return false;
}

bool GAIT_KERNEL(gait_mesh_touches)(const gait_mesh *mesh, const gait_capsule *capsule)
{
    f8 a = f8_from(v3_sub(capsule->a, mesh->origin)), b = f8_from(v3_sub(capsule->b, mesh->origin));
    f8 radius = f8_all((float)capsule->radius);
    f8 outer = f8_add(radius, f8_margin(f8_add(f8_max(f8_abs(a), f8_abs(b)), radius)));
    double reach = v3_largest(gait_capsule_half_axis(capsule)) + capsule->radius;
    box_backlog backlog;
    box_search search = start_search(&backlog, mesh, gait_capsule_center(capsule), reach,
                                     f8_sub(f8_min(a, b), outer), f8_add(f8_max(a, b), outer));
    for (; find_batch(&search, &backlog); search.leaf_count = 0) {
        for (size_t i = 0; i < search.leaf_count; i++) {
            unsigned lanes = touching_triangles(&search, backlog.leaves[i]);
            const gait_mesh_leaf *leaf = gait_leaf_of(search.tree, backlog.leaves[i]);
            if (lanes && touches_leaf(mesh, capsule, leaf, lanes)) return true;
        }
    }
    return false;
}
