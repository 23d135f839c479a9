#include "import/gltf/level.h"

/* As a .map would have it: a string as it is, and a list with spaces between its items. */
static void add_value(gait_text *text, const json_t *value)
{
    size_t count = json_is_array(value) ? json_array_size(value) : 1;
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_is_array(value) ? json_array_get(value, i) : value;
        if (i > 0) gait_text_add(text, " ", 1);
        if (json_is_string(item)) {
            gait_text_add(text, json_string_value(item), json_string_length(item));
            continue;
        }
        char written[1024];
        size_t size = json_dumpb(item, written, sizeof written,
                                 JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
        if (size <= sizeof written) gait_text_add(text, written, size);
    }
}

static int32_t add_entity(gait_importer *importer, const gait_gltf_node *node,
                          const gait_object_name *name)
{
    gait_pool *pool = gait_importer_pool(importer);
    json_t *extras = json_object_get(node->json, "extras");
    gait_model_entity_key *keys = gait_pool_take(pool, json_object_size(extras) * sizeof *keys);
    uint32_t count = 0;
    for (void *at = json_object_iter(extras); at && keys; at = json_object_iter_next(extras, at)) {
        gait_text value = {0};
        add_value(&value, json_object_iter_value(at));
        keys[count].key = gait_importer_string(importer, json_object_iter_key(at));
        keys[count++].value = gait_pool_string(pool, value.bytes, value.size);
        gait_importer_note_memory(importer, value.failed);
        gait_text_free(&value);
    }
    return gait_file_node_add_entity(importer, &node->facts, name, keys, count);
}

/* A skinned mesh takes no notice of its node. In a level it keeps its bind pose. */
static bool place_mesh(gait_gltf_placer *placer, const gait_gltf_node *node, size_t first_instance,
                       size_t end, gait_draft *draft)
{
    gait_gltf_accessors *accessors = placer->tree->accessors;
    gait_gltf_skin skin;
    if (!gait_gltf_skin_of(accessors, node, &skin)) return false;
    *draft = gait_gltf_start_draft(node->mesh->primitives, node->mesh->primitive_count);
    for (size_t k = 0; k < node->mesh->primitive_count; k++) {
        if (!gait_gltf_placer_choose(placer, &node->mesh->primitives[k])) return false;
        gait_affine base = node->facts.to_model;
        if (skin.index >= 0 && !gait_gltf_placer_bind_pose(placer, &skin, &base)) {
            base = gait_axes_transform(accessors->gltf->importer);
        }
        for (size_t i = first_instance; i < end; i++) {
            gait_gltf_placement where = {gait_gltf_instance_at(&node->instances, i, &base),
                                         .invisible = node->invisible};
            if (!gait_gltf_placer_add(placer, &where, draft)) return false;
        }
    }
    return true;
}

/* The instances of a node make one part, unless that would put one hull round them all. */
static size_t instances_in_a_part(const gait_gltf_node *node)
{
    gait_suffix suffix = node->suffix;
    bool joined = suffix == GAIT_SUFFIX_NONE || suffix == GAIT_SUFFIX_SOLID ||
                  suffix == GAIT_SUFFIX_COLLISION_ONLY || suffix == GAIT_SUFFIX_NO_COLLISION;
    return joined ? node->instances.count : 1;
}

static bool add_node(gait_gltf_placer *placer, const gait_gltf_node *node)
{
    gait_importer *importer = placer->tree->gltf->importer;
    gait_object_name name = gait_gltf_node_name(placer->tree, node);
    if (name.suffix == GAIT_SUFFIX_LEFT_OUT) return true;
    int32_t entity = add_entity(importer, node, &name);
    if (!node->mesh)
        return gait_file_node_add_object(importer, &node->facts, &name, entity, &(gait_draft){0});

    size_t step = instances_in_a_part(node);
    for (size_t i = 0; i < node->instances.count; i += step) {
        gait_draft draft = {0};
        if (!place_mesh(placer, node, i, i + step, &draft)) {
            gait_draft_free(&draft);
            return false;
        }
        if (!gait_file_node_add_object(importer, &node->facts, &name, entity, &draft)) return false;
    }
    return true;
}

bool gait_gltf_make_level(gait_gltf_placer *placer)
{
    for (size_t i = 0; i < placer->tree->nodes.count; i++) {
        if (!add_node(placer, &placer->tree->nodes.items[i])) return false;
    }
    return true;
}
