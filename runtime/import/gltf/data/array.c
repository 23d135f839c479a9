#include "import/gltf/data/array.h"

#include <math.h>
#include <string.h>

static uint32_t bits_at(const uint8_t *at, size_t size)
{
    if (size == 1) return at[0];
    uint32_t low = at[0] | (uint32_t)at[1] << 8;
    return size == 2 ? low : low | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static float number_of(const gait_gltf_array *array, uint32_t bits)
{
    float number = (float)bits, full = (float)UINT32_MAX;
    switch (array->component) {
    case GAIT_GLTF_FLOAT: memcpy(&number, &bits, sizeof number); return number;
    case GAIT_GLTF_BYTE: number = (float)(int8_t)bits, full = INT8_MAX; break;
    case GAIT_GLTF_UNSIGNED_BYTE: full = UINT8_MAX; break;
    case GAIT_GLTF_SHORT: number = (float)(int16_t)bits, full = INT16_MAX; break;
    case GAIT_GLTF_UNSIGNED_SHORT: full = UINT16_MAX; break;
    case GAIT_GLTF_INT: number = (float)(int32_t)bits, full = (float)INT32_MAX; break;
    case GAIT_GLTF_UNSIGNED_INT: break;
    }
    return array->normalized ? fmaxf(number / full, -1.0f) : number;
}

void gait_gltf_array_floats(const gait_gltf_array *array, size_t item, float *out, size_t width)
{
    size_t size = gait_gltf_component_size(array->component);
    for (size_t k = 0; k < width && k < array->width; k++) {
        out[k] = number_of(array, bits_at(array->bytes + item * array->stride + k * size, size));
    }
}

bool gait_gltf_array_holds_indices(const gait_gltf_array *array)
{
    gait_gltf_component type = array->component;
    return array->width == 1 &&
           (type == GAIT_GLTF_UNSIGNED_BYTE || type == GAIT_GLTF_UNSIGNED_SHORT ||
            type == GAIT_GLTF_UNSIGNED_INT);
}

uint32_t gait_gltf_array_index(const gait_gltf_array *array, size_t item)
{
    return bits_at(array->bytes + item * array->stride, gait_gltf_component_size(array->component));
}
