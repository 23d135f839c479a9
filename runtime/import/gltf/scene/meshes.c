#include "import/gltf/scene/meshes.h"

#include <stdio.h>

/* Where a primitive's arrays come from. */
typedef struct {
    gait_gltf_accessors *accessors;
    const char *place;
    const json_t *attributes;
    const gait_draco_stream *draco; /* or NULL */
    const json_t *draco_attributes; /* those that are not listed here are stored as usual */
} primitive_source;

bool gait_gltf_meshes_start(gait_gltf_accessors *accessors, gait_gltf_meshes *out)
{
    out->accessors = accessors;
    out->draco = NULL;
    out->meshes = gait_gltf_take_for(accessors->gltf, "meshes", sizeof *out->meshes);
    return out->meshes && gait_gltf_materials_start(&accessors->buffers, &out->materials);
}

/* The data is believed over its accessor, whose count and type exporters often leave as they were
 * before compression. */
static bool read_from_draco(const primitive_source *from, const char *name, gait_gltf_array *out)
{
    gait_gltf *gltf = from->accessors->gltf;
    int64_t id = gait_gltf_number(from->draco_attributes, name, GAIT_GLTF_ABSENT);
    for (size_t i = 0; i < from->draco->attribute_count; i++) {
        if (from->draco->attributes[i].id != id) continue;
        *out = from->draco->attributes[i].values;
        out->normalized = gait_gltf_is_normalized(from->accessors, from->attributes, name);
        return out->bytes ||
               gait_gltf_refuse(gltf, "%s: the %s in its Draco data is damaged", from->place, name);
    }
    return gait_gltf_refuse(gltf, "%s: its Draco data has no %s", from->place, name);
}

/* A `set` below 0 is for an attribute that has no sets. */
static bool read_attribute(const primitive_source *from, const char *kind, int64_t set,
                           const gait_gltf_array *positions, gait_gltf_array *out)
{
    char name[40];
    snprintf(name, sizeof name, set < 0 ? "%s" : "%s_%lld", kind, (long long)set);
    bool read = json_object_get(from->draco_attributes, name)
                    ? read_from_draco(from, name, out)
                    : gait_gltf_array_of(from->accessors, from->place, from->attributes, name, out);
    return read &&
           (!out->bytes || out->count == positions->count ||
            gait_gltf_refuse(from->accessors->gltf, "%s: %s has %zu items, and POSITION has %zu",
                             from->place, name, out->count, positions->count));
}

static bool read_vertices(const primitive_source *from, gait_gltf_primitive *out)
{
    gait_gltf *gltf = from->accessors->gltf;
    const gait_gltf_array *positions = &out->positions;
    if (!read_attribute(from, "POSITION", -1, positions, &out->positions)) return false;
    if (positions->width != 3)
        return gait_gltf_refuse(gltf, "%s: POSITION is not three numbers", from->place);
    if (positions->stride == 0)
        return gait_gltf_refuse(gltf, "%s: POSITION has no data", from->place);
    for (int i = 0; i < GAIT_GLTF_JOINT_SETS; i++) {
        if (!read_attribute(from, "JOINTS", i, positions, &out->joints[i]) ||
            !read_attribute(from, "WEIGHTS", i, positions, &out->weights[i]))
            return false;
        out->joints[i].normalized = false;
    }
    if (out->paint.textured &&
        (!read_attribute(from, "TEXCOORD", out->paint.uv_set, positions, &out->uvs) ||
         (!out->uvs.bytes && !read_attribute(from, "TEXCOORD", 0, positions, &out->uvs))))
        return false;
    if (!read_attribute(from, "NORMAL", -1, positions, &out->normals) ||
        !read_attribute(from, "COLOR", 0, positions, &out->colors))
        return false;
    out->colors.normalized = true;
    return true;
}

/* In scratch memory, which notes a failure. */
static const char *place_of(gait_gltf *gltf, int64_t mesh, size_t primitive)
{
    char place[200];
    snprintf(place, sizeof place, "meshes[%lld].primitives[%zu]%s", (long long)mesh, primitive,
             gait_gltf_label_of(gait_gltf_item(gltf, "meshes", mesh)).text);
    return gait_pool_string(&gltf->scratch, place, strlen(place));
}

/* NULL unless the primitive has triangles that Draco compressed. */
static const json_t *draco_of(const json_t *primitive)
{
    bool has_triangles =
        json_object_get(json_object_get(primitive, "attributes"), "POSITION") &&
        gait_gltf_number(primitive, "mode", GAIT_GLTF_TRIANGLES) >= GAIT_GLTF_TRIANGLES;
    return has_triangles ? gait_gltf_extension(primitive, "KHR_draco_mesh_compression") : NULL;
}

static size_t promised_count(const gait_gltf *gltf, const json_t *object, const char *key)
{
    const json_t *accessor =
        gait_gltf_item(gltf, "accessors", gait_gltf_number(object, key, GAIT_GLTF_ABSENT));
    int64_t count = gait_gltf_number(accessor, "count", 0);
    return count > 0 && count <= 3 * (int64_t)GAIT_MODEL_MAX_TRIANGLES ? (size_t)count : 0;
}

static bool list_stream(gait_gltf_meshes *meshes, const char *place, const json_t *primitive)
{
    gait_gltf *gltf = meshes->accessors->gltf;
    const json_t *packing = draco_of(primitive);
    gait_draco_stream stream = {.place = place,
                                .promised_corners = promised_count(gltf, primitive, "indices")};
    if (gltf->scratch.failed) return gait_refuse_memory(gltf->importer);
    if (!gait_gltf_view_of(&meshes->accessors->buffers, place, packing, &stream.view)) return false;
    if (stream.promised_corners == 0) { /* about six corners meet at a vertex */
        stream.promised_corners =
            6 * promised_count(gltf, json_object_get(primitive, "attributes"), "POSITION");
    }
    meshes->draco[gait_gltf_number(packing, "bufferView", 0)] = stream;
    return true;
}

