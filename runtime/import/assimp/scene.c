/* A scene's tree of nodes, as a list. */
#include "import/assimp/scene.h"

#include "base/text/scan.h"
#include "import/common/side_files.h"
#include <assimp/cimport.h>
#include <stdlib.h>

enum { MAX_NODES = 1000000 };

gait_affine gait_assimp_axes(const gait_builder *builder)
{
    return (gait_affine){gait_builder_point(builder, v3(1, 0, 0)),
                         gait_builder_point(builder, v3(0, 1, 0)),
                         gait_builder_point(builder, v3(0, 0, 1)), GAIT_ZERO};
}

gait_affine gait_affine_inside(const gait_affine *parent, const struct aiMatrix4x4 *m)
{
    return (gait_affine){gait_affine_direction(parent, gait_widen(m->a1, m->b1, m->c1)),
                         gait_affine_direction(parent, gait_widen(m->a2, m->b2, m->c2)),
                         gait_affine_direction(parent, gait_widen(m->a3, m->b3, m->c3)),
                         gait_affine_point(parent, gait_widen(m->a4, m->b4, m->c4))};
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
    if (name.suffix == GAIT_SUFFIX_NONE || above == GAIT_SUFFIX_LEFT_OUT) name.suffix = above;
    return name;
}

static bool check_node(gait_assimp_scene *scene, const gait_assimp_node *node)
{
    gait_builder *builder = scene->builder;
    gait_place file = gait_whole_file(builder);
    const gait_affine *m = &node->to_model;
    if (!v3_is_finite(m->x) || !v3_is_finite(m->y) || !v3_is_finite(m->z) ||
        !v3_is_finite(m->origin)) {
        return gait_refuse(builder, file, "the transform of '%.100s' is NaN or infinite",
                           node->name);
    }
    for (unsigned i = 0; i < node->source->mNumMeshes; i++) {
        unsigned index = node->source->mMeshes[i];
        if (index >= scene->source->mNumMeshes || !scene->source->mMeshes[index]) {
            return gait_refuse(builder, file, "'%.100s' names a mesh that is not there",
                               node->name);
        }
        if (!gait_builder_expect(builder, scene->source->mMeshes[index]->mNumFaces, file))
            return false;
    }
    return scene->nodes.count < MAX_NODES ||
           gait_refuse_size(builder, file, "a model is limited to %d nodes", MAX_NODES);
}

static bool add_node(gait_assimp_scene *scene, const struct aiNode *source, int32_t parent)
{
    gait_affine above =
        parent < 0 ? gait_assimp_axes(scene->builder) : scene->nodes.items[parent].to_model;
    gait_assimp_node node = {
        .source = source,
        .name = source->mName.data,
        .parent = parent,
        .to_model = gait_affine_inside(&above, &source->mTransformation),
    };
    if (scene->gltf) name_from_gltf(scene, &node);
    return check_node(scene, &node) &&
           (gait_array_push(NULL, &scene->nodes, node) || gait_refuse_memory(scene->builder));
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

bool gait_assimp_read(gait_builder *builder, gait_file_set *files, const char *name,
                      const json_t *gltf)
{
    if (!gait_builder_progress(builder, 0.2)) return false;
    gait_assimp_scene scene = {.builder = builder, .gltf = gltf};
    scene.source = gait_assimp_import(builder, files, name);
    gait_file_set_free(files);
    if (!scene.source) return false;

    scene.materials = calloc(scene.source->mNumMaterials + 1, sizeof *scene.materials);
    bool good =
        (scene.materials || gait_refuse_memory(builder)) && list_nodes(&scene) &&
        (builder->options->figure ? gait_assimp_to_figure(&scene) : gait_assimp_to_level(&scene));
    free(scene.materials);
    gait_array_free(NULL, &scene.nodes);
    gait_array_free(NULL, &scene.node_of_name);
    gait_array_free(NULL, &scene.skins);
    gait_names_free(&scene.node_names);
    aiReleaseImport(scene.source);
    return good;
}
