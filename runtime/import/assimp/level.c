#include "import/assimp/level.h"

#include "import/assimp/mesh.h"

static bool add_node(gait_assimp_scene *scene, gait_assimp_node *node)
{
    gait_object_name name = gait_assimp_name_node(scene, node);
    if (name.suffix == GAIT_SUFFIX_LEFT_OUT) return true;

    int32_t entity = gait_file_node_add_entity(scene->importer, &node->facts, &name, NULL, 0);
    const struct aiNode *source = node->source;
    gait_draft draft = gait_assimp_start_draft(scene, source->mMeshes, source->mNumMeshes);
    for (unsigned i = 0; i < source->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->source->mMeshes[source->mMeshes[i]];
        if (gait_assimp_add_mesh(scene, &draft, mesh, &node->facts.to_model, name.name)) continue;
        gait_draft_free(&draft);
        return false;
    }
    return gait_file_node_add_object(scene->importer, &node->facts, &name, entity, &draft);
}

bool gait_assimp_to_level(gait_assimp_scene *scene)
{
    for (size_t i = 0; i < scene->nodes.count; i++) {
        if (!add_node(scene, &scene->nodes.items[i])) return false;
        double done = (double)i / (double)scene->nodes.count;
        if (i % 16 == 0 && !gait_importer_progress(scene->importer, 0.7 + 0.3 * done)) return false;
    }
    return true;
}
