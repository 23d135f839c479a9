#include "import/gltf/accessors.h"

#include "import/gltf/buffers.h"
#include <stdio.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125 };

static int64_t size_of_component(int64_t type)
{
    if (type >= BYTE && type <= UNSIGNED_SHORT) return type < SHORT ? 1 : 2;
    return type == UNSIGNED_INT || type == GAIT_GLTF_FLOAT ? 4 : 0;
}

static int64_t count_components(const char *type)
{
    static const struct {
        const char *name;
        int count;
    } TYPES[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                 {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
    for (size_t i = 0; i < GAIT_COUNT(TYPES); i++) {
        if (strcmp(type, TYPES[i].name) == 0) return TYPES[i].count;
    }
    return 0;
}

static bool check_view(gait_gltf *gltf, size_t index, const json_t *view)
{
    int64_t buffer = gait_gltf_number(view, "buffer", -1);
    int64_t offset = gait_gltf_number(view, "byteOffset", 0);
    int64_t size = gait_gltf_number(view, "byteLength", -1);
    int64_t stride = gait_gltf_number(view, "byteStride", 0);
    if (!gait_gltf_item(gltf, "buffers", buffer) || offset < 0 || size < 0 || stride < 0 ||
        stride > 252) {
        return gait_gltf_refuse(
            gltf, "bufferViews[%zu]: its buffer, offset, length or stride is wrong", index);
    }
    size_t room = gltf->files.contents.items[buffer].size;
    return (uint64_t)(offset + size) <= room ||
           gait_gltf_refuse(gltf, "bufferViews[%zu]: ends at byte %lld, past its buffer's %zu",
                            index, (long long)(offset + size), room);
}

/* Finds the items in the view that `json` names. The views have been checked. */
static bool locate(gait_gltf *gltf, int64_t index, const json_t *json, gait_accessor *a)
{
    int64_t view_index = gait_gltf_number(json, "bufferView", -1);
    int64_t size = a->components * a->component_size;
    int64_t offset = gait_gltf_number(json, "byteOffset", 0);
    const json_t *view = gait_gltf_item(gltf, "bufferViews", view_index);
    if (size == 0 || a->count < 0 || offset < 0 || (!view && view_index != -1)) {
        return gait_gltf_refuse(gltf,
                                "accessors[%lld]: its type, count, offset or bufferView is wrong",
                                (long long)index);
    }
    if (a->count > 3 * (int64_t)GAIT_MODEL_MAX_TRIANGLES) {
        return gait_refuse_size(
            gltf->importer, gait_whole_file(gltf->importer),
            "accessors[%lld]: has %lld items; a model is limited to %d triangles", (long long)index,
            (long long)a->count, GAIT_MODEL_MAX_TRIANGLES);
    }
    if (!view || a->count == 0) return true;

    int64_t stride = gait_gltf_number(view, "byteStride", 0);
    a->stride = stride > 0 ? stride : size;
    if (offset + a->stride * (a->count - 1) + size > gait_gltf_number(view, "byteLength", 0)) {
        return gait_gltf_refuse(
            gltf, "accessors[%lld]: its %lld items run past the end of bufferViews[%lld]",
            (long long)index, (long long)a->count, (long long)view_index);
    }
    const gait_text *buffer = &gltf->files.contents.items[gait_gltf_number(view, "buffer", 0)];
    a->bytes = (const uint8_t *)buffer->bytes + gait_gltf_number(view, "byteOffset", 0) + offset;
    return true;
}

static gait_accessor describe(int64_t component_type, int64_t components, int64_t count)
{
    return (gait_accessor){component_type, count, .components = components,
                           .component_size = size_of_component(component_type)};
}

static bool read_accessor(gait_gltf *gltf, int64_t index, gait_accessor *out)
{
    const json_t *json = gait_gltf_item(gltf, "accessors", index);
    *out = describe(gait_gltf_number(json, "componentType", -1),
                    count_components(gait_gltf_text(json, "type")),
                    gait_gltf_number(json, "count", -1));
    /* Only quantization has a use for whole numbers, so elsewhere the flag was forgotten. */
    out->normalized = json_is_true(json_object_get(json, "normalized")) ||
                      !gait_gltf_uses(gltf->root, "KHR_mesh_quantization");
    return locate(gltf, index, json, out);
}

bool gait_gltf_check_accessors(gait_gltf *gltf)
{
    const json_t *view;
    for (int64_t i = 0; (view = gait_gltf_item(gltf, "bufferViews", i)); i++) {
        if (!check_view(gltf, (size_t)i, view)) return false;
    }
    for (int64_t i = 0; gait_gltf_item(gltf, "accessors", i); i++) {
        gait_accessor unused;
        if (!read_accessor(gltf, i, &unused)) return false;
    }
    return true;
}

static uint32_t bits_at(const gait_accessor *a, int64_t item, int64_t component)
{
    const uint8_t *bytes = a->bytes + item * a->stride + component * a->component_size;
    uint32_t value = 0;
    for (int64_t k = a->component_size; k-- > 0;) value = value << 8 | bytes[k];
    return value;
}

bool gait_accessor_holds_indices(const gait_accessor *accessor)
{
    int64_t type = accessor->component_type;
    return accessor->components == 1 &&
           (type == UNSIGNED_BYTE || type == UNSIGNED_SHORT || type == UNSIGNED_INT);
}

uint32_t gait_accessor_index(const gait_accessor *accessor, int64_t item)
{
    return bits_at(accessor, item, 0);
}

/* Writes a sparse accessor's own items over those of `a`, which are in `items`. */
static bool patch(gait_gltf *gltf, int64_t index, const json_t *sparse, const gait_accessor *a,
                  char *items)
{
    const json_t *where = json_object_get(sparse, "indices");
    int64_t count = gait_gltf_number(sparse, "count", -1), size = a->components * a->component_size;
    gait_accessor places = describe(gait_gltf_number(where, "componentType", -1), 1, count);
    gait_accessor values = describe(a->component_type, a->components, count);
    if (!locate(gltf, index, where, &places) ||
        !locate(gltf, index, json_object_get(sparse, "values"), &values)) {
        return false;
    }
    for (int64_t i = 0; i < count; i++) {
        if (!places.bytes || !values.bytes || !gait_accessor_holds_indices(&places) ||
            gait_accessor_index(&places, i) >= a->count) {
            return gait_gltf_refuse(gltf, "accessors[%lld]: sparse item %lld has no place or value",
                                    (long long)index, (long long)i);
        }
        memcpy(items + gait_accessor_index(&places, i) * size, values.bytes + i * values.stride,
               (size_t)size);
    }
    return true;
}

static bool make_plain(gait_gltf *gltf, int64_t index, json_t *json, const gait_accessor *a)
{
    static const uint8_t ZEROS[64] = {0};
    gait_text items = {0};
    for (int64_t i = 0; i < a->count; i++) {
        gait_text_add(&items, a->bytes ? a->bytes + i * a->stride : ZEROS,
                      (size_t)(a->components * a->component_size));
    }
    if (!items.failed && !patch(gltf, index, json_object_get(json, "sparse"), a, items.bytes)) {
        gait_text_free(&items);
        return false;
    }
    int64_t view = gait_gltf_add_view(gltf, &items);
    json_object_del(json, "sparse");
    json_object_del(json, "byteOffset");
    return (view >= 0 && json_object_set_new(json, "bufferView", json_integer(view)) == 0) ||
           gait_refuse_memory(gltf->importer);
}

bool gait_gltf_follow(gait_gltf *gltf, const char *place, const json_t *object, const char *key,
                      gait_accessor *out)
{
    int64_t index = gait_gltf_number(object, key, -1);
    json_t *json = gait_gltf_item(gltf, "accessors", index);
    if (!json) {
        return gait_gltf_refuse(gltf, "%s: %.40s names an accessor that is not there", place, key);
    }
    if (!read_accessor(gltf, index, out)) return false;
    return !json_object_get(json, "sparse") ||
           (make_plain(gltf, index, json, out) && read_accessor(gltf, index, out));
}

static float number_at(const gait_accessor *a, int64_t item, int64_t component)
{
    uint32_t bits = bits_at(a, item, component);
    float number = (float)bits, full = a->component_size == 1 ? UINT8_MAX : UINT16_MAX;
    if (a->component_type == GAIT_GLTF_FLOAT) {
        memcpy(&number, &bits, sizeof number);
        return number;
    }
    if (a->component_type == BYTE || a->component_type == SHORT) {
        if (number > full / 2) number -= full + 1;
        full = (full - 1) / 2;
    }
    return a->normalized ? fmaxf(number / full, -1.0f) : number;
}

bool gait_gltf_unpack(gait_gltf *gltf, json_t *object, const char *key,
                      const gait_accessor *accessor, int64_t width)
{
    static const char *const TYPES[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    bool is_ready = accessor->component_type == GAIT_GLTF_FLOAT && accessor->components == width;
    if (is_ready || !accessor->bytes || accessor->components > 4) return true;

    gait_text floats = {0};
    for (int64_t i = 0; i < accessor->count; i++) {
        float item[4] = {1, 1, 1, 1};
        for (int64_t k = 0; k < accessor->components; k++) item[k] = number_at(accessor, i, k);
        gait_text_add(&floats, item, (size_t)width * sizeof *item);
    }
    int64_t index = gait_gltf_add_floats(gltf, &floats, TYPES[width - 1], accessor->count);
    return (index >= 0 && json_integer_set(json_object_get(object, key), index) == 0) ||
           gait_refuse_memory(gltf->importer);
}
