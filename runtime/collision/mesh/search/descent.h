/* Going through a mesh's tree along a line, nearest box first.
 *
 * Testing a node gives a key for each child that the line meets: how far along it is, and which
 * child it is. The keys go on a stack, and the next child to visit is the one with the least key
 * among the top few nodes. Which that is cannot be predicted, so it is found with no branches. */
#ifndef GAIT_COLLISION_MESH_SEARCH_DESCENT_H
#define GAIT_COLLISION_MESH_SEARCH_DESCENT_H

#include "collision/mesh/search/lanes.h"

/* The next child is chosen from the top GAIT_WINDOW nodes. So a node is never further than that
 * above its parent, which limits the stack. It starts with a window of nodes that have no keys. */
enum { GAIT_WINDOW = 8, GAIT_DESCENT_STACK_SIZE = GAIT_WINDOW * (GAIT_MESH_MAX_DEPTH + 2) };

_Static_assert((int)GAIT_MAX_PATH_DEPTH < GAIT_WINDOW, "a path and its end fit in the window");
_Static_assert(GAIT_DESCENT_STACK_SIZE <= GAIT_KEY_NUMBER / GAIT_LANES, "a key can name any child");

typedef struct {
    k8 keys[GAIT_DESCENT_STACK_SIZE]; /* of the children that have not been visited */
    gait_mesh_ref children[GAIT_DESCENT_STACK_SIZE * GAIT_LANES]; /* by a key's number */
} gait_descent_stack;

/* A box moving along one axis. */
typedef struct {
    f8 inverse;       /* of its speed */
    f8 front, back;   /* where its leading and trailing sides start, times that */
    size_t near, far; /* which bytes of a node's planes they meet */
} gait_slab;

typedef struct {
    gait_slab x, y, z;
    f8 limit;
    k8 nearest;        /* the least key in each lane of the window */
    uint32_t last_key; /* the greatest within the limit */
    size_t count;      /* of nodes on the stack */
    const char *tree;
} gait_descent;

GAIT_INLINE gait_slab gait_slab_make(int axis, f8 inverse, f8 front, f8 back, unsigned backward)
{
    const size_t side = GAIT_LANES * sizeof(float);
    size_t near = (2 * (size_t)axis + (backward >> axis & 1)) * side;
    return (gait_slab){f8_spread(inverse, axis), f8_spread(front, axis), f8_spread(back, axis),
                       near, near ^ side};
}

/* Sets how far the search must still look. */
GAIT_INLINE void gait_descent_shorten(gait_descent *descent, double limit)
{
    float size = fabsf((float)limit); /* not -0 */
    descent->limit = f8_all(size);
    descent->last_key = gait_float_to_bits(size) | GAIT_KEY_NUMBER;
}

GAIT_INLINE gait_wide_span gait_slab_span(const gait_slab *slab, const void *planes)
{
    f8 near = f8_load((const void *)((const char *)planes + slab->near));
    f8 far = f8_load((const void *)((const char *)planes + slab->far));
    return (gait_wide_span){f8_rough_mul_sub(near, slab->inverse, slab->front),
                            f8_rough_mul_sub(far, slab->inverse, slab->back)};
}

/* When the moving box is within each of eight boxes, laid out as a node's planes are. */
GAIT_INLINE gait_wide_span gait_descent_span(const gait_descent *descent, const void *planes)
{
    gait_wide_span x = gait_slab_span(&descent->x, planes), y = gait_slab_span(&descent->y, planes);
    gait_wide_span z = gait_slab_span(&descent->z, planes);
    return (gait_wide_span){
        f8_later(f8_later(x.low, y.low), f8_later(z.low, f8_all(0.0f))),
        f8_sooner(f8_sooner(x.high, y.high), f8_sooner(z.high, descent->limit))};
}

/* A bit for each lane whose span is not empty. */
GAIT_INLINE unsigned gait_open_lanes(gait_wide_span when)
{
    return m8_bits(f8_at_most(when.low, when.high));
}

