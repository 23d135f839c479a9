#include "app/workbench/free_camera.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include "game/frame.h"
#include "game/output/outputs.h"
#include "sim/scene/names.h"
#include "sim/scene/scene.h"
#include <gait/query.h>

/* Half the picture's height, as a share of the distance. It widens until half of the clear area's
 * width is CLEAR_SLOPE of the distance. */
static const double LEAST_SLOPE = 0.4, MOST_SLOPE = 0.8, CLEAR_SLOPE = 0.5;
static const double GLIDE_SECONDS = 0.45;
static const double NEAREST = 0.5, FARTHEST = 2000.0;
enum { SIGHT_LINES = 24 };

static gait_quat rotation_of(const gait_free_camera *camera)
{
    return gait_quat_multiply(camera->basis, gait_quat_euler(camera->pitch, camera->yaw, 0.0));
}

static gait_vec3 eye_of(const gait_free_camera *camera)
{
    return v3_along(camera->pivot, gait_quat_rotate(rotation_of(camera), GAIT_FORWARD),
                    -camera->distance);
}

/* The share of the trail that can be seen from where the camera is. */
static double share_in_sight(const gait_free_camera *camera, const gait_scene *scene,
                             gait_draw_trail trail)
{
    gait_filter filter = {.skip_layers = GAIT_LAYER(gait_scene_find_layer(scene, "player"))};
    gait_vec3 eye = eye_of(camera), up = gait_quat_rotate(camera->basis, GAIT_UP);
    int seen = 0;
    for (size_t i = 0; i < SIGHT_LINES; i++) {
        gait_vec3 feet = trail.points[i * (trail.count - 1) / (SIGHT_LINES - 1)].position;
        gait_hit hit;
        seen += !gait_world_linecast(scene->world, v3_along(feet, up, 0.2), eye, &filter, &hit);
    }
    return (double)seen / SIGHT_LINES;
}

/* Side on, low and far enough for the whole trail is best; each departure from that costs. */
static void find_clear_view(gait_free_camera *camera, const gait_scene *scene,
                            gait_draw_trail trail)
{
    static const double TURNS[] = {0, 180, 25, -25, 155, 205, 60, -60, 120, 240, 90, -90};
    static const double PITCHES[] = {-20, -35, -55}, ZOOMS[] = {1.0, 0.6, 0.3};
    gait_free_camera ideal = *camera;
    double best = -HUGE_VAL;
    for (size_t turn = 0; turn < GAIT_COUNT(TURNS); turn++) {
        for (size_t pitch = 0; pitch < GAIT_COUNT(PITCHES); pitch++) {
            for (size_t zoom = 0; zoom < GAIT_COUNT(ZOOMS); zoom++) {
                double cost = 0.02 * (double)turn + 0.1 * (double)pitch + 0.25 * (double)zoom;
                if (2.0 - cost <= best) continue;
                gait_free_camera tried = ideal;
                tried.yaw += TURNS[turn];
                tried.pitch = PITCHES[pitch];
                tried.distance *= ZOOMS[zoom];
                double score = 2.0 * share_in_sight(&tried, scene, trail) - cost;
                if (score <= best) continue;
                best = score;
                *camera = tried;
            }
        }
    }
}

void gait_free_camera_frame(gait_free_camera *camera, gait_game *game, gait_draw_trail trail)
{
    if (gait_game_figure_count(game) == 0) return;
    gait_figure player = gait_game_figure(game, 0);
    gait_trail_point here = {.position = player.position};
    if (trail.count == 0) trail = (gait_draw_trail){.points = &here, .count = 1};

    gait_vec3 start = trail.points[0].position, low = start, high = start;
    for (size_t i = 1; i < trail.count; i++) {
        low = v3_min(low, trail.points[i].position);
        high = v3_max(high, trail.points[i].position);
    }
    gait_vec3 travel = gait_quat_rotate(gait_quat_inverse(player.basis),
                                        v3_sub(trail.points[trail.count - 1].position, start));
    bool travelled = v3_length(v3_on_plane(travel, GAIT_UP)) > 0.5;

    camera->on = true;
    camera->basis = player.basis;
    camera->pivot = v3_along(v3_lerp(low, high, 0.5), gait_quat_rotate(player.basis, GAIT_UP),
                             player.height / 2);
    camera->distance = gait_clamp(v3_distance(low, high) * 1.05 + 4.5, 7.0, FARTHEST);
    /* The run goes from left to right, as the timeline does. */
    camera->yaw = travelled ? gait_degrees(atan2(-travel.z, travel.x)) : player.yaw + 60.0;
    find_clear_view(camera, gait_game_scene(game), trail);
}

void gait_free_camera_circle(gait_free_camera *camera, double right, double down)
{
    camera->yaw = fmod(camera->yaw - right, 360.0);
    camera->pitch = gait_clamp(camera->pitch - down, -89.0, 89.0);
}

void gait_free_camera_zoom(gait_free_camera *camera, double notches)
{
    camera->distance = gait_clamp(camera->distance * pow(0.88, notches), NEAREST, FARTHEST);
}

void gait_free_camera_move(gait_free_camera *camera, gait_vec3 wish, double dt)
{
    gait_quat facing = gait_quat_multiply(camera->basis, gait_quat_euler(0.0, camera->yaw, 0.0));
    double speed = gait_max(camera->distance * 0.7, 2.0);
    camera->pivot = v3_along(camera->pivot, gait_quat_rotate(facing, wish), speed * dt);
}

bool gait_free_camera_view(gait_free_camera *camera, const gait_view *view, gait_clear_area clear,
                           double dt, gait_draw_camera *result)
{
    /* It comes back faster than it goes, because the player is waiting to play. */
    camera->glide = gait_clamp(camera->glide + (camera->on ? dt : -3 * dt) / GLIDE_SECONDS, 0, 1);
    if (camera->glide == 0.0) return false;

    gait_quat rotation = rotation_of(camera);
    double slope = gait_clamp(CLEAR_SLOPE / gait_max(clear.width * view->aspect, 0.01), LEAST_SLOPE,
                              MOST_SLOPE);
    double fov = 2.0 * gait_degrees(atan(slope)), half_height = slope * camera->distance;
    gait_vec3 shift = v3(-clear.x * half_height * view->aspect, -clear.y * half_height, 0.0);
    gait_vec3 eye = v3_add(eye_of(camera), gait_quat_rotate(rotation, shift));

    double eased = camera->glide * camera->glide * (3.0 - 2.0 * camera->glide);
    *result = (gait_draw_camera){
        .position = v3_lerp(view->position, eye, eased),
        .rotation = gait_quat_slerp(gait_view_rotation(view), rotation, eased),
        .fov = view->fov + (fov - view->fov) * eased,
        .near = gait_view_near(view),
    };
    return true;
}
