/* Going through a mesh's tree along a line, nearest boxes first. */
#ifndef GAIT_COLLISION_MESH_DESCENT_H
#define GAIT_COLLISION_MESH_DESCENT_H

#include "collision/mesh_search.h"
#include "collision/probe.h"

typedef struct {
    gait_mesh_ref ref;
    float distance;
} gait_pending;

/* A box moving along one axis. */
typedef struct {
    f8 front, back, inverse; /* where its leading and trailing sides start */
    size_t near, far;        /* which floats of a node's planes they meet */
} gait_slab;

typedef struct {
    gait_slab x, y, z;
    float limit; /* lowered as hits are found */
    gait_pending *top;
} gait_descent;

GAIT_INLINE gait_slab gait_slab_make(size_t axis, double center, double half, double direction)
{
    float inverse = fabs(direction) > 1e-18 ? 1.0f / (float)direction : 1e18f;
    size_t backward = inverse < 0.0f;
    double ahead = copysign(half, (double)inverse);
    return (gait_slab){f8_all((float)(center + ahead)), f8_all((float)(center - ahead)),
                       f8_all(inverse), (3 * backward + axis) * GAIT_LANES,
                       (3 - 3 * backward + axis) * GAIT_LANES};
}

/* `center` is measured from the mesh's origin, and `half` includes the margin. */
GAIT_INLINE gait_descent gait_descent_start(gait_vec3 center, gait_vec3 half, gait_vec3 direction,
                                            double limit, gait_pending *stack)
{
    stack[0] = (gait_pending){0, 0.0f};
    return (gait_descent){gait_slab_make(0, center.x, half.x, direction.x),
                          gait_slab_make(1, center.y, half.y, direction.y),
                          gait_slab_make(2, center.z, half.z, direction.z), (float)limit,
                          stack + 1};
}

GAIT_INLINE f8 gait_slab_enter(const gait_slab *slab, const float *planes)
{
    return f8_mul(f8_sub(f8_load(planes + slab->near), slab->front), slab->inverse);
}

GAIT_INLINE f8 gait_slab_leave(const gait_slab *slab, const float *planes)
{
    return f8_mul(f8_sub(f8_load(planes + slab->far), slab->back), slab->inverse);
}

/* When the moving box is within each of eight boxes, laid out as a node's planes are. */
GAIT_INLINE gait_wide_span gait_descent_span(const gait_descent *descent, const float *planes)
{
    f8 enter =
        f8_max(f8_max(gait_slab_enter(&descent->x, planes), gait_slab_enter(&descent->y, planes)),
               f8_max(gait_slab_enter(&descent->z, planes), f8_all(0.0f)));
    f8 leave =
        f8_min(f8_min(gait_slab_leave(&descent->x, planes), gait_slab_leave(&descent->y, planes)),
               f8_min(gait_slab_leave(&descent->z, planes), f8_all(descent->limit)));
    return (gait_wide_span){enter, leave};
}

/* Leaves the children in `hits` on the stack, farthest first, except the nearest. */
GAIT_INLINE gait_mesh_ref gait_descent_choose(gait_descent *descent, const gait_mesh_node *node,
                                              unsigned hits, f8 enter)
{
    unsigned lane = gait_take_lane(&hits);
    if (!hits) return node->children[lane];
    float distances[GAIT_LANES];
    f8_store(distances, enter);
    gait_pending *first = descent->top;
    gait_pending nearest = {node->children[lane], distances[lane]};
    while (hits) {
        lane = gait_take_lane(&hits);
        gait_pending other = {node->children[lane], distances[lane]};
        gait_pending *place = descent->top++;
        if (other.distance < nearest.distance) {
            *place = nearest;
            nearest = other;
            continue;
        }
        for (; place > first && place[-1].distance < other.distance; place--) *place = place[-1];
        *place = other;
    }
    return nearest.ref;
}

/* The next leaf that is within the limit, or 0. */
GAIT_INLINE gait_mesh_ref gait_descent_next(gait_descent *descent, const gait_mesh *mesh,
                                            const gait_pending *stack)
{
    while (descent->top > stack) {
        gait_pending pending = *--descent->top;
        if (pending.distance > descent->limit) continue;
        for (gait_mesh_ref ref = pending.ref;;) {
            if (ref & GAIT_REF_LEAF) return ref;
            const gait_mesh_node *node = &mesh->nodes[ref >> GAIT_REF_SHIFT];
            gait_wide_span span = gait_descent_span(descent, (const float *)node);
            unsigned hits = m8_bits(f8_at_most(span.low, span.high));
            if (!hits) break;
            ref = gait_descent_choose(descent, node, hits, span.low);
        }
    }
    return 0;
}

#endif