GAIT_INLINE k8 gait_descent_push(gait_descent *descent, gait_descent_stack *stack,
                                 const gait_mesh_node *node, gait_wide_span when)
{
    size_t first = descent->count * GAIT_LANES;
    memcpy(&stack->children[first], node->children, sizeof node->children);
    return stack->keys[descent->count++] = k8_make(when.low, when.high, (uint32_t)first);
}

/* The least key in each lane of the window. */
GAIT_INLINE k8 gait_descent_least(const gait_descent *descent, const gait_descent_stack *stack)
{
    const k8 *window = &stack->keys[descent->count - GAIT_WINDOW];
    k8 least = window[0];
    for (size_t i = 1; i < GAIT_WINDOW; i++) least = k8_min(least, window[i]);
    return least;
}

/* The same for the nodes that stay in the window when another is pushed, without the key that is
 * being taken. Reading them after that key is removed would have to wait for the write. */
GAIT_INLINE k8 gait_descent_staying(const gait_descent *descent, const gait_descent_stack *stack,
                                    k8 taken)
{
    const k8 *window = &stack->keys[descent->count - GAIT_WINDOW];
    k8 least = k8_without(window[1], taken);
    for (size_t i = 2; i < GAIT_WINDOW; i++) least = k8_min(least, k8_without(window[i], taken));
    return least;
}

/* Tests a node's children, and puts their keys on the stack. Returns those keys. */
GAIT_INLINE k8 gait_descent_visit(gait_descent *descent, gait_descent_stack *stack,
                                  const gait_mesh_node *node)
{
    gait_wide_span when = gait_descent_span(descent, node->planes);
    /* Seldom are more than two children met, so the first and last are fetched before their order
     * is known. If none is met, fetching any two costs less than a branch. */
    unsigned lanes = gait_open_lanes(when);
    int first = __builtin_ctz(lanes | 0x80), last = 31 ^ __builtin_clz(lanes | 1);
    gait_prefetch_child(descent->tree, node->children[first]);
    gait_prefetch_child(descent->tree, node->children[last]);
    return gait_descent_push(descent, stack, node, when);
}

/* Tests the nodes on the way to a path's end. The child that leads on is left out of each. */
GAIT_INLINE void gait_descent_follow(gait_descent *descent, gait_descent_stack *stack,
                                     const gait_mesh_path *path)
{
    /* Eight of these in a row close the span of one lane. */
    static const float CLOSING[2 * GAIT_LANES - 1] = {
        INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, -1.0f,
        INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY};
    for (size_t i = 0, depth = path->depth; i < depth; i++) {
        unsigned lane = path->steps[i] % GAIT_LANES;
        const gait_mesh_node *node = gait_node_of(descent->tree, path->steps[i] - lane);
        gait_wide_span when = gait_descent_span(descent, node->planes);
        when.high = f8_sooner(when.high, f8_load(&CLOSING[GAIT_LANES - 1] - lane));
        gait_descent_push(descent, stack, node, when);
    }
}

/* `center` is measured from the mesh's origin, and `half` includes the margin. */
GAIT_INLINE gait_descent gait_descent_aim(f8 center, f8 half, f8 direction)
{
    m8 backward = f8_less(direction, f8_all(0.0f));
    f8 nudge = f8_select(backward, f8_all(-1e-18f), f8_all(1e-18f));
    f8 inverse = f8_div(f8_all(1.0f), f8_add(direction, nudge));
    f8 ahead = f8_select(backward, f8_negate(half), half);
    f8 front = f8_mul(f8_add(center, ahead), inverse);
    f8 back = f8_mul(f8_sub(center, ahead), inverse);
    gait_descent descent;
    descent.x = gait_slab_make(0, inverse, front, back, m8_bits(backward));
    descent.y = gait_slab_make(1, inverse, front, back, m8_bits(backward));
    descent.z = gait_slab_make(2, inverse, front, back, m8_bits(backward));
    return descent;
}

/* Starts a search by a box that moves from `center`, in the mesh's frame. A short search starts at
 * an entry node, and a long one with a path. */
