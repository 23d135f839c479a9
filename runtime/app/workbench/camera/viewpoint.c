#include "app/workbench/camera/viewpoint.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include "collision/world/collider.h"
#include "collision/world/world.h"
#include "game/frame.h"
#include "sim/scene/scene.h"

/* A player this far from a short trail, in metres, has respawned, and is no part of the story. */
static const double NEAR_TRAIL = 12.0;

/* The tangent of the angle from the camera's axis, past which a thing is at the picture's edge. */
static const double WIDEST_SLOPE = 0.75;

/* Hiding a tenth of the subject is worse than any choice of side, and than hiding half the trail.
 */
static const double SUBJECT_WEIGHT = 20.0, TRAIL_WEIGHT = 2.0;

enum { TRAIL_SIGHT_LINES = 24 };

gait_quat gait_orbit_rotation(const gait_orbit *orbit)
{
    return gait_quat_multiply(orbit->basis, gait_quat_euler(orbit->pitch, orbit->yaw, 0.0));
}

gait_vec3 gait_orbit_eye(const gait_orbit *orbit)
{
    return v3_along(orbit->pivot, gait_quat_rotate(gait_orbit_rotation(orbit), GAIT_FORWARD),
                    -orbit->distance);
}

typedef struct {
    gait_vec3 low, high;
} extent;

static extent including(extent bounds, gait_vec3 point)
{
    return (extent){v3_min(bounds.low, point), v3_max(bounds.high, point)};
}

static extent extent_of(gait_draw_trail trail)
{
    extent bounds = {trail.points[0].position, trail.points[0].position};
    for (size_t i = 1; i < trail.count; i++) bounds = including(bounds, trail.points[i].position);
    return bounds;
}

static gait_vec3 landing_of(gait_draw_trail trail)
{
    const gait_trail_point *last = &trail.points[trail.count - 1], *point = last;
    while (point > trail.points && point->grounded && point[-1].grounded) point--;
    return point > trail.points && !point->teleported ? point->position : last->position;
}

gait_subject gait_trail_subject(gait_game *game, gait_draw_trail trail)
{
    gait_subject subject = {0};
    gait_figure player = gait_game_figure(game, 0);
    bool is_near = true;
    if (trail.count > 0) {
        gait_vec3 up = gait_quat_rotate(player.basis, GAIT_UP);
        gait_subject_add_ball(&subject, v3_along(landing_of(trail), up, player.radius),
                              player.radius * 1.15);
        extent bounds = extent_of(trail);
        is_near = v3_distance(player.position, v3_lerp(bounds.low, bounds.high, 0.5)) <
                  gait_max(NEAR_TRAIL, v3_distance(bounds.low, bounds.high));
    }
    if (is_near) gait_subject_add_figure(&subject, &player);
    return subject;
}

typedef struct {
    const gait_scene *scene;
    gait_vec3 eye, right, up, forward;
} observer;

static observer observer_at(gait_game *game, const gait_orbit *orbit)
{
    gait_quat rotation = gait_orbit_rotation(orbit);
    return (observer){gait_game_scene(game), gait_orbit_eye(orbit),
                      gait_quat_rotate(rotation, GAIT_RIGHT), gait_quat_rotate(rotation, GAIT_UP),
                      gait_quat_rotate(rotation, GAIT_FORWARD)};
}

typedef struct {
    const gait_scene *scene;
    gait_sweep ray;
    double length;
} sight_line;

/* A query would go by what is solid. This goes by what is drawn: a tree that is only decoration
 * hides things, and glass, water and an invisible wall do not. */
static bool lets_sight_through(void *user, uint32_t slot)
{
    const sight_line *line = user;
    const gait_collider *collider = &line->scene->world->colliders.items[slot];
    const gait_appearance *look = &gait_scene_properties(line->scene, collider->id)->appearance;
    gait_impact impact;
    return !look->visible || collider->traits.trigger ||
           (look->has_color && look->color[3] < 1.0f) ||
           !gait_collider_sweep(line->scene->world, collider, &line->ray, line->length, &impact) ||
           (collider->traits.decoration && impact.distance == 0.0);
}

static bool sees(const observer *from, gait_vec3 point)
{
    gait_vec3 way = v3_sub(from->eye, point);
    if (!(v3_length(v3_on_plane(way, from->forward)) < -WIDEST_SLOPE * v3_dot(way, from->forward)))
        return false;
    sight_line line = {from->scene, {{point, point, 0.0}, v3_normalized(way)}, v3_length(way)};
    gait_probe probe =
        gait_probe_cast((gait_bounds){point, point}, line.ray.direction, line.length);
    return gait_tree_search(&from->scene->world->tree, &probe, lets_sight_through, &line);
}

/* By lines to the middle and the rim of each ball. Those start inside the capsule, so they do not
 * start in the floor or the wall that it touches. */
double gait_subject_in_sight(const gait_subject *subject, gait_game *game, const gait_orbit *from)
{
    static const double RIM[][2] = {{0, 0}, {0.8, 0}, {-0.8, 0}, {0, 0.8}, {0, -0.8}};
    observer eye = observer_at(game, from);
    size_t seen = 0, count = subject->count * GAIT_COUNT(RIM);
    for (size_t i = 0; i < count; i++) {
        const double *offset = RIM[i % GAIT_COUNT(RIM)];
        gait_vec3 outward = v3_along(v3_scale(eye.right, offset[0]), eye.up, offset[1]);
        size_t ball = i / GAIT_COUNT(RIM);
        seen +=
            sees(&eye, v3_along(subject->balls[ball].center, outward, subject->balls[ball].radius));
    }
    return count > 0 ? (double)seen / (double)count : 1.0;
}

