/* Finding, or making, the place in a style's text where it sets a camera's or a move's value. */
#ifndef GAIT_GAME_TUNING_OVERRIDES_H
#define GAIT_GAME_TUNING_OVERRIDES_H

#include "game/tuning/literals.h"

/* The value is `TABLE.NAME`, or with a `camera`, `TABLE.CAMERA.NAME`. */
typedef struct {
    const char *table, *camera;
} gait_override;

gait_literal gait_override_find(const gait_text *style, gait_override where,
                                const gait_param *param);

/* Adds a tuned value that is absent, laid out like its neighbours. `tables` is how many of the
 * tables above it the running style has, since it may get them from a module. False if the text
 * has no one place for it. */
bool gait_override_add(gait_text *style, gait_override where, const gait_param *param,
                       size_t tables);

#endif
