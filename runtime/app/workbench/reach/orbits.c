#include "app/workbench/reach/orbits.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include <gait/query.h>

static const double OVERVIEW_PITCH = -55.0, LEAST_OVERVIEW = 20.0, MOST_OVERVIEW = 280.0;
static const double GHOST_PITCH = -20.0;
static const double GHOST_HEIGHTS = 4.0; /* how far behind it the camera keeps */

void gait_orbit_over_map(gait_orbit *orbit, const gait_explore_map *map)
{
    gait_vec3 low = map->spawn, high = map->spawn;
    for (size_t i = 0; i < map->cells.count; i++) {
        if (map->cells.items[i].aloft) continue;
        low = v3_min(low, map->cells.items[i].position);
        high = v3_max(high, map->cells.items[i].position);
    }
    orbit->pivot = v3_lerp(low, high, 0.5);
    orbit->pitch = OVERVIEW_PITCH;
    orbit->distance = gait_clamp(1.2 * v3_distance(low, high), LEAST_OVERVIEW, MOST_OVERVIEW);
}

/* It looks from where the ghost has just been, since there was room there. */
void gait_orbit_with_ghost(gait_orbit *orbit, const gait_route_runner *ghost,
                           const gait_world *world)
{
    gait_explore_pose pose = gait_route_runner_pose(ghost);
    gait_vec3 up = gait_quat_rotate(pose.basis, GAIT_UP);
    orbit->basis = pose.basis;
    orbit->pivot = v3_along(pose.position, up, pose.height * 0.8);
    orbit->pitch = GHOST_PITCH;
    orbit->distance = GHOST_HEIGHTS * pose.height;

    gait_vec3 behind = v3_sub(gait_route_runner_behind(ghost, orbit->distance), pose.position);
    behind = gait_quat_rotate(gait_quat_inverse(pose.basis), behind);
    if (hypot(behind.x, behind.z) > pose.height)
        orbit->yaw = gait_degrees(atan2(behind.x, behind.z));

    gait_vec3 back = v3_sub(gait_orbit_eye(orbit), orbit->pivot);
    gait_hit hit;
    if (gait_world_raycast(world, orbit->pivot, back, orbit->distance, NULL, &hit))
        orbit->distance = hit.distance * 0.8;
}
