#include "import/gltf/figure.h"

#include "import/common/rig.h"
#include "import/gltf/clips.h"
#include <stdlib.h>

/* The rig's nodes are the tree's, after one for the root. */
typedef struct {
    gait_gltf *gltf;
    gait_gltf_placer *placer;
    const gait_gltf_tree *tree;
    gait_rig *rig;
    uint32_t *skins;        /* for each of the document's, its index in the rig plus 1; else 0 */
    uint32_t *first_morphs; /* for each of the rig's nodes, and then the count of all morphs */
} figure_maker;

static bool all_finite(const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(numbers[i])) return false;
    }
    return true;
}

static bool add_nodes(const figure_maker *maker)
{
    gait_importer *importer = maker->gltf->importer;
    gait_rig *rig = maker->rig;
    if (!gait_rig_start_nodes(importer, maker->tree->nodes.count)) return false;
    for (uint32_t i = 1; i < rig->node_count; i++) {
        const gait_gltf_node *node = &maker->tree->nodes.items[i - 1];
        gait_node *made = &rig->nodes[i];
        gait_gltf_rest_pose(node->json, made);
        made->name = gait_importer_string(importer, node->facts.name);
        made->parent = node->parent + 1;
        if (!all_finite(made->scale, 3)) {
            return gait_gltf_refuse(maker->gltf, "nodes[%u]: its scale is too large",
                                    (unsigned)node->index);
        }
    }
    return true;
}

static size_t count_targets(const gait_gltf_mesh *mesh)
{
    size_t most = 0;
    for (size_t i = 0; mesh && i < mesh->primitive_count; i++) {
        size_t count = json_array_size(json_object_get(mesh->primitives[i].json, "targets"));
        if (count > most) most = count;
    }
    return most;
}

static gait_morph read_morph(const figure_maker *maker, uint32_t node_index, size_t target)
{
    const json_t *node = maker->tree->nodes.items[node_index - 1].json;
    const json_t *mesh = gait_gltf_item(maker->gltf, "meshes", gait_gltf_number(node, "mesh", 0));
    const json_t *weights =
        json_object_get(json_object_get(node, "weights") ? node : mesh, "weights");
    const json_t *names = json_object_get(json_object_get(mesh, "extras"), "targetNames");
    const char *name = json_string_value(json_array_get(names, target));
    char short_name[128];
    gait_copy_cut(short_name, sizeof short_name, name ? name : "");
    float weight = gait_gltf_float(json_array_get(weights, target), 0.0f);
    return (gait_morph){gait_importer_string(maker->gltf->importer, short_name), node_index,
                        isfinite(weight) ? weight : 0.0f};
}

static bool add_morphs(const figure_maker *maker)
{
    enum { MAX_MORPHS = 65536 };
    gait_rig *rig = maker->rig;
    uint32_t *firsts = maker->first_morphs;
    for (uint32_t i = 1; i < rig->node_count; i++) {
        size_t count = firsts[i] + count_targets(maker->tree->nodes.items[i - 1].mesh);
        if (count > MAX_MORPHS)
            return gait_gltf_refuse_size(maker->gltf, "a model is limited to %d morph targets",
                                         MAX_MORPHS);
        firsts[i + 1] = (uint32_t)count;
    }
    rig->morph_count = firsts[rig->node_count];
    if (rig->morph_count == 0) return true;
    rig->morphs = gait_pool_take(gait_importer_pool(maker->gltf->importer),
                                 rig->morph_count * sizeof *rig->morphs);
    if (!rig->morphs) return gait_refuse_memory(maker->gltf->importer);
    for (uint32_t i = 1; i < rig->node_count; i++) {
        for (uint32_t k = firsts[i]; k < firsts[i + 1]; k++)
            rig->morphs[k] = read_morph(maker, i, k - firsts[i]);
    }
    return true;
}

/* Sets `index` to the skin's in the rig. */
static bool add_skin(const figure_maker *maker, const gait_gltf_skin *from, int32_t *index)
{
    *index = (int32_t)maker->skins[from->index] - 1;
    if (*index >= 0) return true;
    gait_skin skin;
    if (!gait_skin_start(maker->gltf->importer, (uint32_t)from->joint_count, &skin)) return false;
    for (size_t i = 0; i < skin.joint_count; i++) {
        const gait_gltf_node *joint =
            gait_gltf_tree_find(maker->tree, json_array_get(from->joints, i));
        gait_gltf_inverse_bind(from, i, &skin.inverse_binds[16 * i]);
        if (!joint || !all_finite(&skin.inverse_binds[16 * i], 16)) {
            return gait_gltf_refuse(
                maker->gltf, "skins[%lld].joints[%zu]: %s", (long long)from->index, i,
                joint ? "has a NaN or infinite bind pose" : "is not in the scene");
        }
        skin.nodes[i] = (uint32_t)(joint - maker->tree->nodes.items) + 1;
    }
    *index = (int32_t)maker->rig->skin_count;
    maker->rig->skins[maker->rig->skin_count++] = skin;
    maker->skins[from->index] = maker->rig->skin_count;
    return true;
}

