#include "import/assimp/material.h"

#include "import/common/image.h"
#include "import/common/textures.h"
#include <assimp/GltfMaterial.h>
#include <stdio.h>
#include <stdlib.h>

float gait_assimp_color(const gait_assimp_scene *scene, float value)
{
    if (!(value > 0.0f)) return 0.0f;
    if (value >= 1.0f) return 1.0f;
    /* Only glTF says that its colours are linear. */
    return scene->gltf ? gait_srgb_from_linear(value) : value;
}

/* "*3" is the fourth inside the file. FBX gives its embedded ones the names they once had. */
static int find_embedded(const struct aiScene *source, const char *name)
{
    for (unsigned i = 0; i < source->mNumTextures; i++) {
        if (*name == '*' ? strtoul(name + 1, NULL, 10) == i
                         : strcmp(name, source->mTextures[i]->mFilename.data) == 0) {
            return (int)i;
        }
    }
    return -1;
}

static int32_t read_image(gait_assimp_scene *scene, const char *name)
{
    gait_importer *importer = scene->importer;
    int embedded = find_embedded(scene->source, name);
    if (embedded < 0) return gait_texture_from_file(importer, gait_whole_file(importer), name);

    const struct aiTexture *texture = scene->source->mTextures[embedded];
    char label[160];
    snprintf(label, sizeof label, "%.100s (embedded, number %d)", texture->mFilename.data,
             embedded);
    /* With no height, the width is the size of a file's bytes. */
    size_t size = texture->mHeight == 0 && texture->pcData ? texture->mWidth : 0;
    return gait_texture_from_bytes(importer, label + (*label == ' '), texture->pcData, size);
}

/* assimp restates KHR_texture_transform for its own axes and centre; this undoes that. */
static void read_uv_transform(const struct aiMaterial *source, float matrix[2][3])
{
    float t[5]; /* translation, scaling and rotation */
    unsigned count = 5;
    if (aiGetMaterialFloatArray(source, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), t, &count) !=
            AI_SUCCESS ||
        count != 5) {
        return;
    }
    float sine = sinf(-t[4]), cosine = cosf(-t[4]);
    matrix[0][0] = t[2] * cosine;
    matrix[0][1] = t[3] * sine;
    matrix[0][2] = t[0] - t[2] * (1 + sine - cosine) / 2;
    matrix[1][0] = -t[2] * sine;
    matrix[1][1] = t[3] * cosine;
    matrix[1][2] = t[3] * (sine + cosine - 1) / 2 + 1 - t[3] - t[1];
}

static int integer_of(const struct aiMaterial *source, const char *key, unsigned type,
                      unsigned index)
{
    int value = 0;
    aiGetMaterialIntegerArray(source, key, type, index, &value, NULL);
    return value;
}

static gait_wrap wrap_for(int mode)
{
    if (mode == aiTextureMapMode_Mirror) return GAIT_WRAP_MIRROR;
    return mode == aiTextureMapMode_Clamp ? GAIT_WRAP_CLAMP : GAIT_WRAP_REPEAT;
}

static gait_sampling read_sampling(const struct aiMaterial *source)
{
    enum { NEAREST = 9728 };
    return (gait_sampling){
        wrap_for(integer_of(source, AI_MATKEY_MAPPINGMODE_U_DIFFUSE(0))),
        wrap_for(integer_of(source, AI_MATKEY_MAPPINGMODE_V_DIFFUSE(0))),
        integer_of(source, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(aiTextureType_DIFFUSE, 0)) == NEAREST,
    };
}

static float number_or(const struct aiMaterial *source, const char *key, unsigned type,
                       unsigned index, float fallback)
{
    float value;
    bool found = aiGetMaterialFloatArray(source, key, type, index, &value, NULL) == AI_SUCCESS;
    return found && value >= 0.0f && value <= 1.0f ? value : fallback;
}

static void read_opacity(const gait_assimp_scene *scene, const struct aiMaterial *source,
                         gait_material *material)
{
    float opacity = number_or(source, AI_MATKEY_OPACITY, 1.0f);
    struct aiString mode = {0};
    aiGetMaterialString(source, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    if (strcmp(mode.data, "MASK") == 0) {
        material->alpha_cutoff = number_or(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f);
    }
    /* In the older formats, exporters disagree on whether 0 is opaque or clear. */
    material->blended =
        scene->gltf ? strcmp(mode.data, "BLEND") == 0 : opacity > 0.0f && opacity < 1.0f;
    material->color[3] = material->blended || material->alpha_cutoff > 0.0f ? opacity : 1.0f;
}

static void read_material(gait_assimp_scene *scene, const struct aiMaterial *source,
                          gait_assimp_material *look)
{
    struct aiString name = {0}, texture = {0};
    aiGetMaterialString(source, AI_MATKEY_NAME, &name);
    if (strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) == 0) return;

    gait_material material = {.name = gait_importer_string(scene->importer, name.data),
                              .image = -1};
    struct aiColor4D color = {1, 1, 1, 1};
    aiGetMaterialColor(source, AI_MATKEY_COLOR_DIFFUSE, &color);
    material.color[0] = gait_assimp_color(scene, color.r);
    material.color[1] = gait_assimp_color(scene, color.g);
    material.color[2] = gait_assimp_color(scene, color.b);
    read_opacity(scene, source, &material);

    if (aiGetMaterialString(source, AI_MATKEY_TEXTURE_DIFFUSE(0), &texture) == AI_SUCCESS) {
        material.image = read_image(scene, texture.data);
        int set = integer_of(source, AI_MATKEY_UVWSRC_DIFFUSE(0));
        look->uv_set = set > 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? (unsigned)set : 0;
        if (scene->gltf) read_uv_transform(source, look->uv_matrix);
        if (scene->gltf) material.sampling = read_sampling(source);
    }
    /* Where a colour was not unpacked, the opacity that assimp gives it is whatever was in memory.
     */
    look->has_vertex_opacity =
        scene->gltf && (material.blended || material.alpha_cutoff > 0.0f) && !scene->uses_draco;
    look->material = gait_importer_add_material(scene->importer, material);
}

const gait_assimp_material *gait_assimp_material_of(gait_assimp_scene *scene,
                                                    const struct aiMesh *mesh)
{
    unsigned count = scene->source->mNumMaterials;
    unsigned index = mesh->mMaterialIndex < count ? mesh->mMaterialIndex : count;
    gait_assimp_material *look = &scene->materials[index];
    if (look->known) return look;
    *look = (gait_assimp_material){true, GAIT_MATERIAL_PLAIN, 0, {{1, 0, 0}, {0, 1, 0}}, false};
    /* To a glTF's own materials assimp adds a last, for meshes that have none. */
    if (index + (scene->gltf != NULL) < count) {
        read_material(scene, scene->source->mMaterials[index], look);
    }
    return look;
}
