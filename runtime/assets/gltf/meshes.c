/* Checks that a glTF's meshes reach only data that is there. */
#include "assets/gltf/gltf.h"

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125 };
enum { TRIANGLES = 4, TRIANGLE_FAN = 6 };

typedef struct {
    int64_t component_type, count, stride;
    int64_t components, component_size; /* 0 if the type is unknown */
    const uint8_t *bytes;               /* NULL if it is sparse or compressed */
} accessor;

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

/* The views have been checked. */
static bool read_accessor(gait_gltf *gltf, int64_t index, accessor *out)
{
    const json_t *json = gait_gltf_item(gltf, "accessors", index);
    accessor a = {
        .component_type = gait_gltf_number(json, "componentType", -1),
        .count = gait_gltf_number(json, "count", -1),
        .components = count_components(gait_gltf_text(json, "type")),
    };
    a.component_size = size_of_component(a.component_type);
    int64_t size = a.components * a.component_size,
            offset = gait_gltf_number(json, "byteOffset", 0);
    int64_t view_index = gait_gltf_number(json, "bufferView", -1);
    const json_t *view = gait_gltf_item(gltf, "bufferViews", view_index);
    if (size == 0 || a.count < 0 || offset < 0 || (!view && view_index != -1)) {
        return gait_gltf_refuse(gltf,
                                "accessors[%lld]: its type, count, offset or bufferView is wrong",
                                (long long)index);
    }
    if (a.count > 3 * (int64_t)GAIT_MODEL_MAX_TRIANGLES) {
        return gait_refuse_size(
            gltf->builder, gait_whole_file(gltf->builder),
            "accessors[%lld]: has %lld items; a model is limited to %d triangles", (long long)index,
            (long long)a.count, GAIT_MODEL_MAX_TRIANGLES);
    }
    *out = a;
    if (!view || a.count == 0) return true;

    int64_t stride = gait_gltf_number(view, "byteStride", 0);
    out->stride = stride > 0 ? stride : size;
    if (offset + out->stride * (a.count - 1) + size > gait_gltf_number(view, "byteLength", 0)) {
        return gait_gltf_refuse(
            gltf, "accessors[%lld]: its %lld items run past the end of bufferViews[%lld]",
            (long long)index, (long long)a.count, (long long)view_index);
    }
    if (json_object_get(json, "sparse")) return true;
    const gait_text *buffer = &gltf->files.contents.items[gait_gltf_number(view, "buffer", 0)];
    out->bytes = (const uint8_t *)buffer->bytes + gait_gltf_number(view, "byteOffset", 0) + offset;
    return true;
}

static bool follow(gait_gltf *gltf, const char *place, const json_t *object, const char *key,
                   accessor *out)
{
    int64_t index = gait_gltf_number(object, key, -1);
    if (!gait_gltf_item(gltf, "accessors", index)) {
        return gait_gltf_refuse(gltf, "%s: %.40s names an accessor that is not there", place, key);
    }
    return read_accessor(gltf, index, out);
}

static uint32_t component_at(const accessor *a, int64_t item, int64_t component)
{
    const uint8_t *bytes = a->bytes + item * a->stride + component * a->component_size;
    uint32_t value = 0;
    for (int64_t k = a->component_size; k-- > 0;) value = value << 8 | bytes[k];
    return value;
}

static bool check_indices(gait_gltf *gltf, const char *place, const accessor *indices,
                          int64_t vertices)
{
    int64_t type = indices->component_type;
    if (indices->components != 1 ||
        (type != UNSIGNED_BYTE && type != UNSIGNED_SHORT && type != UNSIGNED_INT)) {
        return gait_gltf_refuse(gltf, "%s: its indices are not unsigned whole numbers", place);
    }
    for (int64_t i = 0; indices->bytes && i < indices->count; i++) {
        int64_t index = component_at(indices, i, 0);
        if (index < vertices) continue;
        return gait_gltf_refuse(gltf,
                                "%s: index number %lld is %lld, out of range for %lld vertices",
                                place, (long long)i, (long long)index, (long long)vertices);
    }
    return true;
}