GAIT_INLINE gait_descent gait_descent_start(gait_descent_stack *stack, const gait_mesh *mesh,
                                            gait_vec3 center, gait_vec3 half_extents,
                                            gait_vec3 direction, double limit)
{
    const gait_mesh_grid *grid = &mesh->grid;
    const gait_mesh_path *path = NULL;
    const gait_mesh_node *first;
    double size = v3_largest(half_extents);
    if (size + 0.5 * limit <= grid->reach) {
        first = &grid->entries[gait_grid_cell(grid, v3_along(center, direction, 0.5 * limit))];
    } else {
        path = &grid->paths[gait_grid_cell(grid, center)];
        first = gait_node_of(mesh->tree, path->end);
    }
    gait_prefetch_node(first);

    f8 start = f8_from(v3_sub(center, mesh->origin));
    f8 furthest = f8_add(f8_abs(start), f8_all((float)(size + gait_min(limit, mesh->extent))));
    gait_descent descent = gait_descent_aim(
        start, f8_add(f8_from(half_extents), f8_margin(furthest)), f8_from(direction));
    descent.tree = mesh->tree;
    gait_descent_shorten(&descent, limit);
    /* Not all ones: the compiler would write those in halves, which are slow to read back whole. */
    for (size_t i = 0; i < GAIT_WINDOW; i++) stack->keys[i] = k8_all(INT32_MAX);
    descent.count = GAIT_WINDOW;
    if (path) gait_descent_follow(&descent, stack, path);
    k8 on_path = gait_descent_least(&descent, stack);
    descent.nearest = k8_min(on_path, gait_descent_visit(&descent, stack, first));
    return descent;
}

/* The next leaf that is within the limit, or 0. */
GAIT_INLINE gait_mesh_ref gait_descent_next(gait_descent *descent, gait_descent_stack *stack)
{
    for (;;) {
        k8 nearest = k8_least(descent->nearest);
        uint32_t key = k8_first(nearest);
        if (key > descent->last_key) {
            if (descent->count <= 2 * (size_t)GAIT_WINDOW) return 0;
            descent->count -= GAIT_WINDOW;
            descent->nearest = gait_descent_least(descent, stack);
            continue;
        }
        size_t number = key & GAIT_KEY_NUMBER;
        gait_mesh_ref ref = stack->children[number];
        k8 staying = gait_descent_staying(descent, stack, nearest);
        k8 *siblings = &stack->keys[number / GAIT_LANES];
        *siblings = k8_without(*siblings, nearest);
        if (ref & GAIT_REF_LEAF) {
            descent->nearest = gait_descent_least(descent, stack);
            return ref;
        }
        const gait_mesh_node *node = gait_node_of(descent->tree, ref);
        descent->nearest = k8_min(staying, gait_descent_visit(descent, stack, node));
    }
}

GAIT_INLINE void gait_store_slab(float to[2][GAIT_LANES], f8 min, f8 max)
{
    f8_store(to[0], min);
    f8_store(to[1], max);
}

/* When the moving box is within the bounds of each of a leaf's triangles. */
GAIT_INLINE gait_wide_span gait_descent_leaf_span(const gait_descent *descent, t8 triangles,
                                                  gait_mesh_ref ref)
{
    static const float LANES[GAIT_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    float planes[3][2][GAIT_LANES];
    v8 min = t8_min(triangles), max = t8_max(triangles);
    gait_store_slab(planes[0], min.x, max.x);
    gait_store_slab(planes[1], min.y, max.y);
    gait_store_slab(planes[2], min.z, max.z);
    gait_wide_span when = gait_descent_span(descent, planes);
    m8 used = f8_at_most(f8_load(LANES), f8_all((float)(ref % GAIT_LANES)));
    when.high = f8_select(used, when.high, f8_all(-1.0f));
    return when;
}

/* Cuts `when` down to the time in which something going at `speed` from zero is within `span`. */
GAIT_INLINE void gait_span_narrow(gait_wide_span *when, gait_wide_span span, f8 speed)
{
    f8 inverse = f8_div(f8_all(1.0f), speed);
    f8 low = f8_mul(span.low, inverse), high = f8_mul(span.high, inverse);
    m8 backward = f8_less(inverse, f8_all(0.0f));
    /* In this order, a NaN changes nothing. */
    when->low = f8_max(f8_select(backward, high, low), when->low);
    when->high = f8_min(f8_select(backward, low, high), when->high);
}

#endif
