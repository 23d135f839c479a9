#include "import/gltf/scene/materials.h"

#include "import/common/colors.h"
#include "import/gltf/scene/textures.h"

/* How much of clear glass is shown, since it has no reflections to be seen by. */
static const float GLASS_OPACITY = 0.3f;

static const gait_gltf_paint PLAIN = {
    .known = true, .material = GAIT_MATERIAL_PLAIN, .uv_matrix = {{1, 0, 0}, {0, 1, 0}}};

bool gait_gltf_materials_start(gait_gltf_buffers *buffers, gait_gltf_materials *out)
{
    *out = (gait_gltf_materials){
        buffers, gait_gltf_take_for(buffers->gltf, "materials", sizeof *out->paints)};
    return out->paints != NULL;
}

static float fraction_in(const json_t *object, const char *key, float otherwise)
{
    return gait_fraction(gait_gltf_float(json_object_get(object, key), otherwise));
}

static float brightest(const float color[3])
{
    return gait_fraction(fmaxf(color[0], fmaxf(color[1], color[2])));
}

/* A linear colour, and the texture that it multiplies. */
typedef struct {
    float factor[4];
    const json_t *texture; /* or NULL */
} material_layer;

static material_layer base_of(const json_t *json)
{
    const json_t *metal = json_object_get(json, "pbrMetallicRoughness");
    const json_t *gloss = gait_gltf_extension(json, "KHR_materials_pbrSpecularGlossiness");
    material_layer base = {{1, 1, 1, 1}, json_object_get(gloss, "diffuseTexture")};
    if (!base.texture) base.texture = json_object_get(metal, "baseColorTexture");
    gait_gltf_floats(gloss ? gloss : metal, gloss ? "diffuseFactor" : "baseColorFactor",
                     base.factor, 4);

    /* In that older model a metal is black, and has its colour as a specular one. */
    if (gloss && !base.texture && brightest(base.factor) < 0.01f &&
        !json_object_get(gloss, "specularGlossinessTexture")) {
        gait_gltf_floats(gloss, "specularFactor", base.factor, 3);
    }
    return base;
}

/* Returns the glow. There is one texture to draw with, so emission counts only where it needs no
 * second one: baked lighting is often an emissive texture over black. */
static float add_emission(const json_t *json, material_layer *base)
{
    if (gait_gltf_extension(json, "KHR_materials_unlit")) return 1.0f;
    material_layer light = {{0, 0, 0, base->factor[3]}, json_object_get(json, "emissiveTexture")};
    gait_gltf_floats(json, "emissiveFactor", light.factor, 3);
    const json_t *more = gait_gltf_extension(json, "KHR_materials_emissive_strength");
    float strength = gait_gltf_float(json_object_get(more, "emissiveStrength"), 1.0f);
    for (int k = 0; k < 3; k++) light.factor[k] = gait_fraction(light.factor[k] * strength);
    float glow = brightest(light.factor);
    if (glow == 0.0f) return 0.0f;

    if (brightest(base->factor) < 0.01f) {
        *base = light;
        return 1.0f;
    }
    if (base->texture || light.texture) {
        return json_equal(base->texture, light.texture) ? glow : 0.0f;
    }
    for (int k = 0; k < 3; k++) base->factor[k] = base->factor[k] * (1.0f - glow) + light.factor[k];
    return glow;
}

static void read_opacity(const json_t *json, float opacity, gait_material *material)
{
    const char *mode = gait_gltf_text(json, "alphaMode");
    material->blended = strcmp(mode, "BLEND") == 0;
    if (strcmp(mode, "MASK") == 0) material->alpha_cutoff = fraction_in(json, "alphaCutoff", 0.5f);
    material->color[3] =
        material->blended || material->alpha_cutoff > 0.0f ? gait_fraction(opacity) : 1.0f;
}

/* With a texture only a part of it is glass, and we cannot tell which. */
static void read_glass(const json_t *json, gait_material *material)
{
    const json_t *glass = gait_gltf_extension(json, "KHR_materials_transmission");
    float clear = fraction_in(glass, "transmissionFactor", 0.0f);
    if (clear == 0.0f || json_object_get(glass, "transmissionTexture")) return;
    float opacity = 1.0f - clear * (1.0f - GLASS_OPACITY);
    material->blended = true;
    material->color[3] *= opacity;
    material->alpha_cutoff *= opacity; /* so that its holes stay the same */
}

static void read_mapping(const json_t *use, gait_gltf_paint *paint)
{
    const json_t *transform = gait_gltf_extension(use, "KHR_texture_transform");
    paint->uv_set = gait_gltf_number(transform, "texCoord", gait_gltf_number(use, "texCoord", 0));
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    gait_gltf_floats(transform, "offset", offset, 2);
    gait_gltf_floats(transform, "scale", scale, 2);
    float angle = gait_gltf_float(json_object_get(transform, "rotation"), 0.0f);
    const float matrix[2][3] = {{scale[0] * cosf(angle), scale[1] * sinf(angle), offset[0]},
                                {-scale[0] * sinf(angle), scale[1] * cosf(angle), offset[1]}};
    memcpy(paint->uv_matrix, matrix, sizeof matrix);
}

static gait_gltf_paint read_material(gait_gltf_buffers *buffers, const json_t *json)
{
    gait_importer *importer = buffers->gltf->importer;
    gait_material material = {.name = gait_importer_string(importer, gait_gltf_text(json, "name")),
                              .image = -1,
                              .single_sided = !json_is_true(json_object_get(json, "doubleSided"))};
    material_layer base = base_of(json), shown = base;
    material.glow = add_emission(json, &shown);
    for (int k = 0; k < 3; k++) material.color[k] = gait_srgb_from_linear(shown.factor[k]);
    read_opacity(json, shown.factor[3], &material);

    gait_gltf_paint paint = PLAIN;
    paint.has_vertex_opacity = material.blended || material.alpha_cutoff > 0.0f;
    read_glass(json, &material);
    /* Recordings of format 1 know a model by a hash of its base textures, shown or not. */
    bool in_format_1 = strcmp(material.name, "DefaultMaterial") != 0;
    if (base.texture) gait_gltf_read_texture(buffers, base.texture, in_format_1, &material);
    if (shown.texture != base.texture)
        gait_gltf_read_texture(buffers, shown.texture, false, &material);
    read_mapping(shown.texture, &paint);
    paint.textured = material.image >= 0;

    bool is_all_hole = material.color[3] < material.alpha_cutoff;
    paint.material =
        is_all_hole ? GAIT_MATERIAL_HIDDEN : gait_importer_add_material(importer, material);
    return paint;
}

gait_gltf_paint gait_gltf_paint_of(gait_gltf_materials *materials, const char *place,
                                   const json_t *primitive)
{
    gait_gltf *gltf = materials->buffers->gltf;
    int64_t index = gait_gltf_number(primitive, "material", GAIT_GLTF_ABSENT);
    const json_t *json = gait_gltf_item(gltf, "materials", index);
    if (!json) {
        if (index != GAIT_GLTF_ABSENT)
            gait_gltf_warn(gltf, "%s: names a material that is not there", place);
        return PLAIN;
    }
    gait_gltf_paint *paint = &materials->paints[index];
    if (!paint->known) *paint = read_material(materials->buffers, json);
    return *paint;
}
