/* Choosing where to look at a trail from, so that walls hide as little as they can. */
#ifndef GAIT_APP_WORKBENCH_CAMERA_VIEWPOINT_H
#define GAIT_APP_WORKBENCH_CAMERA_VIEWPOINT_H

#include "app/workbench/camera/framing.h"
#include "game/game.h"
#include "render/draw/wire_shapes.h"

/* A place on a sphere about a point, looking at that point. */
typedef struct {
    gait_vec3 pivot;
    gait_quat basis;
    double yaw, pitch, distance;
} gait_orbit;

gait_quat gait_orbit_rotation(const gait_orbit *orbit);
gait_vec3 gait_orbit_eye(const gait_orbit *orbit);

/* The trail's last landing, or else its end; and the player, unless it has gone far from the trail.
 */
gait_subject gait_trail_subject(gait_game *game, gait_draw_trail trail);

/* How much of the subject is in sight and well inside the picture, from 0 to 1. */
double gait_subject_in_sight(const gait_subject *subject, gait_game *game, const gait_orbit *from);

/* The subject matters most, then the rest of the trail, then seeing it side on. But a player who
 * has fallen out of sight gives way to the jump. A `present` view, which may be NULL, gives the
 * side to prefer. `trail` may be empty. */
gait_orbit gait_find_viewpoint(gait_game *game, gait_draw_trail trail, const gait_orbit *present);

#endif