/* Points an attribute of unsigned fractions at a copy in floats. */
static bool widen(gait_gltf *gltf, json_t *attributes, const char *key, const accessor *a)
{
    gait_text floats = {0};
    float full = a->component_size == 1 ? UINT8_MAX : UINT16_MAX;
    for (int64_t i = 0; i < a->count * a->components; i++) {
        float value = (float)component_at(a, i / a->components, i % a->components) / full;
        gait_text_add(&floats, &value, sizeof value);
    }
    int64_t index =
        gait_gltf_add_floats(gltf, &floats, a->components == 2 ? "VEC2" : "VEC4", a->count);
    return index >= 0 && json_integer_set(json_object_get(attributes, key), index) == 0;
}

static bool check_attributes(gait_gltf *gltf, const char *place, json_t *attributes,
                             int64_t vertices)
{
    for (void *at = json_object_iter(attributes); at; at = json_object_iter_next(attributes, at)) {
        const char *name = json_object_iter_key(at);
        accessor a;
        if (!follow(gltf, place, attributes, name, &a)) return false;
        if (a.count != vertices) {
            return gait_gltf_refuse(gltf, "%s: %.40s has %lld items, and POSITION has %lld", place,
                                    name, (long long)a.count, (long long)vertices);
        }
        /* These may be stored as fractions, but assimp reads only floats. */
        bool may_be_fractions = (strncmp(name, "TEXCOORD", 8) == 0 && a.components == 2) ||
                                (strncmp(name, "WEIGHTS", 7) == 0 && a.components == 4);
        if (!may_be_fractions || a.component_type == GAIT_GLTF_FLOAT || !a.bytes) continue;
        if (!widen(gltf, attributes, name, &a)) return gait_refuse_memory(gltf->builder);
    }
    return true;
}

static bool check_primitive(gait_gltf *gltf, const char *place, const json_t *primitive)
{
    json_t *attributes = json_object_get(primitive, "attributes");
    accessor positions, indices;
    if (!follow(gltf, place, attributes, "POSITION", &positions)) return false;
    if (positions.component_type != GAIT_GLTF_FLOAT || positions.components != 3) {
        return gait_gltf_refuse(
            gltf, "%s: POSITION is not three floats; KHR_mesh_quantization cannot be read", place);
    }
    if (!check_attributes(gltf, place, attributes, positions.count)) return false;

    int64_t corners = positions.count, mode = gait_gltf_number(primitive, "mode", TRIANGLES);
    if (json_object_get(primitive, "indices")) {
        if (!follow(gltf, place, primitive, "indices", &indices) ||
            !check_indices(gltf, place, &indices, positions.count)) {
            return false;
        }
        corners = indices.count;
    }
    if (mode < 0 || mode > TRIANGLE_FAN)
        return gait_gltf_refuse(gltf, "%s: its mode is unknown", place);
    bool is_whole = mode == TRIANGLES ? corners % 3 == 0 : mode < TRIANGLES || corners >= 3;
    return is_whole || gait_gltf_refuse(gltf, "%s: %lld corners do not make whole triangles", place,
                                        (long long)corners);
}

bool gait_gltf_check_meshes(gait_gltf *gltf)
{
    const json_t *item;
    for (int64_t i = 0; (item = gait_gltf_item(gltf, "bufferViews", i)); i++) {
        if (!check_view(gltf, (size_t)i, item)) return false;
    }
    for (int64_t i = 0; gait_gltf_item(gltf, "accessors", i); i++) {
        accessor unused;
        if (!read_accessor(gltf, i, &unused)) return false;
    }
    for (int64_t i = 0; (item = gait_gltf_item(gltf, "meshes", i)); i++) {
        const json_t *primitives = json_object_get(item, "primitives");
        const char *name = gait_gltf_text(item, "name");
        for (size_t k = 0; k < json_array_size(primitives); k++) {
            char place[200];
            snprintf(place, sizeof place, "meshes[%lld].primitives[%zu]%s%.100s%s", (long long)i, k,
                     *name ? " ('" : "", name, *name ? "')" : "");
            if (!check_primitive(gltf, place, json_array_get(primitives, k))) return false;
        }
    }
    return true;
}
