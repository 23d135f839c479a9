#include "character/walk/top.h"

#include "character/geometry/planes.h"

/* How many tops above one bevel are tried, where the nearer are buried. */
enum { MAX_TOPS = 4 };

/* How many strides, of up to a quarter of the radius, lead up to a crest. */
enum { MAX_RISES = 16 };

static gait_closest nearest_to(const gait_surface *surface, gait_vec3 point)
{
    return gait_surface_closest(surface, &(gait_local_shape){.center = point});
}

/* ---- What rises from a point ----
 *
 * A small ball rests on the point. Whatever cuts into it, at a place that is steeply above the
 * point, rises from there. The highest such place is one stride further up.
 *
 *          .-.*         * the highest place
 *         (  /)
 *     _____`o'____      o the point
 */

static gait_local_shape probe_above(const gait_mover *mover, gait_vec3 point)
{
    double height = mover->shape.radius / 4.0;
    return (gait_local_shape){v3_along(point, GAIT_UP, height), 0.0, height, 0.0};
}

typedef struct {
    const gait_mover *mover;
    gait_vec3 foot;
    gait_local_shape probe;
    bool found;
    gait_closest closest;
    gait_surface surface;
} rise_search;

static inline void find_rise(void *user, const gait_surface *surface)
{
    rise_search *search = user;
    const gait_mover *mover = search->mover;
    double distance = v3_dot(surface->normal, v3_sub(search->probe.center, surface->origin));
    if (fabs(distance) >= search->probe.radius) return;
    gait_closest closest = gait_surface_closest(surface, &search->probe);
    if (closest.gap >= 0.0) return;

    gait_vec3 way = v3_sub(closest.point, search->foot);
    double length = v3_length(way), run = v3_length(gait_level_part(way));
    bool steep = length > mover->limits.contact && run < mover->limits.min_up * length;
    bool buried = closest.gap <= -search->probe.radius;
    if (!steep && !buried) return;
    if (search->found && !gait_nearby_beats(&mover->nearby, closest.point.y, surface,
                                            search->closest.point.y, &search->surface))
        return;
    search->found = true;
    search->closest = closest;
    search->surface = *surface;
}

static bool search_rises(gait_mover *mover, gait_vec3 foot, rise_search *search)
{
    search->mover = mover;
    search->foot = foot;
    search->probe = probe_above(mover, foot);
    search->found = false;
    gait_nearby_visit(&mover->nearby, &search->probe, GAIT_ZERO, find_rise, search);
    return search->found;
}

bool gait_is_exposed(gait_mover *mover, gait_vec3 point)
{
    rise_search rise;
    return !search_rises(mover, point, &rise);
}

bool gait_find_crest(gait_mover *mover, const gait_step_context *context,
                     const gait_surface *surface, gait_closest from, gait_top *top)
{
    rise_search rise = {.closest = from, .surface = *surface};
    for (int i = 0; i < MAX_RISES && gait_is_low(mover, context, rise.closest.point); i++) {
        if (search_rises(mover, rise.closest.point, &rise)) continue;
        if (!rise.closest.on_face) {
            *top = (gait_top){rise.closest.point, GAIT_UP, rise.surface.slot};
            return true;
        }

        /* Just under a crest that slopes, the way to it is mostly sideways. */
        rise.closest = nearest_to(&rise.surface, rise.probe.center);
    }
    return false;
}

/* ---- Walkable faces near a contact ---- */

typedef struct {
    const gait_mover *mover;
    const gait_closest *contact;
    double nearest, farthest; /* the distances that count */
    double min_rise;          /* the sine of how steeply above the contact a face must lie */
    bool found, leads_up;
    double score, distance;
    gait_vec3 point;
    gait_surface surface;
} face_search;

/* Along the face that was hit, a gentler way will do: it may be running across that face. */
static bool is_steeply_above(const face_search *search, const gait_closest *place)
{
    double tolerance = search->mover->limits.contact;
    gait_vec3 way = v3_sub(place->point, search->contact->point);
    bool same_face = fabs(v3_dot(way, search->contact->normal)) <= tolerance;
    double min_rise = same_face ? gait_min(search->min_rise, GAIT_LEAST_RISE) : search->min_rise;
    return way.y >= min_rise * place->gap - tolerance;
}