static bool decode_streams(gait_gltf_meshes *meshes)
{
    gait_gltf *gltf = meshes->accessors->gltf;
    meshes->draco = gait_gltf_take_for(gltf, "bufferViews", sizeof *meshes->draco);
    if (!meshes->draco) return false;
    const json_t *mesh, *primitive;
    for (int64_t m = 0; (mesh = gait_gltf_item(gltf, "meshes", m)); m++) {
        const json_t *list = json_object_get(mesh, "primitives");
        for (size_t i = 0; (primitive = json_array_get(list, i)); i++) {
            if (draco_of(primitive) && !list_stream(meshes, place_of(gltf, m, i), primitive))
                return false;
        }
    }
    return gait_draco_streams_decode(gltf, meshes->draco,
                                     json_array_size(json_object_get(gltf->root, "bufferViews")));
}

static bool decompress(gait_gltf_meshes *meshes, primitive_source *from, const json_t *packing,
                       gait_gltf_primitive *out)
{
    if (!meshes->draco && !decode_streams(meshes)) return false;
    from->draco = &meshes->draco[gait_gltf_number(packing, "bufferView", 0)];
    from->draco_attributes = json_object_get(packing, "attributes");
    out->indices = from->draco->corners;
    out->mode = GAIT_GLTF_TRIANGLES; /* Draco has no strips, whatever it was given */
    return true;
}

static bool count_triangles(gait_gltf *gltf, gait_gltf_primitive *primitive)
{
    const gait_gltf_array *indices = &primitive->indices;
    if (indices->bytes && !gait_gltf_array_holds_indices(indices)) {
        return gait_gltf_refuse(gltf, "%s: its indices are not unsigned whole numbers",
                                primitive->place);
    }
    if (indices->bytes && indices->stride == 0) {
        return gait_gltf_refuse(gltf, "%s: its indices have no data", primitive->place);
    }
    size_t corners = indices->bytes ? indices->count : primitive->positions.count;
    bool separate = primitive->mode == GAIT_GLTF_TRIANGLES;
    if (separate ? corners % 3 != 0 : corners < 3) {
        return gait_gltf_refuse(gltf, "%s: %zu corners do not make whole triangles",
                                primitive->place, corners);
    }
    primitive->triangle_count = separate ? corners / 3 : corners - 2;
    return true;
}

static bool read_triangles(gait_gltf_meshes *meshes, gait_gltf_primitive *out)
{
    gait_gltf_accessors *accessors = meshes->accessors;
    primitive_source from = {accessors, out->place,
                             .attributes = json_object_get(out->json, "attributes")};
    const json_t *packing = draco_of(out->json);
    return (packing
                ? decompress(meshes, &from, packing, out)
                : gait_gltf_array_of(accessors, out->place, out->json, "indices", &out->indices)) &&
           read_vertices(&from, out) && count_triangles(accessors->gltf, out);
}

static bool add_primitive(gait_gltf_meshes *meshes, const char *place, const json_t *json,
                          gait_gltf_mesh *mesh)
{
    gait_gltf *gltf = meshes->accessors->gltf;
    if (gltf->scratch.failed) return gait_refuse_memory(gltf->importer);
    if (!json_object_get(json_object_get(json, "attributes"), "POSITION")) {
        gait_gltf_warn(gltf, "%s: has no POSITION, and is left out", place);
        return true;
    }
    mesh->has_vertices = true;
    int64_t mode = gait_gltf_number(json, "mode", GAIT_GLTF_TRIANGLES);
    if (mode < 0 || mode > GAIT_GLTF_FAN)
        return gait_gltf_refuse(gltf, "%s: its mode is unknown", place);
    gait_gltf_primitive primitive = {
        .json = json, .place = place, .paint = gait_gltf_paint_of(&meshes->materials, place, json)};
    if (gltf->scratch.failed) return gait_refuse_memory(gltf->importer);
    if (mode < GAIT_GLTF_TRIANGLES) return true;
    primitive.mode = (gait_gltf_mode)mode;
    if (!read_triangles(meshes, &primitive)) return false;
    if (primitive.triangle_count > 0) mesh->primitives[mesh->primitive_count++] = primitive;
    mesh->triangle_count += primitive.triangle_count;
    return mesh->triangle_count <= GAIT_MODEL_MAX_TRIANGLES ||
           gait_gltf_refuse_size(gltf, "%s: a model is limited to %d triangles", place,
                                 GAIT_MODEL_MAX_TRIANGLES);
}

const gait_gltf_mesh *gait_gltf_mesh_at(gait_gltf_meshes *meshes, int64_t index)
{
    gait_gltf *gltf = meshes->accessors->gltf;
    gait_gltf_mesh *mesh = &meshes->meshes[index];
    if (mesh->primitives) return mesh;
    const json_t *json = gait_gltf_item(gltf, "meshes", index),
                 *list = json_object_get(json, "primitives");
    if (!json_is_array(list))
        gait_gltf_warn(gltf, "meshes[%lld]: has no primitives", (long long)index);
    mesh->primitives =
        gait_gltf_take(gltf, "meshes", json_array_size(list), sizeof *mesh->primitives);
    for (size_t i = 0; mesh->primitives && i < json_array_size(list); i++) {
        const char *place = place_of(gltf, index, i);
        if (!add_primitive(meshes, place, json_array_get(list, i), mesh)) return NULL;
    }
    return mesh->primitives ? mesh : NULL;
}