/* Three of the six numbers for each vertex of the draft, which has one copy for each instance. */
static bool read_offsets(const figure_maker *maker, const gait_gltf_node *node,
                         const json_t *target, const char *key, float *offsets)
{
    const gait_gltf_placer *placer = maker->placer;
    const char *place = placer->primitive->place;
    gait_gltf_array array;
    if (!gait_gltf_array_of(maker->tree->accessors, place, target, key, &array)) return false;
    if (array.bytes && array.count != placer->primitive->positions.count) {
        return gait_gltf_refuse(maker->gltf,
                                "%s: a morph target's %s has %zu items, for %zu vertices", place,
                                key, array.count, placer->primitive->positions.count);
    }
    for (size_t copy = 0; copy < node->instances.count; copy++) {
        gait_affine turn = gait_gltf_instance_at(&node->instances, copy, &GAIT_UNMOVED);
        for (size_t i = 0; i < placer->vertices.count; i++, offsets += 6) {
            float own[3] = {0};
            gait_gltf_array_floats(&array, placer->vertices.items[i], own, 3);
            gait_vec3 offset = gait_affine_direction(&turn, v3_from_floats(own));
            if (!gait_is_in_reach(offset))
                offset = GAIT_ZERO; /* as normals are, beside a triangle of no area */
            memcpy(offsets, (float[]){(float)offset.x, (float)offset.y, (float)offset.z},
                   sizeof own);
        }
    }
    return true;
}

static bool add_targets(const figure_maker *maker, uint32_t node_index, gait_draft *draft)
{
    const gait_gltf_node *node = &maker->tree->nodes.items[node_index - 1];
    const gait_gltf_primitive *primitive = maker->placer->primitive;
    const json_t *targets = json_object_get(primitive->json, "targets");
    size_t count = json_array_size(targets);
    if (count == 0) return true;
    if (!gait_gltf_count_unpacked(maker->gltf, primitive->place,
                                  (uint64_t)draft->points.count * count * 6 * sizeof(float)))
        return false;
    float *offsets = calloc(draft->points.count, 6 * sizeof *offsets);
    bool good = offsets || gait_refuse_memory(maker->gltf->importer);
    for (uint32_t i = 0; good && i < count; i++) {
        const json_t *target = json_array_get(targets, i);
        good = read_offsets(maker, node, target, "POSITION", offsets) &&
               (!draft->has_normals || read_offsets(maker, node, target, "NORMAL", offsets + 3));
        if (good) gait_draft_add_target(draft, maker->first_morphs[node_index] + i, offsets);
    }
    free(offsets);
    return good;
}

/* For the primitive that the placer has chosen. */
static bool fill_part(const figure_maker *maker, const gait_gltf_skin *skin, gait_part *part,
                      gait_draft *draft)
{
    const gait_gltf_node *node = &maker->tree->nodes.items[part->node - 1];
    const gait_gltf_primitive *primitive = maker->placer->primitive;
    gait_affine at_rest = node->facts.to_model;
    draft->has_weights = skin->joint_count > 0 && primitive->joints[0].bytes;
    if (draft->has_weights) {
        if (!add_skin(maker, skin, &part->skin)) return false;
        gait_gltf_placer_bind_pose(maker->placer, skin, &at_rest);
    }
    for (size_t i = 0; i < node->instances.count; i++) {
        gait_gltf_placement where = {gait_gltf_instance_at(&node->instances, i, &GAIT_UNMOVED),
                                     gait_affine_mirrors(&at_rest), node->invisible,
                                     skin->joint_count};
        if (!gait_gltf_placer_add(maker->placer, &where, draft)) return false;
    }
    return add_targets(maker, (uint32_t)part->node, draft);
}

static bool add_parts(const figure_maker *maker, uint32_t node_index)
{
    const gait_gltf_node *node = &maker->tree->nodes.items[node_index - 1];
    gait_gltf_skin skin;
    if (!node->mesh) return true;
    if (!gait_gltf_skin_of(maker->tree->accessors, node, &skin)) return false;
    for (size_t i = 0; i < node->mesh->primitive_count; i++) {
        const gait_gltf_primitive *primitive = &node->mesh->primitives[i];
        gait_part part = gait_part_named(node->facts.name, GAIT_PART_SOLID);
        part.node = (int32_t)node_index;
        gait_draft draft = gait_gltf_start_draft(primitive, 1);
        if (!gait_gltf_placer_choose(maker->placer, primitive) ||
            !fill_part(maker, &skin, &part, &draft)) {
            gait_draft_free(&draft);
            return false;
        }
        if (!gait_importer_add_part(maker->gltf->importer, part, &draft)) return false;
    }
    return true;
}

bool gait_gltf_make_figure(gait_gltf_placer *placer)
{
    gait_gltf *gltf = placer->tree->gltf;
    gait_pool *pool = gait_importer_pool(gltf->importer);
    gait_rig *rig = &gait_importer_model(gltf->importer)->rig;
    figure_maker maker = {
        gltf,
        placer,
        placer->tree,
        rig,
        gait_gltf_take_for(gltf, "skins", sizeof *maker.skins),
        gait_gltf_take(gltf, "nodes", placer->tree->nodes.count + 2, sizeof *maker.first_morphs)};
    if (!maker.skins || !maker.first_morphs || !add_nodes(&maker) || !add_morphs(&maker))
        return false;
    rig->skins = gait_pool_take(pool, json_array_size(json_object_get(gltf->root, "skins")) *
                                          sizeof *rig->skins);
    if (pool->failed) return gait_refuse_memory(gltf->importer);
    for (uint32_t i = 1; i < rig->node_count; i++) {
        if (!add_parts(&maker, i)) return false;
    }
    return gait_gltf_add_clips(maker.tree, maker.first_morphs);
}
