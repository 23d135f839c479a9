#include "import/assimp/figure.h"

#include "base/math/quat.h"
#include "import/assimp/clips.h"
#include "import/assimp/mesh.h"
#include "import/assimp/morphs.h"
#include "import/common/rig.h"
#include "import/fbx/clips.h"
#include <assimp/cimport.h>

static gait_node rest_pose(gait_importer *importer, const gait_assimp_node *node)
{
    struct aiVector3D scale, at;
    struct aiQuaternion turn;
    aiDecomposeMatrix(&node->source->mTransformation, &scale, &turn, &at);
    gait_node pose = {gait_importer_string(importer, node->facts.name),
                      node->parent + 1,
                      {at.x, at.y, at.z},
                      {turn.x, turn.y, turn.z, turn.w},
                      {scale.x, scale.y, scale.z}};
    gait_rotation_make_unit(pose.rotation); /* a node hidden by a scale of zero has none */
    return pose;
}

/* Bones and channels name their nodes. Where a mesh has a bone's name, they mean the bone. */
static bool index_node(gait_assimp_scene *scene, const struct aiNode *source, uint32_t index)
{
    int32_t number = gait_names_add(&scene->node_names, source->mName.data);
    if (number < 0) return false;
    if ((size_t)number == scene->node_of_name.count) {
        return gait_array_push(NULL, &scene->node_of_name, index);
    }
    if (source->mNumMeshes == 0) scene->node_of_name.items[number] = index;
    return true;
}

static bool add_nodes(gait_assimp_scene *scene)
{
    gait_importer *importer = scene->importer;
    gait_rig *rig = &gait_importer_model(importer)->rig;
    if (!gait_rig_start_nodes(importer, scene->nodes.count)) return false;
    for (uint32_t i = 1; i < rig->node_count; i++) {
        const gait_assimp_node *node = &scene->nodes.items[i - 1];
        gait_node *made = &rig->nodes[i];
        *made = rest_pose(importer, node);
        if (!isfinite(made->scale[0] + made->scale[1] + made->scale[2])) {
            return gait_refuse(importer, gait_whole_file(importer),
                               "the scale of '%.100s' is too large", node->facts.name);
        }
        if (!index_node(scene, node->source, i)) return gait_refuse_memory(importer);
    }
    return true;
}

/* Both lists are breadth first, and have each node's children in the file's order. */
static bool add_fbx_nodes(gait_assimp_scene *scene)
{
    if (!gait_fbx_skeleton_read(&scene->skeleton, scene->fbx)) return false;
    if (scene->skeleton.nodes.count != scene->nodes.count + 1) {
        return gait_refuse(scene->importer, gait_whole_file(scene->importer),
                           "cannot be read: assimp finds %zu of its %zu nodes",
                           scene->nodes.count - 1, scene->skeleton.nodes.count - 2);
    }
    for (uint32_t i = 0; i < scene->nodes.count; i++) {
        if (!index_node(scene, scene->nodes.items[i].source, i + 1))
            return gait_refuse_memory(scene->importer);
    }
    return true;
}

/* Where a mesh lies within its node. */
static gait_affine mesh_placement(const gait_assimp_scene *scene, int32_t rig_node)
{
    if (!scene->fbx) return GAIT_UNMOVED;
    gait_fbx_pose pose = scene->skeleton.nodes.items[rig_node].transform.geometry;
    return (gait_affine){gait_quat_rotate(pose.rotation, v3(pose.scale.x, 0, 0)),
                         gait_quat_rotate(pose.rotation, v3(0, pose.scale.y, 0)),
                         gait_quat_rotate(pose.rotation, v3(0, 0, pose.scale.z)),
                         v3_scale(pose.translation, scene->fbx->metres)};
}

static bool read_joint(gait_assimp_scene *scene, const struct aiBone *bone, uint32_t *node,
                       float *matrix)
{
    float rows[16];
    memcpy(rows, &bone->mOffsetMatrix, sizeof rows);
    bool finite = true;
    for (int k = 0; k < 16; k++) {
        matrix[k] = rows[k % 4 * 4 + k / 4];
        finite &= isfinite(matrix[k]) != 0;
    }
    int32_t found = gait_assimp_rig_node(scene, &bone->mName);
    *node = (uint32_t)found;
    return (found >= 0 && finite) ||
           gait_refuse(scene->importer, gait_whole_file(scene->importer), "the joint '%.100s' %s",
                       bone->mName.data,
                       finite ? "is not in the scene" : "has a NaN or infinite bind pose");
}

static bool skins_equal(const gait_skin *a, const gait_skin *b)
{
    if (a->joint_count != b->joint_count) return false;
    for (size_t i = 0; i < 16 * (size_t)a->joint_count; i++) {
        if (a->nodes[i / 16] != b->nodes[i / 16] || a->inverse_binds[i] != b->inverse_binds[i])
            return false;
    }
    return true;
}