static double trail_in_sight(gait_draw_trail trail, gait_game *game, const gait_orbit *from)
{
    observer eye = observer_at(game, from);
    gait_vec3 up = gait_quat_rotate(from->basis, GAIT_UP);
    int seen = 0;
    for (size_t i = 0; i < TRAIL_SIGHT_LINES; i++) {
        gait_vec3 feet = trail.points[i * (trail.count - 1) / (TRAIL_SIGHT_LINES - 1)].position;
        seen += sees(&eye, v3_along(feet, up, 0.2));
    }
    return (double)seen / TRAIL_SIGHT_LINES;
}

typedef struct {
    gait_game *game;
    gait_draw_trail trail;
    gait_subject subject;
    gait_orbit best;
    double best_score;
} search;

static void try_view(search *job, const gait_orbit *orbit, double cost)
{
    if (SUBJECT_WEIGHT + TRAIL_WEIGHT - cost <= job->best_score) return;
    double score = SUBJECT_WEIGHT * gait_subject_in_sight(&job->subject, job->game, orbit) - cost;
    if (score + TRAIL_WEIGHT <= job->best_score) return;
    score += TRAIL_WEIGHT * trail_in_sight(job->trail, job->game, orbit);
    if (score <= job->best_score) return;
    job->best = *orbit;
    job->best_score = score;
}

/* Each list is in order of preference. */
static void try_views_like(search *job, gait_orbit ideal, double cost)
{
    static const double TURNS[] = {0, 180, 25, -25, 155, 205, 60, -60, 120, 240, 90, -90};
    static const double PITCHES[] = {-20, -35, -55, -8, -80}, ZOOMS[] = {1.0, 0.65, 0.4, 0.25};
    for (size_t turn = 0; turn < GAIT_COUNT(TURNS); turn++) {
        for (size_t pitch = 0; pitch < GAIT_COUNT(PITCHES); pitch++) {
            for (size_t zoom = 0; zoom < GAIT_COUNT(ZOOMS); zoom++) {
                gait_orbit tried = ideal;
                tried.yaw += TURNS[turn];
                tried.pitch = PITCHES[pitch];
                tried.distance *= ZOOMS[zoom];
                try_view(job, &tried,
                         cost + 0.02 * (double)turn + 0.1 * (double)pitch + 0.2 * (double)zoom);
            }
        }
    }
}

static void fit(gait_orbit *orbit, extent bounds)
{
    orbit->pivot = v3_lerp(bounds.low, bounds.high, 0.5);
    orbit->distance = gait_max(v3_distance(bounds.low, bounds.high) * 1.05 + 4.5, 7.0);
}

/* The take-off of a fall that ends the trail well below it, or else NULL. */
static const gait_trail_point *take_off_of_fall(gait_draw_trail trail, const gait_figure *player)
{
    const gait_trail_point *last = &trail.points[trail.count - 1], *point = last;
    while (point > trail.points && !point->grounded && !point->teleported) point--;
    double drop =
        v3_dot(v3_sub(point->position, last->position), gait_quat_rotate(player->basis, GAIT_UP));
    return drop > player->height ? point : NULL;
}

gait_orbit gait_find_viewpoint(gait_game *game, gait_draw_trail trail, const gait_orbit *present)
{
    gait_figure player = gait_game_figure(game, 0);
    gait_trail_point here = {.position = player.position};
    if (trail.count == 0) trail = (gait_draw_trail){.points = &here, .count = 1};
    search job = {game, trail, gait_trail_subject(game, trail), .best_score = -HUGE_VAL};

    /* The run goes from left to right, as the timeline does. */
    gait_vec3 travel =
        gait_quat_rotate(gait_quat_inverse(player.basis),
                         v3_sub(trail.points[trail.count - 1].position, trail.points[0].position));
    bool travelled = v3_length(v3_on_plane(travel, GAIT_UP)) > 0.5;
    gait_orbit ideal = {.basis = player.basis,
                        .yaw = travelled ? gait_degrees(atan2(-travel.z, travel.x))
                                         : player.yaw + 60.0};
    if (present) ideal.yaw = present->yaw;

    /* Indoors, the whole trail may be too much, and then the subject alone will do. */
    extent whole = extent_of(trail),
           close = {job.subject.balls[0].center, job.subject.balls[0].center};
    for (size_t i = 0; i < job.subject.count; i++) {
        whole = including(whole, job.subject.balls[i].center);
        close = including(close, job.subject.balls[i].center);
    }
    fit(&ideal, whole);
    job.best = ideal;
    try_views_like(&job, ideal, 0.0);
    fit(&ideal, close);
    try_views_like(&job, ideal, 0.4);

    /* After a fall into the sea or a pit, the jump that missed matters more than the player. */
    const gait_trail_point *take_off = take_off_of_fall(trail, &player);
    if (!take_off || trail_in_sight(trail, game, &job.best) >= 0.5) return job.best;
    search jump = {game, trail, .best = job.best, .best_score = -HUGE_VAL};
    player.position = take_off->position;
    gait_subject_add_figure(&jump.subject, &player);
    fit(&ideal, whole);
    try_views_like(&jump, ideal, 0.0);
    return trail_in_sight(trail, game, &jump.best) >= 0.5 ? jump.best : job.best;
}
