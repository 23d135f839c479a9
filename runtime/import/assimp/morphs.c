#include "import/assimp/morphs.h"

#include <stdlib.h>

static void store_offset(const gait_affine *placement, const struct aiVector3D *from,
                         const struct aiVector3D *to, size_t vertex, float offset[3])
{
    gait_vec3 change = GAIT_ZERO;
    if (from && to) {
        struct aiVector3D a = from[vertex], b = to[vertex];
        change = gait_affine_direction(placement,
                                       v3_from_floats((float[]){b.x - a.x, b.y - a.y, b.z - a.z}));
    }
    /* assimp makes each normal a unit long again, which moves even those that a shape leaves. */
    if (!(v3_length(change) > 1e-6 && v3_length(change) < GAIT_MODEL_MAX_REACH)) change = GAIT_ZERO;
    memcpy(offset, (float[]){(float)change.x, (float)change.y, (float)change.z},
           3 * sizeof *offset);
}

/* assimp names a shape after its channel or after itself, or in version 5.4 "channel.shape". */
static bool is_called(const gait_fbx_morph *morph, const struct aiAnimMesh *shape)
{
    const char *name = shape->mName.data;
    size_t length = strlen(morph->channel->name);
    if (strncmp(name, morph->channel->name, length) == 0) {
        const char *rest = name + length;
        if (!*rest || (*rest == '.' && strcmp(rest + 1, morph->shape->name) == 0)) return true;
    }
    return strcmp(name, morph->shape->name) == 0;
}

void gait_assimp_add_targets(const gait_fbx_skeleton *skeleton, uint32_t node,
                             const struct aiMesh *mesh, const gait_affine *placement,
                             gait_draft *draft)
{
    size_t vertices = draft->points.count;
    if (mesh->mNumAnimMeshes == 0 || vertices == 0 || draft->failed) return;
    float *offsets = malloc(6 * vertices * sizeof *offsets);
    bool *taken = calloc(mesh->mNumAnimMeshes, sizeof *taken);
    draft->failed = !offsets || !taken;
    for (uint32_t i = 0; offsets && taken && i < skeleton->morphs.count; i++) {
        const gait_fbx_morph *morph = &skeleton->morphs.items[i];
        for (unsigned k = 0; morph->node == node && k < mesh->mNumAnimMeshes; k++) {
            const struct aiAnimMesh *shape = mesh->mAnimMeshes[k];
            if (taken[k] || !shape || shape->mNumVertices != vertices || !is_called(morph, shape))
                continue;
            for (size_t v = 0; v < vertices; v++) {
                store_offset(placement, mesh->mVertices, shape->mVertices, v, &offsets[6 * v]);
                store_offset(placement, mesh->mNormals, shape->mNormals, v, &offsets[6 * v + 3]);
            }
            gait_draft_add_target(draft, i, offsets);
            taken[k] = true;
            break;
        }
    }
    free(offsets);
    free(taken);
}
