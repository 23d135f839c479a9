/* A point is low if it is no more than a step above where the character comes from. Four heights
 * can say so, and each is wrong somewhere:
 *
 *                                     point
 *     ground ----___                    o------------
 *                   ---__ feet          |  1  above the feet
 *                        -o-.___________|  2  above the ground at the ledge's base
 *                             ` - . _   :
 *               the ground's plane    ` :  3  above the plane of the ground stood on
 *
 *                        feet         point
 *                       /`o.            o
 *                      /  : ` .        /:\
 *     floor __________/___:____\______/_:_\____  4  above a floor that runs under both
 *
 * 1 makes a ledge seem higher uphill and lower downhill. 3 is right on any even slope, but not
 * where the slope levels out, as in the first picture. 2 is right there, but costs a sweep. On
 * rubble all three go wrong, because the character stands on one stone's tilted facet, and finds
 * another at the base. 4 looks through the stones. It costs most, so it is asked last. */
#include "character/walk/height.h"

/* Faces within 10 degrees of each other can be one floor. */
static const double SAME_FLOOR = 0.985;

enum { MAX_FLOORS = 16 };

/* ---- From the ground that it stands on ---- */

/* From the lower of where the feet are and where this substep began, or the height gained in
 * rolling onto one ledge would count toward the next. */
static bool is_low_over_feet(const gait_mover *mover, const gait_step_context *context,
                             gait_vec3 point)
{
    return point.y - gait_min(gait_mover_feet(mover).y, context->feet.y) <= gait_step_reach(mover);
}

/* Drops a small sphere just in front of the ledge, to find the ground at its base. */
static bool is_low_over_base(gait_mover *mover, gait_vec3 point)
{
    double skin = mover->limits.skin, reach = gait_step_reach(mover);
    gait_vec3 back = gait_level_part(v3_sub(mover->shape.center, point));
    double beyond = gait_max(v3_length(back) - mover->shape.radius, 0.0);
    gait_local_shape probe = {v3_along(point, v3_normalized(back), beyond + 2.0 * skin), 0.0, skin,
                              0.0};
    gait_surface_hit base;
    return gait_mover_sweep(mover, &probe, v3(0.0, -reach, 0.0), GAIT_NO_DEEPER, &base) &&
           base.closest.normal.y >= mover->limits.min_up &&
           gait_height_above(point, base.closest.point, base.closest.normal) <= reach;
}

/* On a face, its plane decides. Downhill that plane runs on below ground that levels out, and would
 * make a wall of a kerb at the bottom of a ramp, so the ledge's base gets a say too. */
static bool is_low_from_face(gait_mover *mover, const gait_step_context *context, gait_vec3 point)
{
    if (gait_height_above(point, context->ground.point, context->ground.normal) <=
        gait_step_reach(mover))
        return true;
    return is_low_over_feet(mover, context, point) && is_low_over_base(mover, point);
}

/* On an edge the feet hang below the tread, so the next stair may be more than a step above them.
 * It is then measured from the tread, if the character is really climbing that. */
static bool is_low_from_edge(const gait_mover *mover, const gait_step_context *context,
                             gait_vec3 point)
{
    const gait_ground *edge = &context->ground;
    if (is_low_over_feet(mover, context, point)) return true;

    /* Sliding off the edge, it no longer has the tread to step from. */
    double climbed = gait_height_above(gait_mover_feet(mover), context->feet, edge->normal);
    if (climbed < -mover->limits.contact) return false;

    /* A shallow tread earns no further step, or a wall of tiny ledges would be a ladder. */
    double depth = v3_dot(v3_sub(point, edge->point), edge->inward) + mover->limits.contact;
    double reach =
        depth >= mover->shape.radius / 2.0 ? gait_step_reach(mover) : mover->limits.skin / 2.0;
    return gait_height_above(point, edge->point, edge->normal) <= reach;
}

