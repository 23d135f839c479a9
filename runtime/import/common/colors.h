/* Colours and opacity, as several formats' materials give them. */
#ifndef GAIT_IMPORT_COMMON_COLORS_H
#define GAIT_IMPORT_COMMON_COLORS_H

#include "model/model.h"

/* Held between 0 and 1. NaN gives 0. */
float gait_fraction(float value);

/* For one channel of a colour, whatever its value. */
float gait_srgb_from_linear(float value);

/* Exporters disagree on whether 0 is clear or opaque, and none means a level to vanish. So only a
 * value between 0 and 1 is seen through. */
void gait_material_set_opacity(gait_material *material, double opacity);

/* Several exporters write a black colour beside a texture, meaning the texture alone. */
void gait_material_show_texture(gait_material *material);

#endif