/* assimp gives each mesh a copy of the skin that they share. Vertices that no bone pulls stay with
 * the part's node, as one more joint. */
static bool add_skin(gait_assimp_scene *scene, const struct aiMesh *mesh, bool has_loose_vertices,
                     gait_part *part)
{
    gait_importer *importer = scene->importer;
    if (mesh->mNumBones >= UINT16_MAX) {
        return gait_refuse_size(importer, gait_whole_file(importer),
                                "a skin is limited to %d joints", UINT16_MAX - 1);
    }
    uint32_t count = mesh->mNumBones + has_loose_vertices;
    gait_skin skin;
    if (!gait_skin_start(importer, count, &skin)) return false;
    for (size_t i = 0; i < mesh->mNumBones; i++) {
        if (!read_joint(scene, mesh->mBones[i], &skin.nodes[i], &skin.inverse_binds[16 * i]))
            return false;
    }
    if (has_loose_vertices) {
        skin.nodes[count - 1] = (uint32_t)part->node;
        for (size_t k = 0; k < 16; k += 5) skin.inverse_binds[16 * (size_t)(count - 1) + k] = 1.0f;
    }
    for (part->skin = 0; (size_t)part->skin < scene->skins.count; part->skin++) {
        if (skins_equal(&scene->skins.items[part->skin], &skin)) return true;
    }
    return gait_array_push(NULL, &scene->skins, skin) || gait_refuse_memory(importer);
}

/* Keeps each vertex's four heaviest joints. True if one has none. */
static bool add_weights(gait_draft *draft, const struct aiMesh *mesh)
{
    for (unsigned joint = 0; joint < mesh->mNumBones; joint++) {
        const struct aiBone *bone = mesh->mBones[joint];
        for (unsigned i = 0; i < bone->mNumWeights; i++) {
            struct aiVertexWeight pull = bone->mWeights[i];
            if (pull.mVertexId >= draft->points.count || !(pull.mWeight < 1e9f)) continue;
            size_t first = 4 * (size_t)pull.mVertexId;
            gait_weights_offer(&draft->joints.items[first], &draft->weights.items[first],
                               (uint16_t)joint, pull.mWeight);
        }
    }
    bool any_loose = false;
    for (size_t i = 0; i < draft->weights.count; i += 4) {
        float *weights = &draft->weights.items[i];
        float sum = weights[0] + weights[1] + weights[2] + weights[3];
        if (sum == 0.0f) {
            any_loose = true;
            sum = weights[0] = 1.0f;
            draft->joints.items[i] = (uint16_t)mesh->mNumBones;
        }
        for (int k = 0; k < 4; k++) weights[k] /= sum;
    }
    return any_loose;
}

static bool add_part(gait_assimp_scene *scene, uint32_t node_index, unsigned mesh_index)
{
    const struct aiMesh *mesh = scene->source->mMeshes[mesh_index];
    gait_part part = gait_part_named(scene->nodes.items[node_index].facts.name, GAIT_PART_SOLID);
    part.node = (int32_t)node_index + 1;

    gait_affine placement = mesh_placement(scene, part.node);
    gait_draft draft = gait_assimp_start_draft(scene, &mesh_index, 1);
    draft.has_weights = mesh->mNumBones > 0;
    if (!gait_assimp_add_mesh(scene, &draft, mesh, &placement, part.name) ||
        (draft.has_weights && !draft.failed &&
         !add_skin(scene, mesh, add_weights(&draft, mesh), &part))) {
        gait_draft_free(&draft);
        return false;
    }
    gait_assimp_add_targets(&scene->skeleton, (uint32_t)part.node, mesh, &placement, &draft);
    return gait_importer_add_part(scene->importer, part, &draft);
}

bool gait_assimp_to_figure(gait_assimp_scene *scene)
{
    if (!(scene->fbx ? add_fbx_nodes(scene) : add_nodes(scene))) return false;
    for (uint32_t i = 0; i < scene->nodes.count; i++) {
        gait_assimp_node *node = &scene->nodes.items[i];
        if (gait_suffix_hides_from_figure(gait_assimp_name_node(scene, node).suffix)) continue;
        node->suffix = GAIT_SUFFIX_NONE; /* others mean nothing to its children either */
        for (unsigned k = 0; k < node->source->mNumMeshes; k++) {
            if (!add_part(scene, i, node->source->mMeshes[k])) return false;
        }
    }
    gait_rig *rig = &gait_importer_model(scene->importer)->rig;
    rig->skin_count = (uint32_t)scene->skins.count;
    rig->skins = gait_pool_adopt_array(gait_importer_pool(scene->importer), &scene->skins);
    memset(&scene->skins, 0, sizeof scene->skins);
    return scene->fbx ? gait_fbx_add_clips(&scene->skeleton) : gait_assimp_add_clips(scene);
}
