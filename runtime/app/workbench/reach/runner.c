#include "app/workbench/reach/runner.h"

#include "base/math/quat.h"

static const double REST_SECONDS = 1.5; /* at the end, before it starts again */
static const double TELEPORT = 2.0;     /* metres in a tick, more than its velocity explains */

static double duration_of(const gait_route_runner *runner)
{
    return (double)(runner->poses.count - 1) / runner->rate;
}

void gait_route_runner_start(gait_route_runner *runner, const gait_explore_route *route,
                             double lead)
{
    runner->poses.count = runner->points.count = 0;
    runner->rate = route->rate;
    for (size_t i = 0; i < route->pose_count; i++) {
        const gait_explore_pose *pose = &route->poses[i], *before = i > 0 ? pose - 1 : pose;
        gait_vec3 expected = v3_along(before->position, before->velocity, 1.0 / route->rate);
        gait_trail_point point = {pose->position, pose->grounded,
                                  v3_distance(pose->position, expected) > TELEPORT};
        if (!gait_array_push(NULL, &runner->points, point) ||
            !gait_array_push(NULL, &runner->poses, *pose))
            break;
    }
    runner->time = runner->poses.count > 0 ? gait_max(duration_of(runner) - lead, 0.0) : 0.0;
}

void gait_route_runner_free(gait_route_runner *runner)
{
    gait_array_free(NULL, &runner->poses);
    gait_array_free(NULL, &runner->points);
}

void gait_route_runner_advance(gait_route_runner *runner, double dt)
{
    runner->time += dt;
    if (runner->time > duration_of(runner) + REST_SECONDS) runner->time = 0.0;
}

gait_explore_pose gait_route_runner_pose(const gait_route_runner *runner)
{
    double tick = runner->time * runner->rate;
    size_t before = (size_t)tick, after = before + 1;
    if (after >= runner->poses.count) return runner->poses.items[runner->poses.count - 1];
    gait_explore_pose pose = runner->poses.items[before];
    if (!runner->points.items[after].teleported) {
        pose.position =
            v3_lerp(pose.position, runner->poses.items[after].position, tick - (double)before);
    }
    return pose;
}

gait_draw_trail gait_route_runner_trail(const gait_route_runner *runner)
{
    return (gait_draw_trail){.points = runner->points.items,
                             .count = runner->poses.count,
                             .color = {1.0f, 1.0f, 1.0f, 1.0f},
                             .outline = {0.08f, 0.10f, 0.18f, 0.8f}};
}

gait_vec3 gait_route_runner_behind(const gait_route_runner *runner, double distance)
{
    size_t tick = (size_t)(gait_min(runner->time, duration_of(runner)) * runner->rate);
    const gait_trail_point *now = &runner->points.items[tick], *then = now;
    while (then > runner->points.items && !then->teleported &&
           v3_distance(then->position, now->position) < distance)
        then--;
    return then->position;
}
