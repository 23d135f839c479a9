#include "import/assimp/scene.h"

#include "import/common/engine_names.h"
#include <assimp/cimport.h>
#include <stdlib.h>

/* A group's first child is its finest level. Hulls may be among the rest. */
static bool is_coarse_level(const gait_assimp_scene *scene, const gait_assimp_node *node)
{
    if (node->parent < 0) return false;
    const struct aiNode *group = scene->nodes.items[node->parent].source;
    if (gait_names_find(&scene->lod_groups, group->mName.data) < 0 ||
        gait_is_hull_name(node->facts.name))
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

gait_object_name gait_assimp_name_node(const gait_assimp_scene *scene, gait_assimp_node *node)
{
    gait_suffix above =
        node->parent < 0 ? GAIT_SUFFIX_NONE : scene->nodes.items[node->parent].suffix;
    if (is_coarse_level(scene, node)) above = GAIT_SUFFIX_LEFT_OUT;
    gait_object_name name = gait_file_node_name(&node->facts, above);
    node->suffix = name.suffix;
    return name;
}

static bool check_meshes(gait_assimp_scene *scene, const struct aiNode *source)
{
    gait_importer *importer = scene->importer;
    gait_file_place file = gait_whole_file(importer);
    for (unsigned i = 0; i < source->mNumMeshes; i++) {
        unsigned index = source->mMeshes[i];
        if (index >= scene->source->mNumMeshes || !scene->source->mMeshes[index]) {
            return gait_refuse(importer, file, "'%.100s' names a mesh that is not there",
                               source->mName.data);
        }
        if (!gait_importer_expect(importer, scene->source->mMeshes[index]->mNumFaces, file))
            return false;
    }
    return true;
}

static gait_affine place_node(const gait_assimp_scene *scene, const struct aiNode *source,
                              int32_t parent)
{
    gait_affine above = parent < 0 ? gait_axes_transform(scene->importer)
                                   : scene->nodes.items[parent].facts.to_model;
    if (scene->fbx && parent < 0) return above; /* newer assimps put their own axes in the root */
    const struct aiMatrix4x4 *m = &source->mTransformation;
    return gait_affine_within(
        &above, (gait_affine){gait_widen(m->a1, m->b1, m->c1), gait_widen(m->a2, m->b2, m->c2),
                              gait_widen(m->a3, m->b3, m->c3), gait_widen(m->a4, m->b4, m->c4)});
}

static bool add_node(gait_assimp_scene *scene, const struct aiNode *source, int32_t parent)
{
    gait_importer *importer = scene->importer;
    if (!check_meshes(scene, source)) return false;
    bool has_mesh = source->mNumMeshes > 0;
    gait_file_node facts = {
        .name = source->mName.data,
        .mesh_name = has_mesh ? scene->source->mMeshes[source->mMeshes[0]]->mName.data : "",
        .has_mesh = has_mesh,
        .has_children = source->mNumChildren > 0,
        .to_model = place_node(scene, source, parent),
    };
    if (!gait_affine_is_finite(&facts.to_model)) {
        return gait_refuse(importer, gait_whole_file(importer),
                           "the transform of '%.100s' is NaN or infinite", facts.name);
    }
    if (scene->nodes.count == GAIT_MODEL_MAX_NODES) {
        return gait_refuse_size(importer, gait_whole_file(importer),
                                "a model is limited to %d nodes", GAIT_MODEL_MAX_NODES);
    }
    gait_assimp_node node = {source, parent, facts, GAIT_SUFFIX_NONE};
    return gait_array_push(NULL, &scene->nodes, node) || gait_refuse_memory(importer);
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
