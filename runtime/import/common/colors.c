#include "import/common/colors.h"

#include <math.h>

float gait_fraction(float value)
{
    return value > 0.0f ? fminf(value, 1.0f) : 0.0f;
}

float gait_srgb_from_linear(float value)
{
    if (value >= 1.0f) return 1.0f;
    value = gait_fraction(value);
    return value < 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
}

void gait_material_set_opacity(gait_material *material, double opacity)
{
    material->blended = opacity > 0.0 && opacity < 1.0;
    material->color[3] = material->blended ? (float)opacity : 1.0f;
}

void gait_material_show_texture(gait_material *material)
{
    float *color = material->color;
    if (material->image >= 0 && color[0] + color[1] + color[2] == 0.0f) {
        color[0] = color[1] = color[2] = 1.0f;
    }
}
