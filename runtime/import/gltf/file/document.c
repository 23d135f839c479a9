#include "import/gltf/file/document.h"

#include <float.h>
#include <stdio.h>

enum { MAX_UNPACKED_MB = 2000 };

bool gait_gltf_count_unpacked(gait_gltf *gltf, const char *place, uint64_t bytes)
{
    gltf->unpacked += bytes;
    return gltf->unpacked <= (uint64_t)MAX_UNPACKED_MB << 20 ||
           gait_gltf_refuse_size(gltf, "%s: a model's data is limited to %d MB once unpacked",
                                 place, MAX_UNPACKED_MB);
}

void *gait_gltf_take(gait_gltf *gltf, const char *place, uint64_t count, size_t size)
{
    if (!gait_gltf_count_unpacked(gltf, place, count * size)) return NULL;
    void *block = gait_pool_take(&gltf->scratch, count > 0 ? (size_t)count * size : 1);
    if (!block) (void)gait_refuse_memory(gltf->importer);
    return block;
}

void *gait_gltf_take_for(gait_gltf *gltf, const char *list, size_t size)
{
    return gait_gltf_take(gltf, list, json_array_size(json_object_get(gltf->root, list)), size);
}

/* Some exporters write 3 as 3.0, and JSON makes no difference between the two. */
int64_t gait_gltf_whole(const json_t *value)
{
    double number = json_number_value(value);
    bool fits = json_is_number(value) && number >= 0.0 && number <= UINT32_MAX;
    return fits && number == floor(number) ? (int64_t)number : GAIT_GLTF_WRONG;
}

float gait_gltf_float(const json_t *value, float otherwise)
{
    if (!json_is_number(value)) return otherwise;
    double number = json_number_value(value);
    return fabs(number) <= (double)FLT_MAX ? (float)number : INFINITY;
}

bool gait_gltf_floats(const json_t *object, const char *key, float *out, size_t count)
{
    const json_t *list = json_object_get(object, key);
    if (json_array_size(list) != count) return !list;
    for (size_t i = 0; i < count; i++) {
        if (!json_is_number(json_array_get(list, i))) return false;
    }
    for (size_t i = 0; i < count; i++) out[i] = gait_gltf_float(json_array_get(list, i), 0.0f);
    return true;
}

gait_gltf_label gait_gltf_label_of(const json_t *object)
{
    const char *name = gait_gltf_text(object, "name");
    gait_gltf_label label = {""};
    if (*name) snprintf(label.text, sizeof label.text, " ('%.100s')", name);
    return label;
}

bool gait_gltf_uses(const gait_gltf *gltf, const char *extension)
{
    const json_t *used = json_object_get(gltf->root, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++) {
        const char *name = json_string_value(json_array_get(used, i));
        if (name && strcmp(name, extension) == 0) return true;
    }
    return false;
}
