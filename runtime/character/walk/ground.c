/* ground.h settles a hit inside a walkable face. What is left is settled here:
 *
 *     met at a walkable angle, on an edge or a small round thing
 *         it is ground, unless it is the top of something too high to step onto
 *     met more steeply
 *         it is a step, if it has a low top and is not part of a cliff
 */
#include "character/walk/ground.h"

#include "character/geometry/planes.h"
#include "character/walk/box_step.h"
#include "character/walk/cliff.h"
#include "character/walk/top.h"

/* A contact this close to its face's normal (10 degrees) is as good as on the face. */
static const double SQUARE_ON = 0.985;

static bool is_ball_or_log(const gait_surface *surface)
{
    return surface->round && surface->radius > 0.0;
}

static gait_ground ground_on(gait_top top, const gait_closest *contact)
{
    return (gait_ground){
        top.point, top.normal, top.slot, .on_edge = v3_dot(contact->normal, top.normal) < SQUARE_ON,
        .inward = v3_negate(v3_normalized(gait_lean(contact->normal, top.normal)))};
}

/* ---- Met at a walkable angle ----
 *
 * A wide capsule meets even a kerb that is too high at a walkable angle, so the height still
 * matters, unless the character is landing on it. */

static bool can_stand_on_edge(gait_mover *mover, const gait_step_context *context,
                              const gait_surface_hit *hit, gait_ground *ground)
{
    bool leads_up;
    *ground = ground_on(gait_top_of_edge(mover, hit, &leads_up), &hit->closest);
    if (context->from_air || leads_up) return true;

    /* Most such edges are seams in the ground that it is on. */
    const gait_ground *stood = &context->ground;
    gait_vec3 point = hit->closest.point;
    bool is_flush =
        (stood->slot || stood->just_left) &&
        gait_height_above(point, stood->point, stood->normal) <= mover->limits.skin / 2.0;
    return is_flush || gait_is_low(mover, context, point);
}

static bool can_stand_on_round(gait_mover *mover, const gait_step_context *context,
                               const gait_surface_hit *hit, gait_ground *ground)
{
    gait_top top = {gait_top_of_round(mover, hit), GAIT_UP, hit->surface.slot};
    *ground = ground_on(top, &hit->closest);
    return context->from_air || context->ground.slot == top.slot ||
           gait_is_low(mover, context, top.point);
}

/* ---- Met steeply ---- */

/* An upright face that reaches above the head is no stone, so no floor need be sought under it. */
static bool is_tall_wall(const gait_mover *mover, const gait_surface_hit *hit)
{
    const gait_surface *face = &hit->surface;
    double top = face->origin.y + gait_max(gait_max(face->edges[0].y, face->edges[1].y), 0.0);
    return hit->closest.normal.y < GAIT_LEAST_RISE &&
           top > mover->shape.center.y + mover->shape.length + mover->limits.step;
}

/* For a top that lies above the contact. Until it is there, the character is on an edge. */
static bool find_top_above(gait_mover *mover, const gait_step_context *context,
                           const gait_surface_hit *hit, gait_ground *ground)
{
    const gait_surface *surface = &hit->surface;
    gait_top top;
    bool found;
    if (is_ball_or_log(surface)) {
        gait_closest crown = {.point = gait_top_of_round(mover, hit)};
        found = gait_find_crest(mover, context, surface, crown, &top);
    } else {
        /* A box has felt for the top of a bevel already, with its sole. */
        found = (!gait_is_box(&mover->shape) &&
                 gait_find_top_of_bevel(mover, context, &hit->closest, &top)) ||
                gait_find_crest(mover, context, surface, hit->closest, &top);
    }
    if (!found) return false;
    *ground = ground_on(top, &hit->closest);
    ground->on_edge = true;
    return true;
}

static bool find_capsule_step(gait_mover *mover, const gait_step_context *context,
                              const gait_surface_hit *hit, gait_ground *ground)
{
    if (is_ball_or_log(&hit->surface)) return find_top_above(mover, context, hit, ground);

    /* The top is no lower than the contact, so most walls end the search here. */
    gait_vec3 point = hit->closest.point;
    bool is_low = is_tall_wall(mover, hit) ? gait_is_low_from_ground(mover, context, point)
                                           : gait_is_low(mover, context, point);
    if (!is_low) return false;
    if (hit->closest.on_face || !gait_is_exposed(mover, point))
        return find_top_above(mover, context, hit, ground);
    bool leads_up;
    *ground = ground_on(gait_top_of_edge(mover, hit, &leads_up), &hit->closest);
    return true;
}

static bool find_step(gait_mover *mover, const gait_step_context *context,
                      const gait_surface_hit *hit, gait_ground *ground)
{
    if (!gait_is_box(&mover->shape)) return find_capsule_step(mover, context, hit, ground);
    gait_box_top top = gait_find_box_step(mover, context, hit, ground);
    if (top == GAIT_TOP_FOUND) return true;

    /* A crest that it rests on stays its ground, even where the sole feels something higher. */
    const gait_ground *stood = &context->ground;
    bool rests_on_it = stood->slot && stood->on_edge &&
                       v3_distance(stood->point, hit->closest.point) <= mover->limits.contact;
    return (top == GAIT_TOP_ASIDE || rests_on_it) && find_top_above(mover, context, hit, ground);
}

gait_hit_kind gait_classify_ledge(gait_mover *mover, const gait_step_context *context,
                                  const gait_surface_hit *hit, gait_ground *ground)
{
    if (hit->closest.normal.y >= mover->limits.min_up) {
        bool can_stand = is_ball_or_log(&hit->surface)
                             ? can_stand_on_round(mover, context, hit, ground)
                             : can_stand_on_edge(mover, context, hit, ground);
        return can_stand ? GAIT_HIT_GROUND : GAIT_HIT_WALL;
    }
    if (!context->may_step || !find_step(mover, context, hit, ground)) return GAIT_HIT_WALL;

    /* Every bump on a rough cliff is low over the one before, so being low is not enough. */
    bool on_cliff = gait_is_on_cliff(mover, &context->ground, ground, hit->closest.normal);
    return on_cliff ? GAIT_HIT_CLIFF : GAIT_HIT_STEP;
}

/* ---- Room overhead ---- */

/* A ceiling is within 60 degrees of level. */
static const double CEILING = 0.5;

typedef struct {
    gait_local_shape shape;
    double deep;
    bool found;
} ceiling_search;

static inline void find_ceiling(void *user, const gait_surface *surface)
{
    ceiling_search *search = user;
    if (!surface->round && surface->normal.y < CEILING) return;
    gait_closest closest = gait_surface_closest(surface, &search->shape);
    search->found |= closest.gap < -search->deep && closest.normal.y < -CEILING;
}

bool gait_is_under_ceiling(gait_mover *mover, gait_vec3 feet)
{
    ceiling_search search = {mover->shape, mover->limits.deep, false};
    search.shape.center = v3(feet.x, feet.y + mover->shape.radius, feet.z);
    gait_nearby_visit(&mover->nearby, &search.shape, GAIT_ZERO, find_ceiling, &search);
    return search.found;
}
