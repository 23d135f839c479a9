/* The ranges that a character's settings must be in. Each check is false for NaN. */
#ifndef GAIT_CHARACTER_SETTINGS_H
#define GAIT_CHARACTER_SETTINGS_H

#include <gait/character.h>

bool gait_is_valid_height(double height, double radius);
bool gait_is_valid_step(double step);
bool gait_is_valid_slope(double degrees);
bool gait_is_valid_direction(gait_vec3 v);

/* These fill `error` with the field at fault. */
bool gait_check_character_size(double radius, double height, double skin, gait_error *error);
bool gait_check_character_desc(const gait_character_desc *desc, gait_error *error);

#endif
