#include "import/assimp/material.h"

#include "import/common/colors.h"
#include "import/common/textures.h"
#include <stdio.h>
#include <stdlib.h>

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

static void read_opacity(const struct aiMaterial *source, gait_material *material)
{
    float opacity = 1.0f;
    aiGetMaterialFloatArray(source, AI_MATKEY_OPACITY, &opacity, NULL);
    gait_material_set_opacity(material, (double)opacity);
}

static void read_texture(gait_assimp_scene *scene, const struct aiMaterial *source,
                         const char *name, gait_material *material, gait_assimp_material *look)
{
    int set = 0;
    aiGetMaterialIntegerArray(source, AI_MATKEY_UVWSRC_DIFFUSE(0), &set, NULL);
    look->uv_set = set > 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? (unsigned)set : 0;
    material->image = read_image(scene, name);
    if (material->image < 0) return;

    /* Hair and leaves are cut out by their texture. */
    if (!material->blended && aiGetMaterialTextureCount(source, aiTextureType_OPACITY) > 0)
        material->alpha_cutoff = 0.5f;
    gait_material_show_texture(material);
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
    material.color[0] = gait_fraction(color.r);
    material.color[1] = gait_fraction(color.g);
    material.color[2] = gait_fraction(color.b);
    read_opacity(source, &material);

    if (aiGetMaterialString(source, AI_MATKEY_TEXTURE_DIFFUSE(0), &texture) == AI_SUCCESS) {
        read_texture(scene, source, texture.data, &material, look);
    }
    look->material = gait_importer_add_material(scene->importer, material);
}

const gait_assimp_material *gait_assimp_material_of(gait_assimp_scene *scene,
                                                    const struct aiMesh *mesh)
{
    unsigned count = scene->source->mNumMaterials;
    unsigned index = mesh->mMaterialIndex < count ? mesh->mMaterialIndex : count;
    gait_assimp_material *look = &scene->materials[index];
    if (look->known) return look;
    *look = (gait_assimp_material){true, GAIT_MATERIAL_PLAIN, 0};
    if (index < count) read_material(scene, scene->source->mMaterials[index], look);
    return look;
}