/* A face that it has just walked off still counts, so that a small gap before a step is no
 * obstacle. Once the feet are below that face's plane, the point must be low over them as well, or
 * a falling character would be lifted by more than a step. */
static bool is_low_after_leaving(gait_mover *mover, const gait_step_context *context,
                                 gait_vec3 point)
{
    const gait_ground *left = &context->ground;
    bool fallen = gait_height_above(gait_mover_feet(mover), left->point, left->normal) < 0.0;
    if (fallen && !is_low_over_feet(mover, context, point)) return false;
    return is_low_from_face(mover, context, point);
}

/* ---- Under rubble ---- */

/* The planes of the walkable faces that lie straight below a point, buried or not. */
typedef struct {
    const gait_mover *mover;
    gait_vec3 from;
    double least, most; /* the depths that count */
    size_t count;       /* may pass MAX_FLOORS */
    gait_vec3 points[MAX_FLOORS], normals[MAX_FLOORS];
} floor_search;

static inline void find_floor(void *user, const gait_surface *surface)
{
    floor_search *search = user;
    if (surface->round || surface->normal.y < search->mover->limits.min_up) return;
    double depth = gait_height_above(search->from, surface->origin, surface->normal);
    if (depth < search->least || depth > search->most) return;
    gait_vec3 point = v3_along(search->from, GAIT_DOWN, depth);
    if (gait_triangle_outside(surface, v3_sub(point, surface->origin))) return;
    if (search->count++ >= MAX_FLOORS) return;
    search->points[search->count - 1] = point;
    search->normals[search->count - 1] = surface->normal;
}

/* Of too many it keeps none, since which came first depends on the cache. */
static bool search_floors(gait_mover *mover, gait_vec3 from, double least, double most,
                          floor_search *search)
{
    search->mover = mover;
    search->from = from;
    search->least = least;
    search->most = most;
    search->count = 0;
    gait_local_shape line = {v3_along(from, GAIT_DOWN, most), most, mover->limits.skin, 0.0};
    gait_nearby_visit(&mover->nearby, &line, GAIT_ZERO, find_floor, search);
    return search->count > 0 && search->count <= MAX_FLOORS;
}

bool gait_is_low_over_floor(gait_mover *mover, gait_vec3 point)
{
    floor_search there, here;
    double contact = mover->limits.contact, reach = gait_step_reach(mover);

    /* On a slope the feet are above the ground: a capsule rests on its side, a box on a corner. */
    double min_up = mover->limits.min_up;
    double hover = gait_is_box(&mover->shape)
                       ? mover->shape.half_width * sqrt(2.0 - 2.0 * min_up * min_up) / min_up
                       : mover->shape.radius * (1.0 / min_up - 1.0);
    if (!search_floors(mover, point, contact, reach, &there) ||
        !search_floors(mover, gait_mover_feet(mover), -contact, reach + hover, &here)) {
        return false;
    }
    for (size_t i = 0; i < there.count; i++) {
        for (size_t j = 0; j < here.count; j++) {
            gait_vec3 near = here.points[j], normal = here.normals[j];
            if (v3_dot(there.normals[i], normal) >= SAME_FLOOR &&
                fabs(gait_height_above(there.points[i], near, normal)) <= mover->limits.skin) {
                return true;
            }
        }
    }
    return false;
}

/* ---- All together ---- */

bool gait_is_low_from_ground(gait_mover *mover, const gait_step_context *context, gait_vec3 point)
{
    const gait_ground *ground = &context->ground;
    if (ground->slot) {
        return ground->on_edge ? is_low_from_edge(mover, context, point)
                               : is_low_from_face(mover, context, point);
    }
    return ground->just_left ? is_low_after_leaving(mover, context, point)
                             : is_low_over_feet(mover, context, point);
}

bool gait_is_low(gait_mover *mover, const gait_step_context *context, gait_vec3 point)
{
    return gait_is_low_from_ground(mover, context, point) ||
           (context->ground.slot && gait_is_low_over_floor(mover, point));
}
