#include "import/gltf/meshes.h"

#include "base/text/scan.h"
#include "import/gltf/accessors.h"
#include <stdio.h>

enum { TRIANGLES = 4, TRIANGLE_FAN = 6 };

static bool check_indices(gait_gltf *gltf, const char *place, const gait_accessor *indices,
                          int64_t vertices)
{
    if (!gait_accessor_holds_indices(indices)) {
        return gait_gltf_refuse(gltf, "%s: its indices are not unsigned whole numbers", place);
    }
    for (int64_t i = 0; indices->bytes && i < indices->count; i++) {
        int64_t index = gait_accessor_index(indices, i);
        if (index < vertices) continue;
        return gait_gltf_refuse(gltf,
                                "%s: index number %lld is %lld, out of range for %lld vertices",
                                place, (long long)i, (long long)index, (long long)vertices);
    }
    return true;
}

/* How many floats assimp takes an attribute as; 0 if it is to be left as it is. */
static int64_t width_of(const char *attribute)
{
    if (gait_starts_with(attribute, "TEXCOORD")) return 2;
    if (gait_starts_with(attribute, "POSITION") || gait_starts_with(attribute, "NORMAL")) return 3;
    return gait_starts_with(attribute, "COLOR") || gait_starts_with(attribute, "WEIGHTS") ? 4 : 0;
}

static bool check_attributes(gait_gltf *gltf, const char *place, json_t *attributes,
                             int64_t vertices)
{
    for (void *at = json_object_iter(attributes); at; at = json_object_iter_next(attributes, at)) {
        const char *name = json_object_iter_key(at);
        gait_accessor a;
        if (!gait_gltf_follow(gltf, place, attributes, name, &a)) return false;
        if (a.count != vertices) {
            return gait_gltf_refuse(gltf, "%s: %.40s has %lld items, and POSITION has %lld", place,
                                    name, (long long)a.count, (long long)vertices);
        }
        int64_t width = width_of(name);
        if (width > 0 && !gait_gltf_unpack(gltf, attributes, name, &a, width)) return false;
    }
    return true;
}

static bool check_primitive(gait_gltf *gltf, const char *place, const json_t *primitive)
{
    json_t *attributes = json_object_get(primitive, "attributes");
    gait_accessor positions, indices;
    if (!gait_gltf_follow(gltf, place, attributes, "POSITION", &positions)) return false;
    if (positions.components != 3 ||
        (positions.component_type != GAIT_GLTF_FLOAT && !positions.bytes)) {
        return gait_gltf_refuse(gltf, "%s: POSITION is not three floats", place);
    }
    json_object_del(attributes, "TANGENT"); /* of no use, and assimp would read it as floats */
    if (!check_attributes(gltf, place, attributes, positions.count)) return false;

    int64_t corners = positions.count, mode = gait_gltf_number(primitive, "mode", TRIANGLES);
    if (json_object_get(primitive, "indices")) {
        if (!gait_gltf_follow(gltf, place, primitive, "indices", &indices) ||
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
    for (int64_t i = 0; (item = gait_gltf_item(gltf, "meshes", i)); i++) {
        json_t *primitives = json_object_get(item, "primitives");
        const char *name = gait_gltf_text(item, "name");
        for (size_t k = json_array_size(primitives); k-- > 0;) {
            char place[200];
            snprintf(place, sizeof place, "meshes[%lld].primitives[%zu]%s%.100s%s", (long long)i, k,
                     *name ? " ('" : "", name, *name ? "')" : "");
            const json_t *primitive = json_array_get(primitives, k);
            if (!json_object_get(json_object_get(primitive, "attributes"), "POSITION")) {
                gait_importer_warn(gltf->importer, gait_whole_file(gltf->importer),
                                   "%s: has no POSITION, and is left out", place);
                json_array_remove(primitives, k);
            } else if (!check_primitive(gltf, place, primitive)) {
                return false;
            }
        }
    }
    return true;
}
