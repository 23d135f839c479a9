/* Finding, or making, the place for a camera's value in a style's text. */
#ifndef GAIT_GAME_TUNING_CAMERA_PARAMS_H
#define GAIT_GAME_TUNING_CAMERA_PARAMS_H

#include "game/tuning/literals.h"

/* The value is `camera_params.NAME`, or with a `camera`, `camera_params.CAMERA.NAME`. */
gait_literal gait_camera_params_find(const gait_text *style, const char *camera,
                                     const gait_param *param);

/* Adds a tuned value that is absent, laid out like its neighbours. `tables` is how many of the
 * tables above it the running style has, since it may get them from a module. False if the text
 * has no one place for it. */
bool gait_camera_params_add(gait_text *style, const char *camera, const gait_param *param,
                            size_t tables);

#endif
