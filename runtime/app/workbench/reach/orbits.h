/* Where the free camera goes to look at a search: above all of it, or along with its ghost. */
#ifndef GAIT_APP_WORKBENCH_REACH_ORBITS_H
#define GAIT_APP_WORKBENCH_REACH_ORBITS_H

#include "app/workbench/camera/viewpoint.h"
#include "app/workbench/reach/runner.h"

void gait_orbit_over_map(gait_orbit *orbit, const gait_explore_map *map);
void gait_orbit_with_ghost(gait_orbit *orbit, const gait_route_runner *ghost,
                           const gait_world *world);

#endif
