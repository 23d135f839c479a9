/* A ghost that runs a route which a search has found, over and over. */
#ifndef GAIT_APP_WORKBENCH_REACH_RUNNER_H
#define GAIT_APP_WORKBENCH_REACH_RUNNER_H

#include "render/draw/wire_shapes.h"
#include "search/explore/explore.h"

/* All zero is none. */
typedef struct {
    GAIT_ARRAY(gait_explore_pose) poses;
    GAIT_ARRAY(gait_trail_point) points;
    double rate, time;
} gait_route_runner;

/* Copies a route that is ready. The first run leaves out all but its last `lead` seconds. */
void gait_route_runner_start(gait_route_runner *runner, const gait_explore_route *route,
                             double lead);
void gait_route_runner_free(gait_route_runner *runner);

/* The rest need a runner that has poses. */
void gait_route_runner_advance(gait_route_runner *runner, double dt);
gait_explore_pose gait_route_runner_pose(const gait_route_runner *runner);
gait_draw_trail gait_route_runner_trail(const gait_route_runner *runner);

/* Where it last was at that distance from where it is now, or else where it set out from. */
gait_vec3 gait_route_runner_behind(const gait_route_runner *runner, double distance);

#endif
