#include "import/gltf/data/accessors.h"

#include "base/memory/memory.h"
#include <stdio.h>

bool gait_gltf_accessors_start(gait_gltf *gltf, const gait_text *binary, gait_gltf_accessors *out)
{
    out->gltf = gltf;
    out->quantized = gait_gltf_uses(gltf, "KHR_mesh_quantization");
    out->arrays = gait_gltf_take_for(gltf, "accessors", sizeof *out->arrays);
    return out->arrays && gait_gltf_read_buffers(gltf, binary, &out->buffers);
}

static size_t width_of(const char *type)
{
    static const struct {
        const char *name;
        size_t width;
    } TYPES[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    for (size_t i = 0; i < GAIT_COUNT(TYPES); i++) {
        if (strcmp(type, TYPES[i].name) == 0) return TYPES[i].width;
    }
    return 0;
}

/* Fills all but where the bytes are. */
static bool describe(gait_gltf *gltf, const char *place, const json_t *json, size_t width,
                     int64_t count, gait_gltf_array *out)
{
    int64_t component = gait_gltf_number(json, "componentType", GAIT_GLTF_ABSENT);
    if (component < GAIT_GLTF_BYTE || component > GAIT_GLTF_FLOAT || width == 0 || count < 0) {
        return gait_gltf_refuse(gltf, "%s: its type, componentType or count is wrong", place);
    }
    if (count > 3 * (int64_t)GAIT_MODEL_MAX_TRIANGLES) {
        return gait_gltf_refuse_size(gltf, "%s: has %lld items; a model is limited to %d triangles",
                                     place, (long long)count, GAIT_MODEL_MAX_TRIANGLES);
    }
    *out = (gait_gltf_array){
        .count = (size_t)count, .component = (gait_gltf_component)component, .width = width};
    return true;
}

static bool locate(gait_gltf_buffers *buffers, const char *place, const json_t *json,
                   gait_gltf_array *array)
{
    gait_gltf_view view;
    if (!gait_gltf_view_of(buffers, place, json, &view)) return false;
    int64_t offset = gait_gltf_number(json, "byteOffset", 0);
    if (offset < 0) return gait_gltf_refuse(buffers->gltf, "%s: its byteOffset is wrong", place);
    size_t size = gait_gltf_item_size(array);
    array->stride = view.stride > 0 ? view.stride : size;
    uint64_t length = array->count > 0 ? (uint64_t)array->stride * (array->count - 1) + size : 0;
    if ((uint64_t)offset + length > view.size) {
        return gait_gltf_refuse(buffers->gltf,
                                "%s: its %zu items run past the end of bufferViews[%lld]", place,
                                array->count, (long long)gait_gltf_number(json, "bufferView", 0));
    }
    array->bytes = view.bytes + offset;
    return true;
}

/* Makes `array` a copy of itself, with the items of `sparse` written over it. */
static bool patch(gait_gltf_buffers *buffers, const char *place, const json_t *sparse,
                  gait_gltf_array *array)
{
    gait_gltf *gltf = buffers->gltf;
    const json_t *where = json_object_get(sparse, "indices");
    gait_gltf_array places, values = *array;
    if (!describe(gltf, place, where, 1, gait_gltf_number(sparse, "count", GAIT_GLTF_ABSENT),
                  &places))
        return false;
    values.count = places.count;
    size_t size = gait_gltf_item_size(array);
    if (!locate(buffers, place, where, &places) ||
        !locate(buffers, place, json_object_get(sparse, "values"), &values))
        return false;

    uint8_t *items = gait_gltf_take(gltf, place, array->count, size);
    if (!items) return false;
    for (size_t i = 0; array->stride > 0 && i < array->count; i++) {
        memcpy(items + i * size, array->bytes + i * array->stride, size);
    }
    for (size_t i = 0; i < places.count; i++) {
        if (i == array->count || !gait_gltf_array_holds_indices(&places) ||
            gait_gltf_array_index(&places, i) >= array->count) {
            return gait_gltf_refuse(gltf, "%s: sparse item %zu has no place among its %zu items",
                                    place, i, array->count);
        }
        memcpy(items + gait_gltf_array_index(&places, i) * size, values.bytes + i * values.stride,
               size);
    }
    array->bytes = items;
    array->stride = size;
    return true;
}

static bool read_array(gait_gltf_buffers *buffers, int64_t index, gait_gltf_array *out)
{
    static const uint8_t ZEROS[16 * sizeof(float)] = {0};
    char place[40];
    snprintf(place, sizeof place, "accessors[%lld]", (long long)index);
    const json_t *json = gait_gltf_item(buffers->gltf, "accessors", index);
    const json_t *sparse = json_object_get(json, "sparse");
    if (!describe(buffers->gltf, place, json, width_of(gait_gltf_text(json, "type")),
                  gait_gltf_number(json, "count", GAIT_GLTF_ABSENT), out))
        return false;
    out->bytes = ZEROS;
    return (!json_object_get(json, "bufferView") || locate(buffers, place, json, out)) &&
           (!sparse || patch(buffers, place, sparse, out));
}

/* Only quantization has a use for whole numbers, so without it the flag was forgotten. */
bool gait_gltf_is_normalized(const gait_gltf_accessors *accessors, const json_t *object,
                             const char *key)
{
    const json_t *json = gait_gltf_item(accessors->gltf, "accessors",
                                        gait_gltf_number(object, key, GAIT_GLTF_ABSENT));
    return !accessors->quantized || json_is_true(json_object_get(json, "normalized"));
}

bool gait_gltf_array_of(gait_gltf_accessors *accessors, const char *place, const json_t *object,
                        const char *key, gait_gltf_array *out)
{
    gait_gltf *gltf = accessors->gltf;
    int64_t index = gait_gltf_number(object, key, GAIT_GLTF_ABSENT);
    *out = (gait_gltf_array){0};
    if (index == GAIT_GLTF_ABSENT) return true;
    if (!gait_gltf_item(gltf, "accessors", index)) {
        return gait_gltf_refuse(gltf, "%s: %s names an accessor that is not there", place, key);
    }
    gait_gltf_array *array = &accessors->arrays[index];
    if (!array->bytes && !read_array(&accessors->buffers, index, array)) return false;
    *out = *array;
    out->normalized = gait_gltf_is_normalized(accessors, object, key);
    return true;
}
