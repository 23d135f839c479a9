/* A run of scalars, vectors or matrices, in any of the forms that a glTF stores numbers in. */
#ifndef GAIT_IMPORT_GLTF_DATA_ARRAY_H
#define GAIT_IMPORT_GLTF_DATA_ARRAY_H

#include <gait/base.h>

/* As glTF numbers them. Only Draco gives a signed int. */
typedef enum {
    GAIT_GLTF_BYTE = 5120,
    GAIT_GLTF_UNSIGNED_BYTE,
    GAIT_GLTF_SHORT,
    GAIT_GLTF_UNSIGNED_SHORT,
    GAIT_GLTF_INT,
    GAIT_GLTF_UNSIGNED_INT,
    GAIT_GLTF_FLOAT,
} gait_gltf_component;

/* With no bytes, it is absent. */
typedef struct {
    const uint8_t *bytes;
    size_t count, stride;
    gait_gltf_component component;
    size_t width;    /* numbers in an item */
    bool normalized; /* whole numbers stand for fractions of their largest */
} gait_gltf_array;

static inline size_t gait_gltf_component_size(gait_gltf_component component)
{
    return component < GAIT_GLTF_SHORT ? 1 : component < GAIT_GLTF_INT ? 2 : 4;
}

static inline size_t gait_gltf_item_size(const gait_gltf_array *array)
{
    return array->width * gait_gltf_component_size(array->component);
}

/* Reads up to `width` numbers of an item, and leaves the rest of `out` as it is. An absent array
 * has none. */
void gait_gltf_array_floats(const gait_gltf_array *array, size_t item, float *out, size_t width);

bool gait_gltf_array_holds_indices(const gait_gltf_array *array);

/* For an array that holds indices. */
uint32_t gait_gltf_array_index(const gait_gltf_array *array, size_t item);

#endif
