#include "import/gltf/adapt.h"

#include "import/gltf/accessors.h"
#include "import/gltf/buffers.h"
#include <stdio.h>

static bool lengthen(json_t *object, int64_t bytes)
{
    json_t *length = json_object_get(object, "byteLength");
    return json_integer_set(length, json_integer_value(length) + bytes) == 0;
}

/* A view with a stride may end with its last item, but assimp wants the gap after that too. */
static bool pad_views(gait_gltf *gltf)
{
    static const char GAP[256] = {0};
    json_t *item;
    for (int64_t i = 0; (item = gait_gltf_item(gltf, "buffers", i)); i++) {
        gait_text *contents = &gltf->files.contents.items[i];
        gait_text_add(contents, GAP, sizeof GAP);
        if (contents->failed || !lengthen(item, sizeof GAP))
            return gait_refuse_memory(gltf->importer);
    }
    for (int64_t i = 0; (item = gait_gltf_item(gltf, "bufferViews", i)); i++) {
        lengthen(item, gait_gltf_number(item, "byteStride", 0));
    }
    return true;
}

/* A skin may leave out its inverse bind matrices, which then change nothing. assimp needs them. */
static bool complete_skins(gait_gltf *gltf)
{
    static const float IDENTITY[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    json_t *skin;
    for (int64_t i = 0; (skin = gait_gltf_item(gltf, "skins", i)); i++) {
        size_t count = json_array_size(json_object_get(skin, "joints"));
        if (count == 0 || json_object_get(skin, "inverseBindMatrices")) continue;
        gait_text floats = {0};
        for (size_t k = 0; k < count; k++) gait_text_add(&floats, IDENTITY, sizeof IDENTITY);
        int64_t index = gait_gltf_add_floats(gltf, &floats, "MAT4", (int64_t)count);
        if (index < 0 ||
            json_object_set_new(skin, "inverseBindMatrices", json_integer(index)) != 0) {
            return gait_refuse_memory(gltf->importer);
        }
    }
    return true;
}

/* Keys may be sparse, and rotations may be stored as fractions. */
static bool unpack_animations(gait_gltf *gltf)
{
    const json_t *animation;
    for (int64_t i = 0; (animation = gait_gltf_item(gltf, "animations", i)); i++) {
        const json_t *samplers = json_object_get(animation, "samplers");
        for (size_t k = 0; k < json_array_size(samplers); k++) {
            char place[80];
            snprintf(place, sizeof place, "animations[%lld].samplers[%zu]", (long long)i, k);
            json_t *sampler = json_array_get(samplers, k);
            gait_accessor times, values;
            if (!gait_gltf_follow(gltf, place, sampler, "input", &times) ||
                !gait_gltf_follow(gltf, place, sampler, "output", &values) ||
                !gait_gltf_unpack(gltf, sampler, "output", &values, values.components)) {
                return false;
            }
        }
    }
    return true;
}

static int append_to_text(const char *bytes, size_t size, void *text)
{
    gait_text_add(text, bytes, size);
    return 0;
}

/* assimp matches joints and channels to nodes by name, and glTF's names need not differ. So it is
 * given a copy in which each node is named by its index. */
static bool write_document(gait_gltf *gltf)
{
    const json_t *nodes = json_object_get(gltf->root, "nodes");
    json_t *copy = json_copy(gltf->root), *renamed = json_array();
    bool good = json_object_set_new(copy, "nodes", renamed) == 0;
    for (size_t i = 0; good && i < json_array_size(nodes); i++) {
        json_t *node = json_copy(json_array_get(nodes, i));
        json_object_del(node, "extras");
        good = json_array_append_new(renamed, node) == 0 &&
               json_object_set_new(node, "name", json_sprintf("%zu", i)) == 0;
    }
    gait_text text = {0};
    good = good && json_dump_callback(copy, append_to_text, &text, JSON_COMPACT) == 0 &&
           !text.failed && gait_file_set_add(&gltf->files, GAIT_GLTF_DOCUMENT, &text);
    gait_text_free(&text);
    json_decref(copy);
    return good || gait_refuse_memory(gltf->importer);
}

bool gait_gltf_adapt(gait_gltf *gltf)
{
    if (!gait_importer_options(gltf->importer)->figure) json_object_del(gltf->root, "animations");
    return unpack_animations(gltf) && complete_skins(gltf) && pad_views(gltf) &&
           write_document(gltf);
}
