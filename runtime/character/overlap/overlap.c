#include "character/overlap/overlap.h"

typedef struct {
    const gait_nearby *nearby;
    const gait_local_shape *shape;
    double depth;
    gait_overlap_choice choice;
    bool found, pierced;
    double score;
    gait_overlap *deepest;
} overlap_search;

/* The shortest way out of one small triangle is often sideways, into the next. So a box leaves by
 * the face of the triangle that its deepest part has gone through. */
static void face_squarely(const gait_surface *triangle, const gait_local_shape *box,
                          gait_closest *closest)
{
    gait_vec3 offset = v3_sub(gait_local_box_center(box), triangle->origin),
              normal = triangle->normal;
    if (v3_dot(normal, offset) < 0.0) normal = v3_negate(normal);
    gait_vec3 half = gait_local_box_half_extents(box);
    gait_vec3 deepest = v3_add(offset, gait_box_nearest_part(half, normal));
    gait_local_shape through = {.center = v3_add(triangle->origin, v3_on_plane(deepest, normal))};
    if (gait_surface_closest(triangle, &through).gap > GAIT_LENGTH_EPSILON) return;
    *closest = (gait_closest){through.center, normal,
                              v3_dot(normal, offset) - v3_dot(v3_abs(normal), half), true,
                              closest->pierced};
}

/* A box is as deep in a seam as in the face that it crosses. The capsule within the box is not. */
static double seam_penalty(const gait_surface *surface, const gait_local_shape *box)
{
    gait_local_shape within = {box->center, box->length, box->radius, 0.0};
    return 1e-3 * gait_surface_closest(surface, &within).gap;
}

static inline void find_deepest(void *user, const gait_surface *surface)
{
    overlap_search *search = user;
    const gait_local_shape *shape = search->shape;
    if (search->choice == GAIT_OVERLAP_CHARACTERS_ONLY && !surface->character) return;
    double above = v3_dot(surface->normal, v3_sub(shape->center, surface->origin));
    if (!surface->round && above >= gait_end_reach(shape, surface->normal) - search->depth) return;
    gait_closest closest = gait_surface_closest(surface, shape);
    if (closest.gap >= -search->depth) return;
    if (gait_is_box(shape) && !surface->round) face_squarely(surface, shape, &closest);

    bool floor = closest.on_face && closest.normal.y >= search->nearby->character->min_up;
    search->pierced |= closest.pierced && !surface->round;
    if (search->choice == GAIT_OVERLAP_FLOORS_ONLY && !floor) return;
    double score =
        (search->choice == GAIT_OVERLAP_FLOORS_FIRST && floor ? shape->radius : 0.0) - closest.gap;
    if (gait_is_box(shape)) score -= seam_penalty(surface, shape);

    /* Of faces that the axis is in, one that it lies along says least about the way out. */
    if (closest.pierced) score += surface->normal.y * shape->radius;
    if (search->found && !gait_nearby_beats(search->nearby, score, surface, search->score,
                                            &search->deepest->surface))
        return;
    search->found = true;
    search->score = score;
    *search->deepest = (gait_overlap){closest, *surface};
}

gait_overlap_result gait_search_overlaps(gait_nearby *nearby, const gait_local_shape *shape,
                                         double depth, gait_overlap_choice choice,
                                         gait_overlap *deepest)
{
    overlap_search search = {nearby, shape, depth, choice, .deepest = deepest};
    gait_nearby_visit(nearby, shape, GAIT_ZERO, find_deepest, &search);
    return (gait_overlap_result){search.found, search.pierced};
}

gait_enclosure gait_find_enclosure(const gait_nearby *nearby, const gait_local_shape *shape)
{
    const gait_character *character = nearby->character;
    gait_vec3 middle = v3_along(shape->center, GAIT_UP, shape->length / 2.0);
    gait_enclosure found =
        gait_enclosure_at(character->world, gait_character_to_world(character, middle),
                          &character->base.filter, character->id);
    found.direction = gait_character_to_local(character, found.direction);
    return found;
}
