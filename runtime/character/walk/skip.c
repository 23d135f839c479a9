/* While a character slides on one face of the ground and along one face of a wall, or on only one
 * of them, or on neither, every substep has the same result. So one sweep can stand for all the
 * substeps up to the edge of either face, or up to the next hit. The move ends where they would
 * have taken it, give or take the mover's tolerances.
 *
 *     seen from above         __________________ wall
 *                            o------------------o.
 *                          /         skip          ` .
 *                        /  skip                skip   ` o
 *                      o
 */
#include "character/walk/skip.h"

/* In radii. A longer sweep would have to gather too many surfaces at once. */
static const double LONGEST_SKIP = 4.0;

/* The largest `y` of a wall's normal. On a face that leans more, the three slides zigzag. */
static const double UPRIGHT = 1e-3;

/* In substeps. Faces that come closer together than this are walked, so that skipping ends. */
static const double SHORTEST_SKIP = 0.01;

/* ---- The faces that it is on ---- */

/* A box never skips along a wall, as it has to look for a lip each time that it hits one. */
static bool is_plain_wall(const gait_mover *mover, gait_vec3 normal)
{
    return fabs(normal.y) <= UPRIGHT && !gait_is_box(&mover->shape);
}

typedef struct {
    const gait_mover *mover;
    gait_move_progress *progress;
} face_search;

/* The point of the shape that is nearest a floor or a wall. */
static gait_vec3 nearest_part(const gait_local_shape *shape, gait_vec3 normal)
{
    if (!gait_is_box(shape)) return v3_along(shape->center, normal, -shape->radius);
    return v3_add(gait_local_box_center(shape),
                  gait_box_nearest_part(gait_local_box_half_extents(shape), normal));
}

static inline void find_face(void *user, const gait_surface *surface)
{
    face_search *search = user;
    const gait_mover *mover = search->mover;
    const gait_local_shape *shape = &mover->shape;
    gait_vec3 normal = surface->normal;
    double distance = v3_dot(normal, v3_sub(shape->center, surface->origin));
    if (fabs(fabs(distance) - gait_end_reach(shape, normal)) > mover->limits.contact) return;

    if (distance < 0.0) normal = v3_negate(normal);
    bool is_floor = normal.y >= mover->limits.min_up;
    bool is_wall = is_plain_wall(mover, normal) && v3_dot(normal, search->progress->substep) < 0.0;
    gait_vec3 point = nearest_part(shape, normal), offset = v3_sub(point, surface->origin);
    double gap = v3_dot(normal, offset);
    if (!(is_floor || is_wall) || gap > mover->limits.arrived) return;
    if (gait_triangle_outside(surface, offset)) return;

    gait_surface_hit *found = is_floor ? &search->progress->floor : &search->progress->wall;
    if (found->surface.slot && !gait_nearby_precedes(&mover->nearby, surface, &found->surface))
        return;
    found->closest = (gait_closest){point, normal, gap, .on_face = true};
    found->surface = *surface;
}

static void search_faces(gait_mover *mover, gait_move_progress *progress)
{
    progress->floor.surface.slot = progress->wall.surface.slot = 0;

    /* Only what the probe touches is sure to be visited. */
    gait_local_shape larger = mover->shape;
    larger.radius += mover->limits.arrived;
    if (gait_is_box(&larger)) larger.half_width += mover->limits.arrived;
    gait_nearby_visit(&mover->nearby, &larger, GAIT_ZERO, find_face,
                      &(face_search){mover, progress});
}

/* A face that is met low down may turn out to be a step, here or further along. */
static bool is_sure_wall(gait_walk *walk, const gait_move_progress *progress)
{
    const gait_surface_hit *wall = &progress->wall;
    if (!wall->surface.slot || v3_dot(wall->closest.normal, progress->substep) >= 0.0) return false;
    gait_step_context context = {.ground = walk->ground, .feet = gait_mover_feet(&walk->mover)};
    return !gait_is_low_from_ground(&walk->mover, &context, wall->closest.point);
}

/* Where one substep would lead. Either face may be NULL. */
static gait_vec3 way_of_substep(gait_vec3 substep, const gait_surface_hit *floor,
                                const gait_surface_hit *wall)
{
    gait_vec3 across = gait_level_part(substep);
    if (floor && wall) {
        gait_vec3 crease = v3_cross(wall->closest.normal, floor->closest.normal);
        return v3_scale(crease,
                        v3_dot(across, crease) / v3_length_squared(gait_level_part(crease)));
    }
    if (floor) {
        gait_vec3 normal = floor->closest.normal;
        return v3(across.x, -v3_dot(across, normal) / normal.y, across.z);
    }
    if (wall) {
        gait_vec3 normal = wall->closest.normal, out = gait_level_part(normal);
        return v3_along(substep, out, -v3_dot(substep, normal) / v3_length_squared(out));
    }
    return substep;
}

/* ---- Sliding. A line is the way of one substep, and the faces that give it that way. ---- */

typedef struct {
    gait_surface_hit *floor, *wall; /* either may be NULL */
    gait_vec3 way;
} line;

/* How many substeps take the contact to the edge of its face. */
static double room_on(const gait_surface_hit *face, gait_vec3 way)
{
    if (!face) return HUGE_VAL;
    return gait_triangle_exit(&face->surface, v3_sub(face->closest.point, face->surface.origin),
                              way);
}