static inline void find_face(void *user, const gait_surface *surface)
{
    face_search *search = user;
    const gait_mover *mover = search->mover;
    const gait_closest *contact = search->contact;
    double off_plane = fabs(v3_dot(surface->normal, v3_sub(contact->point, surface->origin)));
    if (surface->normal.y < mover->limits.min_up || off_plane > search->farthest) return;
    gait_closest closest = nearest_to(surface, contact->point);
    if (closest.gap < search->nearest || closest.gap > search->farthest ||
        !is_steeply_above(search, &closest)) {
        return;
    }

    /* The contact is on the uphill side of this face's normal, yet still leans downhill. */
    search->leads_up |= v3_dot(gait_lean(contact->normal, surface->normal), contact->normal) <= 0.0;

    /* The nearest wins, and of those that share an edge, the one that best faces the character. */
    double score = gait_max(closest.gap / mover->limits.contact, 1.0) -
                   v3_dot(surface->normal, contact->normal);
    if (search->found &&
        !gait_nearby_beats(&mover->nearby, -score, surface, -search->score, &search->surface))
        return;
    search->found = true;
    search->score = score;
    search->distance = closest.gap;
    search->point = closest.point;
    search->surface = *surface;
}

static bool search_faces(gait_mover *mover, face_search *search)
{
    search->mover = mover;
    search->found = search->leads_up = false;
    gait_local_shape ball = {search->contact->point, .radius = search->farthest};
    gait_nearby_visit(&mover->nearby, &ball, GAIT_ZERO, find_face, search);
    return search->found;
}

gait_top gait_top_of_edge(gait_mover *mover, const gait_surface_hit *hit, bool *leads_up)
{
    face_search face;
    face.contact = &hit->closest;
    face.nearest = face.min_rise = 0.0;
    face.farthest = mover->limits.contact;
    bool found = search_faces(mover, &face);
    *leads_up = face.leads_up;
    return found ? (gait_top){hit->closest.point, face.surface.normal, face.surface.slot}
                 : (gait_top){hit->closest.point, GAIT_UP, hit->surface.slot};
}

/* How far from the contact a low top can be: the height that is still allowed, divided by how fast
 * the bevel gains height. height.c measures that height in several ways, and the longest counts. */
static double longest_bevel(const gait_mover *mover, const gait_step_context *context,
                            const gait_closest *contact, double min_rise)
{
    const gait_ground *stood = &context->ground;
    double reach = gait_step_reach(mover);
    double over_feet = reach - (contact->point.y - context->feet.y);
    double length = over_feet / gait_max(min_rise, GAIT_LEAST_RISE);
    if (stood->slot) {
        /* Over sloping ground, the bevel gains only by the angle between the two. */
        double over_ground = reach - gait_height_above(contact->point, stood->point, stood->normal);
        double sine = v3_length(v3_cross(contact->normal, stood->normal));
        double gain = gait_min(sine / stood->normal.y, min_rise);
        length = gait_max(length, over_ground / gait_max(gain, GAIT_LEAST_RISE));
    }

    /* A top that it has begun to climb stays in reach. */
    if (stood->on_edge) length = gait_max(length, v3_distance(contact->point, stood->point));
    return gait_min(length, reach / GAIT_LEAST_RISE) + mover->limits.contact;
}

bool gait_find_top_of_bevel(gait_mover *mover, const gait_step_context *context,
                            const gait_closest *contact, gait_top *top)
{
    double min_up = mover->limits.min_up;
    face_search face;
    face.contact = contact;
    face.min_rise = sqrt(1.0 - min_up * min_up);
    face.nearest = 0.0;
    face.farthest = longest_bevel(mover, context, contact, face.min_rise);
    for (int i = 0; i < MAX_TOPS && face.farthest > 0.0 && search_faces(mover, &face); i++) {
        if (gait_is_low(mover, context, face.point) && gait_is_exposed(mover, face.point)) {
            *top = (gait_top){face.point, face.surface.normal, face.surface.slot};
            return true;
        }
        face.nearest = face.distance + mover->limits.contact;
    }
    return false;
}

/* ---- Round things ---- */

gait_vec3 gait_top_of_round(const gait_mover *mover, const gait_surface_hit *hit)
{
    const gait_surface *round = &hit->surface;
    gait_vec3 center = v3_along(hit->closest.point, hit->closest.normal, -round->radius);
    double min_up = mover->limits.min_up;

    /* A post, unlike a log, is as high as its upper end. */
    gait_vec3 axis = round->edges[0];
    bool is_post = axis.y * axis.y > (1.0 - min_up * min_up) * v3_length_squared(axis);
    if (is_post) center = axis.y > 0.0 ? v3_add(round->origin, axis) : round->origin;

    double up = round->radius <= mover->shape.radius ? 1.0 : min_up;
    gait_vec3 out =
        v3_scale(v3_normalized(gait_level_part(hit->closest.normal)), sqrt(1.0 - up * up));
    return v3_along(center, v3(out.x, up, out.z), round->radius);
}
