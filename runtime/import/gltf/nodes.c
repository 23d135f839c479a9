#include "import/gltf/nodes.h"

#include <stdlib.h>

enum { MAX_DEPTH = 500, NO_PARENT = -1 };

static bool check_members(gait_gltf *gltf, size_t index, const json_t *node)
{
    static const struct {
        const char *key;
        size_t count;
    } TRANSFORMS[] = {{"matrix", 16}, {"translation", 3}, {"rotation", 4}, {"scale", 3}};

    if (!json_is_object(node)) return gait_gltf_refuse(gltf, "nodes[%zu]: is not an object", index);
    for (size_t i = 0; i < GAIT_COUNT(TRANSFORMS); i++) {
        const json_t *list = json_object_get(node, TRANSFORMS[i].key);
        size_t numbers = 0;
        while (json_is_number(json_array_get(list, numbers))) numbers++;
        if (!list || (numbers == TRANSFORMS[i].count && numbers == json_array_size(list))) continue;
        return gait_gltf_refuse(gltf, "nodes[%zu]: its %s is not %zu numbers", index,
                                TRANSFORMS[i].key, TRANSFORMS[i].count);
    }
    int64_t mesh = gait_gltf_number(node, "mesh", -1), skin = gait_gltf_number(node, "skin", -1);
    return ((mesh == -1 || gait_gltf_item(gltf, "meshes", mesh)) &&
            (skin == -1 || gait_gltf_item(gltf, "skins", skin))) ||
           gait_gltf_refuse(gltf, "nodes[%zu]: names a mesh or a skin that is not there", index);
}

/* A node's index, or -1 if there is no such node. */
static int64_t node_named(const gait_gltf *gltf, const json_t *number)
{
    int64_t index = json_is_integer(number) ? json_integer_value(number) : -1;
    return gait_gltf_item(gltf, "nodes", index) ? index : -1;
}

static bool find_parents(gait_gltf *gltf, const json_t *nodes, int64_t *parents)
{
    for (size_t i = 0; i < json_array_size(nodes); i++) parents[i] = NO_PARENT;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *node = json_array_get(nodes, i),
                     *children = json_object_get(node, "children");
        if (!check_members(gltf, i, node)) return false;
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
            return gait_refuse_size(gltf->importer, gait_whole_file(gltf->importer),
                                    "nodes[%zu]: nodes are limited to %d deep", i, MAX_DEPTH);
        }
    }
    return true;
}

/* A file with no scene is a library of objects, and all of them are shown. */
static bool add_scene(gait_gltf *gltf, const int64_t *parents, size_t count)
{
    json_t *roots = json_array();
    bool good =
        json_object_set_new(gltf->root, "scenes", json_pack("[{s:o}]", "nodes", roots)) == 0;
    for (size_t i = 0; good && i < count; i++) {
        good = parents[i] != NO_PARENT ||
               json_array_append_new(roots, json_integer((json_int_t)i)) == 0;
    }
    return good || gait_refuse_memory(gltf->importer);
}

static bool check_scene(gait_gltf *gltf, const int64_t *parents, size_t count)
{
    if (!gait_gltf_item(gltf, "scenes", 0) && !add_scene(gltf, parents, count)) return false;
    int64_t index = gait_gltf_number(gltf->root, "scene", 0);
    const json_t *scene = gait_gltf_item(gltf, "scenes", index);
    if (!scene) return gait_gltf_refuse(gltf, "scene: names a scene that is not there");
    const json_t *roots = json_object_get(scene, "nodes");
    for (size_t i = 0; i < json_array_size(roots); i++) {
        if (node_named(gltf, json_array_get(roots, i)) >= 0) continue;
        return gait_gltf_refuse(gltf, "scenes[%lld]: has a node that is not there",
                                (long long)index);
    }
    return json_array_size(roots) > 0 ||
           gait_gltf_refuse(gltf, "scenes[%lld]: is empty, so there are no triangles",
                            (long long)index);
}

bool gait_gltf_check_nodes(gait_gltf *gltf)
{
    const json_t *nodes = json_object_get(gltf->root, "nodes");
    size_t count = json_array_size(nodes);
    int64_t *parents = calloc(count + 1, sizeof *parents);
    if (!parents) return gait_refuse_memory(gltf->importer);
    bool good = find_parents(gltf, nodes, parents) && check_depths(gltf, parents, count) &&
                check_scene(gltf, parents, count);
    free(parents);
    return good;
}
