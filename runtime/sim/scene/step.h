/* A scene from tick to tick. A tick is:
 *
 *     gait_scene_begin_tick, the level, gait_scene_step, the styles,
 *     gait_scene_find_events, their delivery, gait_scene_end_tick */
#ifndef GAIT_SIM_SCENE_STEP_H
#define GAIT_SIM_SCENE_STEP_H

#include "sim/scene/scene.h"

/* Notes where characters are, to blend from, and empties the query log. */
void gait_scene_begin_tick(gait_scene *scene);

/* Counts down, and moves platforms, bodies and their riders; see walker->turned. Fails as
 * gait_dynamics_step does. */
bool gait_scene_step(gait_scene *scene, double dt, gait_error *error);

/* Queues the events since the last call, for gait_events_take. */
bool gait_scene_find_events(gait_scene *scene, gait_error *error);

/* Sets each walker's velocity from what it travelled since gait_scene_begin_tick. */
void gait_scene_end_tick(gait_scene *scene, double dt);

#endif
