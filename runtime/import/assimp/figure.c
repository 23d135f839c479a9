#include "import/assimp/figure.h"

#include "import/assimp/clips.h"
#include "import/assimp/mesh.h"
#include <assimp/cimport.h>

static gait_node root_node(const gait_importer *importer)
{
    float unit = (float)gait_importer_axes(importer).unit;
    gait_node root = {"", -1, .rotation = {0, 0, 0, 1}, .scale = {unit, unit, unit}};
    if (gait_importer_axes(importer).z_up) {
        root.rotation[3] = sqrtf(0.5f);
        root.rotation[0] = -root.rotation[3];
    }
    return root;
}

static gait_node rest_pose(gait_importer *importer, const gait_assimp_node *node)
{
    struct aiVector3D scale, at;
    struct aiQuaternion turn;
    aiDecomposeMatrix(&node->source->mTransformation, &scale, &turn, &at);
    float length = sqrtf(turn.x * turn.x + turn.y * turn.y + turn.z * turn.z + turn.w * turn.w);
    if (!(length > 1e-6f && length < 1e6f)) { /* a node hidden by a scale of zero has no rotation */
        turn = (struct aiQuaternion){.w = 1.0f};
        length = 1.0f;
    }
    return (gait_node){gait_importer_string(importer, node->name),
                       node->parent + 1,
                       {at.x, at.y, at.z},
                       {turn.x / length, turn.y / length, turn.z / length, turn.w / length},
                       {scale.x, scale.y, scale.z}};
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
    rig->node_count = (uint32_t)scene->nodes.count + 1;
    rig->nodes = gait_pool_take(gait_importer_pool(importer), rig->node_count * sizeof *rig->nodes);
    if (!rig->nodes) return gait_refuse_memory(importer);
    rig->nodes[0] = root_node(importer);
    for (uint32_t i = 1; i < rig->node_count; i++) {
        const gait_assimp_node *node = &scene->nodes.items[i - 1];
        gait_node *made = &rig->nodes[i];
        *made = rest_pose(importer, node);
        if (!isfinite(made->scale[0] + made->scale[1] + made->scale[2])) {
            return gait_refuse(importer, gait_whole_file(importer),
                               "the scale of '%.100s' is too large", node->name);
        }
        if (!index_node(scene, node->source, i)) return gait_refuse_memory(importer);
    }
    return true;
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

/* assimp gives each mesh a copy of the skin that they share. */
static bool add_skin(gait_assimp_scene *scene, const struct aiMesh *mesh, int32_t *index)
{
    gait_importer *importer = scene->importer;
    if (mesh->mNumBones > UINT16_MAX) {
        return gait_refuse_size(importer, gait_whole_file(importer),
                                "a skin is limited to %d joints", UINT16_MAX);
    }
    gait_skin skin = {
        .joint_count = mesh->mNumBones,
        .nodes = gait_pool_take(gait_importer_pool(importer), mesh->mNumBones * sizeof(uint32_t)),
        .inverse_binds =
            gait_pool_take(gait_importer_pool(importer), 16 * sizeof(float) * mesh->mNumBones),
    };
    if (!skin.nodes || !skin.inverse_binds) return gait_refuse_memory(importer);
    for (size_t i = 0; i < skin.joint_count; i++) {
        if (!read_joint(scene, mesh->mBones[i], &skin.nodes[i], &skin.inverse_binds[16 * i]))
            return false;
    }
    for (*index = 0; (size_t)*index < scene->skins.count; ++*index) {
        if (skins_equal(&scene->skins.items[*index], &skin)) return true;
    }
    return gait_array_push(NULL, &scene->skins, skin) || gait_refuse_memory(importer);
}

/* Keeps each vertex's four heaviest joints. */
static void add_weights(gait_draft *draft, const struct aiMesh *mesh)
{
    for (unsigned joint = 0; joint < mesh->mNumBones; joint++) {
        const struct aiBone *bone = mesh->mBones[joint];
        for (unsigned i = 0; i < bone->mNumWeights; i++) {
            struct aiVertexWeight pull = bone->mWeights[i];
            if (pull.mVertexId >= draft->points.count || !(pull.mWeight < 1e9f)) continue;
            size_t first = 4 * (size_t)pull.mVertexId, lightest = first;
            for (size_t k = first + 1; k < first + 4; k++) {
                if (draft->weights.items[k] < draft->weights.items[lightest]) lightest = k;
            }
            if (pull.mWeight <= draft->weights.items[lightest]) continue;
            draft->weights.items[lightest] = pull.mWeight;
            draft->joints.items[lightest] = (uint16_t)joint;
        }
    }
    for (size_t i = 0; i < draft->weights.count; i += 4) {
        float *weights = &draft->weights.items[i];
        float sum = weights[0] + weights[1] + weights[2] + weights[3];
        if (sum == 0.0f) sum = weights[0] = 1.0f;
        for (int k = 0; k < 4; k++) weights[k] /= sum;
    }
}

static bool add_part(gait_assimp_scene *scene, uint32_t node_index, unsigned mesh_index)
{
    const gait_affine unmoved = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    const struct aiMesh *mesh = scene->source->mMeshes[mesh_index];
    gait_part part = gait_part_named(scene->nodes.items[node_index].name, GAIT_PART_SOLID);
    part.node = (int32_t)node_index + 1;

    gait_draft draft = gait_assimp_start_draft(scene, &mesh_index, 1);
    draft.has_weights = mesh->mNumBones > 0;
    if (!gait_assimp_add_mesh(scene, &draft, mesh, &unmoved, part.name) ||
        (draft.has_weights && !add_skin(scene, mesh, &part.skin))) {
        gait_draft_free(&draft);
        return false;
    }
    if (draft.has_weights && !draft.failed) add_weights(&draft, mesh);
    return gait_importer_add_part(scene->importer, part, &draft);
}

bool gait_assimp_to_figure(gait_assimp_scene *scene)
{
    if (!add_nodes(scene)) return false;
    for (uint32_t i = 0; i < scene->nodes.count; i++) {
        gait_assimp_node *node = &scene->nodes.items[i];
        gait_suffix suffix = gait_assimp_name_of(scene, node).suffix;
        if (gait_suffix_hides_from_figure(suffix)) {
            node->suffix = suffix;
            continue;
        }
        for (unsigned k = 0; k < node->source->mNumMeshes; k++) {
            if (!add_part(scene, i, node->source->mMeshes[k])) return false;
        }
    }
    gait_rig *rig = &gait_importer_model(scene->importer)->rig;
    rig->skin_count = (uint32_t)scene->skins.count;
    rig->skins = gait_pool_adopt_array(gait_importer_pool(scene->importer), &scene->skins);
    memset(&scene->skins, 0, sizeof scene->skins);
    return gait_assimp_add_clips(scene);
}
