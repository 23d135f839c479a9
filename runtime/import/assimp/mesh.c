#include "import/assimp/mesh.h"

#include "import/assimp/material.h"
#include "import/common/colors.h"

static bool is_textured(gait_assimp_scene *scene, const struct aiMesh *mesh)
{
    const gait_assimp_material *look = gait_assimp_material_of(scene, mesh);
    return look->material >= 0 &&
           gait_importer_model(scene->importer)->materials[look->material].image >= 0 &&
           mesh->mTextureCoords[look->uv_set];
}

gait_draft gait_assimp_start_draft(gait_assimp_scene *scene, const unsigned *meshes, unsigned count)
{
    gait_draft draft = {0};
    for (unsigned i = 0; i < count; i++) {
        const struct aiMesh *mesh = scene->source->mMeshes[meshes[i]];
        draft.has_normals |= mesh->mNormals != NULL;
        draft.has_colors |= mesh->mColors[0] != NULL;
        draft.has_uvs |= is_textured(scene, mesh);
    }
    return draft;
}

static void add_vertices(gait_assimp_scene *scene, gait_draft *draft, const struct aiMesh *mesh,
                         const gait_affine *transform)
{
    const gait_assimp_material *look = gait_assimp_material_of(scene, mesh);
    const struct aiVector3D *uvs = mesh->mTextureCoords[look->uv_set];
    gait_affine turn = gait_affine_for_normals(transform);
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        struct aiVector3D p = mesh->mVertices[i];
        gait_vertex vertex = {gait_affine_point(transform, gait_widen(p.x, p.y, p.z)),
                              .color = {255, 255, 255, 255}};
        if (mesh->mNormals) {
            struct aiVector3D n = mesh->mNormals[i];
            gait_vec3 normal =
                v3_normalized(gait_affine_direction(&turn, gait_widen(n.x, n.y, n.z)));
            memcpy(vertex.normal, (float[]){(float)normal.x, (float)normal.y, (float)normal.z},
                   sizeof vertex.normal);
        }
        if (uvs) {
            vertex.uv[0] = uvs[i].x;
            vertex.uv[1] = 1.0f - uvs[i].y;
        }
        if (mesh->mColors[0]) {
            const struct aiColor4D *color = &mesh->mColors[0][i];
            vertex.color[0] = (uint8_t)(gait_fraction(color->r) * 255 + 0.5f);
            vertex.color[1] = (uint8_t)(gait_fraction(color->g) * 255 + 0.5f);
            vertex.color[2] = (uint8_t)(gait_fraction(color->b) * 255 + 0.5f);
        }
        gait_draft_add_vertex(draft, &vertex);
    }
}

bool gait_assimp_add_mesh(gait_assimp_scene *scene, gait_draft *draft, const struct aiMesh *mesh,
                          const gait_affine *transform, const char *name)
{
    gait_importer *importer = scene->importer;
    if (mesh->mNumFaces > 0 && (!mesh->mVertices || !mesh->mFaces)) {
        return gait_refuse(importer, gait_whole_file(importer),
                           "'%.100s' has faces but no vertices", name);
    }
    if (mesh->mNumFaces == 0) return true;
    uint32_t base = (uint32_t)draft->points.count;
    add_vertices(scene, draft, mesh, transform);

    int32_t material = gait_assimp_material_of(scene, mesh)->material;
    bool flipped = gait_affine_mirrors(transform);
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        if (face->mNumIndices == 1 || face->mNumIndices == 2) continue; /* points and lines */
        uint32_t corners[3];
        for (int k = 0; k < 3; k++) {
            if (face->mNumIndices != 3 || face->mIndices[k] >= mesh->mNumVertices) {
                return gait_refuse(
                    importer, gait_whole_file(importer),
                    "face %u of '%.100s' is cut short, or has an index past its %u vertices", i + 1,
                    name, mesh->mNumVertices);
            }
            corners[flipped ? 2 - k : k] = base + face->mIndices[k];
        }
        gait_draft_add_triangle(draft, corners, material);
    }
    return true;
}
