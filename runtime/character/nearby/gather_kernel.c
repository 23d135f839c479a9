#include "character/nearby/gather.h"
#include "collision/simd/doubles.h"

#ifdef GAIT_HAS_D4

/* gait_surface_set_triangle with a whole vector in each instruction, and with its bits. False if
 * the triangle may be too thin. */
GAIT_INLINE bool set_broad_triangle(gait_surface *surface, const gait_mesh_leaf *leaf,
                                    unsigned lane, d4 origin, d4 position)
{
    d4 corners[3];
    for (int i = 0; i < 3; i++) {
        const float(*axes)[GAIT_LANES] = leaf->corners[i];
        corners[i] =
            origin + d4_from_floats(axes[0][lane], axes[1][lane], axes[2][lane]) + position;
    }
    d4 first = corners[1] - corners[0], second = corners[2] - corners[0];
    d4 normal = d4_cross(first, second);
    double span_squared = d4_dot(normal, normal);
    d4 thin =
        d4_all(4.0 * GAIT_LENGTH_EPSILON * GAIT_LENGTH_EPSILON) * (first * first + second * second);
    if (d4_bits(d4_at_most(d4_all(span_squared), thin))) return false;

    /* Each store runs over into the next field, so they go in the order of the fields. */
    d4 flipped = d4_less(d4_all(normal[1]), d4_all(0.0));
    double span = sqrt(span_squared);
    d4_store(&surface->normal, d4_select(flipped, -normal, normal) * d4_all(1.0 / span));
    d4_store(&surface->origin, corners[0]);
    d4_store(&surface->edges[0], d4_select(flipped, second, first));
    d4_store(&surface->edges[1], d4_select(flipped, first, second));
    surface->span = span;
    surface->flipped = d4_bits(flipped) & 1;
    surface->round = surface->box = false;
    return true;
}

#endif

bool GAIT_KERNEL(gait_list_leaf)(void *user, const gait_mesh_leaf *leaf, unsigned lanes)
{
    const gait_leaf_listing *to = user;
    const gait_collider *collider = to->collider;
    gait_surface_list *list = to->list;
    uint32_t count = list->count + (uint32_t)__builtin_popcount(lanes);
    if (count > list->capacity) return false;
    gait_surface *surface = &list->items[list->count];
    list->count = count;
#ifdef GAIT_HAS_D4
    d4 origin = d4_from(collider->mesh->origin), position = d4_from(collider->position);
#endif
    for (; lanes; surface++) {
        unsigned lane = gait_take_lane(&lanes);
        surface->slot = collider->id.slot;
        surface->index = leaf->triangles[lane];
        surface->character = false;
#ifdef GAIT_HAS_D4
        if (set_broad_triangle(surface, leaf, lane, origin, position)) continue;
#endif
        gait_vec3 corners[3];
        gait_mesh_triangle(collider->mesh, leaf, lane, corners);
        for (int i = 0; i < 3; i++) corners[i] = v3_add(corners[i], collider->position);
        gait_surface_set_triangle(surface, corners);
    }
    return true;
}
