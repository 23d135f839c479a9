#include "import/assimp/scene.h"

#include "base/text/scan.h"
#include "import/common/engine_names.h"
#include <assimp/cimport.h>
#include <stdlib.h>

enum { MAX_NODES = 1000000 };

gait_orientation gait_assimp_orientation(const gait_assimp_scene *scene)
{
    return scene->fbx ? scene->fbx->orientation
                      : gait_orientation_usual(gait_importer_axes(scene->importer).z_up);
}

gait_affine gait_assimp_axes(const gait_assimp_scene *scene)
{
    gait_orientation o = gait_assimp_orientation(scene);
    double unit = gait_importer_axes(scene->importer).unit;
    return (gait_affine){v3_scale(v3(o.right.x, o.up.x, o.front.x), unit),
                         v3_scale(v3(o.right.y, o.up.y, o.front.y), unit),
                         v3_scale(v3(o.right.z, o.up.z, o.front.z), unit), GAIT_ZERO};
}

/* A group's first child is its finest level. Hulls may be among the rest. */
static bool is_coarse_level(const gait_assimp_scene *scene, const gait_assimp_node *node)
{
    if (node->parent < 0) return false;
    const struct aiNode *group = scene->nodes.items[node->parent].source;
    if (gait_names_find(&scene->lod_groups, group->mName.data) < 0 || gait_is_hull_name(node->name))
        return false;
    unsigned first = 0;
    while (!group->mChildren[first] || gait_is_hull_name(group->mChildren[first]->mName.data))
        first++;
    return group->mChildren[first] != node->source;
}

static bool find_lod_groups(gait_assimp_scene *scene)
{
    for (size_t i = 0; scene->fbx && i < scene->fbx->objects.count; i++) {
        const gait_fbx_object *object = &scene->fbx->objects.items[i];
        if (gait_fbx_is(object, "Model") && gait_fbx_span_is(object->subclass, "LodGroup") &&
            gait_names_add(&scene->lod_groups, object->name) < 0) {
            return false;
        }
    }
    return true;
}

static void name_from_gltf(const gait_assimp_scene *scene, gait_assimp_node *node)
{
    const char *number = node->source->mName.data;
    node->name = "";
    if (!gait_is_digit(*number)) return; /* a root that assimp added */
    node->json = json_array_get(json_object_get(scene->gltf, "nodes"), strtoul(number, NULL, 10));
    const char *name = json_string_value(json_object_get(node->json, "name"));
    if (name) node->name = name;
}

static const char *mesh_name(const gait_assimp_scene *scene, const gait_assimp_node *node)
{
    if (node->source->mNumMeshes == 0) return "";
    if (!scene->gltf) return scene->source->mMeshes[node->source->mMeshes[0]]->mName.data;
    size_t index = (size_t)json_integer_value(json_object_get(node->json, "mesh"));
    const json_t *mesh = json_array_get(json_object_get(scene->gltf, "meshes"), index);
    const char *name = json_string_value(json_object_get(mesh, "name"));
    return name ? name : "";
}

gait_object_name gait_assimp_name_of(const gait_assimp_scene *scene, const gait_assimp_node *node)
{
    static const char *const SPAWNS[] = {"spawn", "info_player_start", "PlayerStart", NULL};
    gait_object_name of_mesh = gait_object_name_parse(mesh_name(scene, node));
    gait_object_name name = *node->name ? gait_object_name_parse(node->name) : of_mesh;
    if (name.suffix == GAIT_SUFFIX_NONE) name.suffix = of_mesh.suffix;
    if (node->source->mNumMeshes + node->source->mNumChildren == 0 &&
        gait_is_one_of(name.name, SPAWNS)) {
        name.suffix = GAIT_SUFFIX_SPAWN;
    }
    gait_suffix above =
        node->parent < 0 ? GAIT_SUFFIX_NONE : scene->nodes.items[node->parent].suffix;
    if (above == GAIT_SUFFIX_SPAWN) above = GAIT_SUFFIX_LEFT_OUT; /* a stand-in for the player */
    if (is_coarse_level(scene, node)) above = GAIT_SUFFIX_LEFT_OUT;
    if (name.suffix == GAIT_SUFFIX_NONE || above == GAIT_SUFFIX_LEFT_OUT) name.suffix = above;
    return name;
}

static bool check_node(gait_assimp_scene *scene, const gait_assimp_node *node)
{
    gait_importer *importer = scene->importer;
    gait_file_place file = gait_whole_file(importer);
    const gait_affine *m = &node->to_model;
    if (!v3_is_finite(m->x) || !v3_is_finite(m->y) || !v3_is_finite(m->z) ||
        !v3_is_finite(m->origin)) {
        return gait_refuse(importer, file, "the transform of '%.100s' is NaN or infinite",
                           node->name);
    }
    for (unsigned i = 0; i < node->source->mNumMeshes; i++) {
        unsigned index = node->source->mMeshes[i];
        if (index >= scene->source->mNumMeshes || !scene->source->mMeshes[index]) {
            return gait_refuse(importer, file, "'%.100s' names a mesh that is not there",
                               node->name);
        }
        if (!gait_importer_expect(importer, scene->source->mMeshes[index]->mNumFaces, file))
            return false;
    }
    return scene->nodes.count < MAX_NODES ||
           gait_refuse_size(importer, file, "a model is limited to %d nodes", MAX_NODES);
}

static bool add_node(gait_assimp_scene *scene, const struct aiNode *source, int32_t parent)
{
    gait_affine above = parent < 0 ? gait_assimp_axes(scene) : scene->nodes.items[parent].to_model;
    gait_assimp_node node = {
        .source = source,
        .name = source->mName.data,
        .parent = parent,
        .to_model = gait_affine_inside(&above, &source->mTransformation),
    };
    if (scene->fbx && parent < 0) node.to_model = above; /* newer assimps put their own axes here */
    if (scene->gltf) name_from_gltf(scene, &node);
    return check_node(scene, &node) &&
           (gait_array_push(NULL, &scene->nodes, node) || gait_refuse_memory(scene->importer));
}

static bool list_nodes(gait_assimp_scene *scene)
{
    if (!add_node(scene, scene->source->mRootNode, -1)) return false;
    for (size_t i = 0; i < scene->nodes.count; i++) {
        const struct aiNode *node = scene->nodes.items[i].source;
        for (unsigned k = 0; k < node->mNumChildren; k++) {
            if (node->mChildren[k] && !add_node(scene, node->mChildren[k], (int32_t)i))
                return false;
        }
    }
    return true;
}

bool gait_assimp_scene_start(gait_assimp_scene *scene)
{
    scene->materials = calloc(scene->source->mNumMaterials + 1, sizeof *scene->materials);
    return ((scene->materials && find_lod_groups(scene)) || gait_refuse_memory(scene->importer)) &&
           list_nodes(scene);
}

void gait_assimp_scene_free(gait_assimp_scene *scene)
{
    free(scene->materials);
    gait_array_free(NULL, &scene->nodes);
    gait_array_free(NULL, &scene->node_of_name);
    gait_array_free(NULL, &scene->skins);
    gait_names_free(&scene->node_names);
    gait_names_free(&scene->lod_groups);
    gait_fbx_skeleton_free(&scene->skeleton);
    aiReleaseImport(scene->source);
}

int32_t gait_assimp_rig_node(const gait_assimp_scene *scene, const struct aiString *name)
{
    int32_t number = gait_names_find(&scene->node_names, name->data);
    return number < 0 ? -1 : (int32_t)scene->node_of_name.items[number];
}
