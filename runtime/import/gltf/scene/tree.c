#include "import/gltf/scene/tree.h"

#include <stdio.h>

enum { MAX_DEPTH = 500, NO_PARENT = -1 };

/* A node's index, or -1 if there is no such node. */
static int64_t node_named(const gait_gltf *gltf, const json_t *number)
{
    int64_t index = gait_gltf_whole(number);
    return gait_gltf_item(gltf, "nodes", index) ? index : -1;
}

static bool find_parents(gait_gltf *gltf, const json_t *nodes, int64_t *parents)
{
    for (size_t i = 0; i < json_array_size(nodes); i++) parents[i] = NO_PARENT;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *node = json_array_get(nodes, i),
                     *children = json_object_get(node, "children");
        if (!json_is_object(node)) return gait_gltf_refuse(gltf, "nodes[%zu]: is not an object", i);
        if (children && !json_is_array(children))
            return gait_gltf_refuse(gltf, "nodes[%zu]: its children are not a list", i);
        for (size_t k = 0; k < json_array_size(children); k++) {
            int64_t child = node_named(gltf, json_array_get(children, k));
            if (child < 0)
                return gait_gltf_refuse(gltf, "nodes[%zu]: has a child that is not there", i);
            if (parents[child] != NO_PARENT) {
                return gait_gltf_refuse(gltf, "nodes[%lld]: has two parents, or is in a cycle",
                                        (long long)child);
            }
            parents[child] = (int64_t)i;
        }
    }
    return true;
}

static bool check_depths(gait_gltf *gltf, const int64_t *parents, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int depth = 0;
        for (int64_t above = parents[i]; above != NO_PARENT; above = parents[above]) {
            if (above == (int64_t)i)
                return gait_gltf_refuse(gltf, "nodes[%zu]: is in a cycle, as its own ancestor", i);
            if (++depth <= MAX_DEPTH) continue;
            return gait_gltf_refuse_size(gltf, "nodes[%zu]: nodes are limited to %d deep", i,
                                         MAX_DEPTH);
        }
    }
    return true;
}

/* A node that a scene names twice is placed once. */
static bool list(gait_gltf_tree *tree, int64_t index, int32_t parent)
{
    gait_gltf *gltf = tree->gltf;
    gait_gltf_node node = {gait_gltf_item(gltf, "nodes", index), (uint32_t)index, .parent = parent};
    if (tree->listed[index] > 0 && tree->nodes.items[tree->listed[index] - 1].parent == parent)
        return true;
    if (tree->nodes.count == GAIT_MODEL_MAX_NODES) {
        return gait_gltf_refuse_size(gltf, "a model is limited to %d nodes", GAIT_MODEL_MAX_NODES);
    }
    if (!gait_array_push(NULL, &tree->nodes, node)) return gait_refuse_memory(gltf->importer);
    tree->listed[index] = (uint32_t)tree->nodes.count;
    return true;
}

/* A file with no scene is a library of objects, and all of them are shown. */
static bool list_roots(gait_gltf_tree *tree, const int64_t *parents, size_t count)
{
    gait_gltf *gltf = tree->gltf;
    if (!gait_gltf_item(gltf, "scenes", 0)) {
        for (size_t i = 0; i < count; i++) {
            if (parents[i] == NO_PARENT && !list(tree, (int64_t)i, -1)) return false;
        }
        return true;
    }
    int64_t index = gait_gltf_number(gltf->root, "scene", 0);
    const json_t *scene = gait_gltf_item(gltf, "scenes", index),
                 *roots = json_object_get(scene, "nodes");
    if (!scene) return gait_gltf_refuse(gltf, "scene: names a scene that is not there");
    for (size_t i = 0; i < json_array_size(roots); i++) {
        int64_t root = node_named(gltf, json_array_get(roots, i));
        if (root < 0)
            return gait_gltf_refuse(gltf, "scenes[%lld]: has a node that is not there",
                                    (long long)index);
        if (!list(tree, root, -1)) return false;
    }
    return tree->nodes.count > 0 ||
           gait_gltf_refuse(gltf, "scenes[%lld]: is empty, so there are no triangles",
                            (long long)index);
}

gait_object_name gait_gltf_node_name(const gait_gltf_tree *tree, const gait_gltf_node *node)
{
    return gait_file_node_name(
        &node->facts, node->parent < 0 ? GAIT_SUFFIX_NONE : tree->nodes.items[node->parent].suffix);
}

/* A figure's suffixes can only hide. */
static bool is_left_out(gait_gltf_tree *tree, gait_gltf_node *node)
{
    gait_importer *importer = tree->gltf->importer;
    node->suffix = gait_gltf_node_name(tree, node).suffix;
    if (!gait_importer_options(importer)->figure) return node->suffix == GAIT_SUFFIX_LEFT_OUT;
    if (!gait_suffix_hides_from_figure(node->suffix)) node->suffix = GAIT_SUFFIX_NONE;
    return node->suffix != GAIT_SUFFIX_NONE;
}

