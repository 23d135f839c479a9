#include "app/workbench/camera/free_camera.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include "game/frame.h"

/* Half the picture's height, as a share of the distance. It widens until half of the viewport's
 * width is STAGE_SLOPE of the distance. */
static const double LEAST_SLOPE = 0.4, MOST_SLOPE = 0.8, STAGE_SLOPE = 0.5;
static const double GLIDE_SECONDS = 0.45, SETTLE_SECONDS = 0.3, EASING = 7.0;
static const double NEAREST = 0.5, FARTHEST = 2000.0;

void gait_free_camera_frame(gait_free_camera *camera, gait_game *game, gait_draw_trail trail)
{
    if (gait_game_figure_count(game) == 0) return;
    camera->on = true;
    camera->steered = trail.count == 0; /* in a replay that plays on, there is nothing to keep */
    camera->goal = gait_find_viewpoint(game, trail, NULL);
    if (camera->glide == 0.0) camera->orbit = camera->goal;
    camera->subject = gait_trail_subject(game, trail);
    camera->unsettled = 0.0;
}

static bool has_moved(const gait_subject *before, const gait_subject *now)
{
    bool moved = before->count != now->count;
    for (size_t i = 0; !moved && i < now->count; i++)
        moved = v3_distance(before->balls[i].center, now->balls[i].center) > 1e-3;
    return moved;
}

static bool is_on_stage(const gait_subject *subject, const gait_orbit *orbit)
{
    gait_draw_camera view = {.position = gait_orbit_eye(orbit),
                             .rotation = gait_orbit_rotation(orbit),
                             .fov = 2.0 * gait_degrees(atan(STAGE_SLOPE))};
    gait_picture_box box;
    return gait_subject_box(subject, &view, 1.0, &box) && box.left > -1.0 && box.right < 1.0 &&
           box.bottom > -0.7 && box.top < 0.7;
}

gait_subject gait_free_camera_follow(gait_free_camera *camera, gait_game *game,
                                     gait_draw_trail trail, double dt)
{
    if (camera->steered || gait_game_figure_count(game) == 0) return (gait_subject){0};
    gait_subject subject = gait_trail_subject(game, trail);
    bool was_unsettled = camera->unsettled > 0.0;
    camera->unsettled =
        has_moved(&camera->subject, &subject) ? SETTLE_SECONDS : camera->unsettled - dt;
    camera->subject = subject;
    if (!was_unsettled || camera->unsettled > 0.0) return subject;

    double seen = gait_subject_in_sight(&subject, game, &camera->goal);
    bool on_stage = is_on_stage(&subject, &camera->goal);
    if (on_stage && seen == 1.0) return subject;
    gait_orbit other = gait_find_viewpoint(game, trail, &camera->goal);
    if (!on_stage || gait_subject_in_sight(&subject, game, &other) > seen) camera->goal = other;
    return subject;
}

static void note_steering(gait_free_camera *camera)
{
    camera->steered = true;
    camera->goal = camera->orbit;
}

void gait_free_camera_circle(gait_free_camera *camera, double right, double down)
{
    if (right == 0.0 && down == 0.0) return;
    camera->orbit.yaw = fmod(camera->orbit.yaw - right, 360.0);
    camera->orbit.pitch = gait_clamp(camera->orbit.pitch - down, -89.0, 89.0);
    note_steering(camera);
}

void gait_free_camera_zoom(gait_free_camera *camera, double notches)
{
    if (notches == 0.0) return;
    camera->orbit.distance =
        gait_clamp(camera->orbit.distance * pow(0.88, notches), NEAREST, FARTHEST);
    note_steering(camera);
}

void gait_free_camera_move(gait_free_camera *camera, gait_vec3 wish, double dt)
{
    if (v3_equal(wish, GAIT_ZERO)) return;
    gait_orbit *orbit = &camera->orbit;
    gait_quat facing = gait_quat_multiply(orbit->basis, gait_quat_euler(0.0, orbit->yaw, 0.0));
    double speed = gait_max(orbit->distance * 0.7, 2.0);
    orbit->pivot = v3_along(orbit->pivot, gait_quat_rotate(facing, wish), speed * dt);
    note_steering(camera);
}

static void ease_orbit(gait_orbit *orbit, const gait_orbit *goal, double share)
{
    orbit->pivot = v3_lerp(orbit->pivot, goal->pivot, share);
    orbit->basis = gait_quat_slerp(orbit->basis, goal->basis, share);
    orbit->yaw += remainder(goal->yaw - orbit->yaw, 360.0) * share;
    orbit->pitch += (goal->pitch - orbit->pitch) * share;
    orbit->distance += (goal->distance - orbit->distance) * share;
}

bool gait_free_camera_view(gait_free_camera *camera, gait_picture_box viewport, double aspect,
                           double dt, gait_draw_camera *shown)
{
    /* It comes back faster than it goes, because the player is waiting to play. */
    camera->glide = gait_clamp(camera->glide + (camera->on ? dt : -3 * dt) / GLIDE_SECONDS, 0, 1);
    if (camera->glide == 0.0) return false;
    ease_orbit(&camera->orbit, &camera->goal, 1.0 - exp(-EASING * dt));

    double width = gait_max((viewport.right - viewport.left) / 2.0 * aspect, 0.01);
    double fov = 2.0 * gait_degrees(atan(gait_clamp(STAGE_SLOPE / width, LEAST_SLOPE, MOST_SLOPE)));
    double eased = camera->glide * camera->glide * (3.0 - 2.0 * camera->glide);
    shown->position = v3_lerp(shown->position, gait_orbit_eye(&camera->orbit), eased);
    shown->rotation = gait_quat_slerp(shown->rotation, gait_orbit_rotation(&camera->orbit), eased);
    shown->fov += (fov - shown->fov) * eased;
    shown->shift_x = (viewport.left + viewport.right) / 2.0 * eased;
    shown->shift_y = (viewport.bottom + viewport.top) / 2.0 * eased;
    return true;
}