/* Reports the faces as the substeps would have, and moves until `left` of them are left. Adding
 * them one by one gives the very bits that walking them does, in the air and on level ground. */
static void slide(gait_walk *walk, gait_move_progress *progress, const line *along, double left)
{
    gait_vec3 from = walk->mover.shape.center, to = from;
    double now = progress->left;
    for (int whole = (int)now; now > left; whole--) {
        double next = gait_max(whole, left);
        to = v3_along(to, along->way, now - next);
        now = next;
    }
    gait_vec3 moved = v3_sub(to, from);
    if (along->wall) {
        gait_walk_record(walk, along->wall, gait_level_part(progress->substep), NULL);
        along->wall->closest.point = v3_add(along->wall->closest.point, moved);
    }
    if (along->floor) {
        gait_closest *floor = &along->floor->closest;
        walk->ground = (gait_ground){v3_add(floor->point, moved), floor->normal,
                                     .slot = along->floor->surface.slot};
        gait_walk_record(walk, along->floor, GAIT_DOWN, &walk->ground);
        floor->point = walk->ground.point;
    }
    walk->mover.shape.center = to;
    progress->left = left;
}

/* The same, but the last substep looks for ground. False if that one has to be walked after all. */
static bool slide_and_fall(gait_walk *walk, gait_move_progress *progress, const line *along,
                           double left)
{
    slide(walk, progress, along, gait_min(left + 1.0, progress->left));
    double share = progress->left - left;
    if (!gait_walk_clear_substep(walk, v3_scale(progress->substep, share),
                                 v3_scale(along->way, share)))
        return false;
    progress->left = left;
    return true;
}

/* Whether another skip can start from a hit. */
static bool can_slide_on(const gait_walk *walk, const gait_closest *hit)
{
    bool is_floor = walk->ground.slot && hit->normal.y >= walk->mover.limits.min_up;
    return hit->on_face && (is_floor || is_plain_wall(&walk->mover, hit->normal));
}

/* Each place on the way is named by how many substeps are left there, so a later one is lower. */
static bool skip_along(gait_walk *walk, gait_move_progress *progress, const line *along)
{
    gait_mover *mover = &walk->mover;
    double now = progress->left;
    double off_floor = now - room_on(along->floor, along->way);
    double off_face = gait_max(off_floor, now - room_on(along->wall, along->way));
    double farthest = now - LONGEST_SKIP * mover->shape.radius / v3_length(along->way);

    /* The substep that crosses an edge starts on the face, so it goes the same way too. */
    double end = gait_max(gait_max(ceil(off_face) - 1.0, ceil(farthest)), 0.0);
    if (end >= now) return false;
    gait_surface_hit hit;
    bool stopped = gait_mover_sweep(mover, &mover->shape, v3_scale(along->way, now - end),
                                    GAIT_NO_DEEPER, &hit);
    if (stopped) {
        double at_hit = now - hit.t * (now - end);
        if (at_hit >= off_face && at_hit < now - SHORTEST_SKIP &&
            can_slide_on(walk, &hit.closest)) {
            slide(walk, progress, along, at_hit);
            if (!along->wall) progress->wall.surface.slot = 0;
            *(hit.closest.normal.y > UPRIGHT ? &progress->floor : &progress->wall) = hit;
            progress->knows_faces = true;
            return true;
        }
        end = ceil(at_hit);
        if (end >= now) return false;
    }
    if (!along->floor || end < off_floor)
        return slide_and_fall(walk, progress, along, end) && !stopped;
    slide(walk, progress, along, end);
    return !stopped;
}

/* Says what to gather and what to cull by, which only saves work. */
static void expect_line(gait_nearby *nearby, const line *along, double count)
{
    nearby->heading = v3_scale(along->way, count);
    if (along->wall) nearby->last_normal[0] = along->wall->closest.normal;
    if (along->floor) nearby->last_normal[1] = along->floor->closest.normal;
}

bool gait_skip(gait_walk *walk, gait_move_progress *progress)
{
    gait_vec3 substep = progress->substep;
    bool grounded = walk->ground.slot != 0;
    if (grounded && (walk->ground.on_edge || gait_is_rising(substep))) return false;
    if (!progress->knows_faces) search_faces(&walk->mover, progress);
    progress->knows_faces = false;
    if (grounded && !progress->floor.surface.slot) return false;

    line along = {.floor = grounded ? &progress->floor : NULL,
                  .wall = is_sure_wall(walk, progress) ? &progress->wall : NULL};
    along.way = way_of_substep(substep, along.floor, along.wall);
    expect_line(&walk->mover.nearby, &along, progress->left);
    bool floor_falls_away = grounded && along.way.y < substep.y - gait_ground_reach(&walk->mover);
    return !floor_falls_away && skip_along(walk, progress, &along);
}

bool gait_may_skip_after(const gait_walk *walk)
{
    int walls = 0;
    for (unsigned i = 0; i < walk->result.pending_count; i++) {
        const gait_pending_contact *hit = &walk->pending[i];
        if (hit->below) continue;
        if (++walls > 1 || !hit->on_face || !is_plain_wall(&walk->mover, hit->normal)) return false;
    }
    return true;
}