/* Triangles are counted here, so that too many are refused before any is made. */
static bool read_mesh(gait_gltf_tree *tree, gait_gltf_meshes *meshes, const char *place,
                      gait_gltf_node *node)
{
    gait_gltf *gltf = tree->gltf;
    int64_t index = gait_gltf_number(node->json, "mesh", GAIT_GLTF_ABSENT);
    int64_t skin = gait_gltf_number(node->json, "skin", GAIT_GLTF_ABSENT);
    const json_t *json = gait_gltf_item(gltf, "meshes", index);
    if ((index != GAIT_GLTF_ABSENT && !json) ||
        (skin != GAIT_GLTF_ABSENT && !gait_gltf_item(gltf, "skins", skin))) {
        return gait_gltf_refuse(gltf, "%s: names a mesh or a skin that is not there", place);
    }
    node->facts.has_mesh = json_array_size(json_object_get(json, "primitives")) > 0;
    node->facts.mesh_name = node->facts.has_mesh ? gait_gltf_text(json, "name") : "";
    if (is_left_out(tree, node) || !json) return true;

    const gait_gltf_mesh *mesh = gait_gltf_mesh_at(meshes, index);
    if (!mesh || !gait_gltf_instances_of(tree->accessors, place, node->json, &node->instances))
        return false;
    node->facts.has_mesh = mesh->has_vertices;
    uint64_t triangles = (uint64_t)mesh->triangle_count * node->instances.count;
    if (triangles > GAIT_MODEL_MAX_TRIANGLES - tree->triangle_count) {
        return gait_gltf_refuse_size(
            gltf, "%s: a model is limited to %d triangles, with every copy of a mesh counted",
            place, GAIT_MODEL_MAX_TRIANGLES);
    }
    if (triangles > 0) node->mesh = mesh;
    tree->triangle_count += (size_t)triangles;
    return true;
}

static bool read_node(gait_gltf_tree *tree, gait_gltf_meshes *meshes, gait_gltf_node *node)
{
    gait_gltf *gltf = tree->gltf;
    const gait_gltf_node *parent = node->parent < 0 ? NULL : &tree->nodes.items[node->parent];
    const char *name = gait_gltf_text(node->json, "name");
    char place[160];
    snprintf(place, sizeof place, "nodes[%u]%s", (unsigned)node->index,
             gait_gltf_label_of(node->json).text);

    gait_affine own, above = parent ? parent->facts.to_model : gait_axes_transform(gltf->importer);
    if (!gait_gltf_node_transform(gltf, place, node->json, &own)) return false;
    node->facts = (gait_file_node){.name = name,
                                   .has_children =
                                       json_array_size(json_object_get(node->json, "children")) > 0,
                                   .to_model = gait_affine_within(&above, own)};
    if (!gait_affine_is_finite(&node->facts.to_model)) {
        return gait_gltf_refuse(gltf, "%s: its transform is NaN or infinite", place);
    }
    const json_t *visibility = gait_gltf_extension(node->json, "KHR_node_visibility");
    node->invisible =
        (parent && parent->invisible) || json_is_false(json_object_get(visibility, "visible"));
    return read_mesh(tree, meshes, place, node);
}

bool gait_gltf_tree_read(gait_gltf_accessors *accessors, gait_gltf_tree *out)
{
    gait_gltf *gltf = accessors->gltf;
    const json_t *nodes = json_object_get(gltf->root, "nodes");
    size_t count = json_array_size(nodes);
    out->gltf = gltf;
    out->accessors = accessors;
    out->listed = gait_gltf_take_for(gltf, "nodes", sizeof *out->listed);
    int64_t *parents = out->listed ? gait_gltf_take_for(gltf, "nodes", sizeof *parents) : NULL;
    gait_gltf_meshes meshes;
    if (!parents || !find_parents(gltf, nodes, parents) || !check_depths(gltf, parents, count) ||
        !list_roots(out, parents, count) || !gait_gltf_meshes_start(accessors, &meshes))
        return false;

    for (size_t i = 0; i < out->nodes.count; i++) {
        if (!read_node(out, &meshes, &out->nodes.items[i]) ||
            !gait_importer_progress(gltf->importer,
                                    0.1 + 0.5 * gait_min((double)i / (double)count, 1.0)))
            return false;
        const json_t *children = json_object_get(out->nodes.items[i].json, "children");
        for (size_t k = 0; k < json_array_size(children); k++) {
            if (!list(out, node_named(gltf, json_array_get(children, k)), (int32_t)i)) return false;
        }
    }
    return true;
}

void gait_gltf_tree_free(gait_gltf_tree *tree)
{
    gait_array_free(NULL, &tree->nodes);
}

const gait_gltf_node *gait_gltf_tree_find(const gait_gltf_tree *tree, const json_t *number)
{
    int64_t index = node_named(tree->gltf, number);
    return index >= 0 && tree->listed[index] > 0 ? &tree->nodes.items[tree->listed[index] - 1]
                                                 : NULL;
}
