#include "character/overlap/depenetrate.h"
#include "character/overlap/escape.h"
#include "character/overlap/overlap.h"
#include "character/sweep/slide.h"

enum { MAX_PUSHES = 32 };

/* One that was put in a corner may back out of it however sharp it is, down to 2 degrees. */
static const double MIN_GAIN_IF_PLACED = 1e-3;

/* Farther than any move goes in one substep, in metres. */
static const double PROXY_SIZE = 1e5;

/* Slides out of one overlap after another. True if none is left. */
static bool push_out(gait_mover *mover, gait_overlap_choice choice, gait_overlap_rule rule,
                     double min_gain)
{
    gait_overlap overlap;
    for (int i = 0; i < MAX_PUSHES; i++) {
        if (!gait_search_overlaps(&mover->nearby, &mover->shape, mover->limits.deep, choice,
                                  &overlap)
                 .found) {
            return true;
        }
        gait_vec3 before = mover->shape.center;
        gait_slide_out(mover, overlap.closest.normal, -overlap.closest.gap, rule, min_gain);
        if (v3_distance(before, mover->shape.center) < mover->limits.graze) break;
    }
    return false;
}

/* Ground that has risen into it lifts it straight up, or it would creep down a sloping deck and off
 * the rim of a level one. */
static void rise_out_of_ground(gait_mover *mover)
{
    gait_overlap overlap;
    gait_surface_hit hit;
    if (!gait_find_overlap(&mover->nearby, &mover->shape, mover->limits.deep, &overlap)) return;
    gait_closest closest = overlap.closest;
    if (closest.normal.y < mover->limits.min_up) return;
    gait_vec3 way = v3(0.0, -closest.gap / closest.normal.y, 0.0);
    if (gait_advance(mover, way, GAIT_NO_DEEPER, &hit) || closest.on_face) return;

    /* A rim curves away, so that was too far. */
    gait_advance(mover, v3_negate(way), GAIT_NO_DEEPER, &hit);
}

/* At first, what it already overlaps stops only its axis, or the seams in that would turn it aside.
 * If that finds no room, one that was put there searches farther. The last try goes only as far as
 * it can without going deeper in anything. */
static bool leave(gait_mover *mover, gait_overlap_choice choice)
{
    const gait_character *character = mover->character;
    gait_vec3 from = mover->shape.center;
    if (push_out(mover, choice, GAIT_AXIS_ONLY, GAIT_MIN_GAIN)) return true;
    mover->shape.center = from;
    if (character->placed && !character->state.crushed) {
        if (push_out(mover, choice, GAIT_AXIS_ONLY, MIN_GAIN_IF_PLACED) &&
            v3_distance(from, mover->shape.center) <= character->state.height) {
            return true;
        }
        mover->shape.center = from;
        if (gait_escape(mover)) return true;
    }
    if (choice == GAIT_OVERLAP_FLOORS_FIRST)
        push_out(mover, GAIT_OVERLAP_FLOORS_ONLY, GAIT_AXIS_ONLY, GAIT_MIN_GAIN);
    return push_out(mover, choice, GAIT_NO_DEEPER, GAIT_MIN_GAIN);
}

static void omit_characters(gait_mover *mover, bool omit)
{
    mover->nearby.omit.characters = omit;
    gait_nearby_forget(&mover->nearby);
}

bool gait_leave_obstacles(gait_mover *mover)
{
    gait_character *character = mover->character;
    gait_overlap overlap;
    omit_characters(mover, true);
    gait_overlap_result first = gait_search_overlaps(
        &mover->nearby, &mover->shape, mover->limits.deep / 2.0, GAIT_OVERLAP_ANY, &overlap);
    bool buried = first.pierced || gait_find_enclosure(&mover->nearby, &mover->shape).slot;
    bool left = true;
    if (buried) {
        /* Something that has closed on it over several ticks must not spit it out the far side. */
        left = !character->state.crushed && gait_escape(mover);
    } else if (first.found) {
        gait_vec3 from = mover->shape.center;
        if (!character->placed) rise_out_of_ground(mover);
        left = leave(mover, GAIT_OVERLAP_FLOORS_FIRST);
        if (left && character->placed) gait_shorten_escape(mover, from);
    }
    character->may_overlap = buried || first.found;
    omit_characters(mover, false);
    return left;
}

/* Out of characters, with all else in the way. False if there is no room. */
static bool leave_characters(gait_mover *mover)
{
    gait_overlap overlap;
    double deep = mover->limits.deep;
    if (!gait_search_overlaps(&mover->nearby, &mover->shape, deep, GAIT_OVERLAP_CHARACTERS_ONLY,
                              &overlap)
             .found)
        return true;
    return leave(mover, GAIT_OVERLAP_CHARACTERS_ONLY);
}

void gait_depenetrate(gait_mover *mover)
{
    gait_character *character = mover->character;
    bool free = !character->may_overlap || gait_leave_obstacles(mover);
    character->state.crushed = !(free && leave_characters(mover));
    character->placed &= character->state.crushed;
}

static gait_proxy_plane proxy_for(const gait_local_shape *shape, const gait_overlap *overlap,
                                  uint32_t number)
{
    gait_vec3 normal = overlap->closest.normal;
    gait_vec3 end = v3_along(shape->center, GAIT_UP, normal.y < 0.0 ? shape->length : 0.0);
    gait_vec3 middle = v3_along(end, normal, -gait_end_reach(shape, normal));
    gait_vec3 first = v3_normalized(v3_cross(normal, fabs(normal.y) < 0.7 ? GAIT_UP : GAIT_RIGHT));
    gait_vec3 second = v3_cross(normal, first), base = v3_along(middle, second, -PROXY_SIZE);
    gait_vec3 corners[3] = {v3_along(base, first, -2.0 * PROXY_SIZE),
                            v3_along(base, first, 2.0 * PROXY_SIZE),
                            v3_along(middle, second, 2.0 * PROXY_SIZE)};
    /* A box's contact is the middle of all that it holds of the triangle. */
    gait_vec3 face = gait_is_box(shape) ? v3_along(middle, normal, -overlap->closest.gap)
                                        : overlap->closest.point;
    gait_proxy_plane proxy = {
        face, normal, {.slot = overlap->surface.slot, .index = UINT32_MAX - number}};
    gait_surface_set_triangle(&proxy.plane, corners);
    return proxy;
}

void gait_add_proxy_planes(gait_mover *mover)
{
    gait_nearby *nearby = &mover->nearby;
    if (!nearby->omit.slot)
        nearby->omit.slot = gait_find_enclosure(&mover->nearby, &mover->shape).slot;
    omit_characters(mover, true);
    gait_overlap overlap;
    while (nearby->omit.proxy_count < GAIT_MAX_PROXIES &&
           gait_find_overlap(&mover->nearby, &mover->shape, mover->limits.deep, &overlap) &&
           !overlap.surface.round) {
        uint8_t number = nearby->omit.proxy_count++;
        nearby->omit.proxies[number] = proxy_for(&mover->shape, &overlap, number);
        gait_nearby_forget(nearby);
    }
    omit_characters(mover, false);
}
