#include "import/gltf/scene/textures.h"

#include "base/memory/memory.h"
#include "import/common/textures.h"
#include "import/gltf/file/data_uri.h"
#include <stdio.h>

enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static gait_wrap wrap_of(const json_t *sampler, const char *key)
{
    int64_t mode = gait_gltf_number(sampler, key, GAIT_GLTF_ABSENT);
    if (mode == MIRRORED_REPEAT) return GAIT_WRAP_MIRROR;
    return mode == CLAMP_TO_EDGE ? GAIT_WRAP_CLAMP : GAIT_WRAP_REPEAT;
}

/* Of the images that a texture offers, the likeliest to be readable. The last few are not, but the
 * warning can then say what they are. */
static int64_t source_of(const json_t *texture)
{
    static const char *const EXTENSIONS[] = {"EXT_texture_webp", "KHR_texture_basisu",
                                             "EXT_texture_avif", "MSFT_texture_dds"};
    int64_t source = gait_gltf_number(texture, "source", GAIT_GLTF_ABSENT);
    for (size_t i = 0; source < 0 && i < GAIT_COUNT(EXTENSIONS); i++) {
        source = gait_gltf_number(gait_gltf_extension(texture, EXTENSIONS[i]), "source",
                                  GAIT_GLTF_ABSENT);
    }
    return source;
}

static int32_t read_embedded(gait_gltf_buffers *buffers, int64_t index, const json_t *image)
{
    gait_importer *importer = buffers->gltf->importer;
    const char *name = gait_gltf_text(image, "name"), *uri = gait_gltf_text(image, "uri");
    char label[160];
    snprintf(label, sizeof label, "%.100s%simages[%lld]", name, *name ? ", " : "",
             (long long)index);
    int32_t found;
    if (gait_importer_find_image(importer, label, &found)) return found;

    gait_text decoded = {0};
    gait_gltf_view view = {0};
    if (*uri && gait_data_uri_decode(uri, &decoded)) {
        view = (gait_gltf_view){(const uint8_t *)decoded.bytes, decoded.size, 0};
    } else if (!*uri && !gait_gltf_view_of(buffers, label, image, &view)) {
        view.size = 0; /* which is reported as a damaged picture */
    }
    gait_importer_note_memory(importer, decoded.failed || buffers->gltf->scratch.failed);
    found = gait_texture_from_bytes(importer, label, view.bytes, view.size);
    gait_text_free(&decoded);
    return found;
}

void gait_gltf_read_texture(gait_gltf_buffers *buffers, const json_t *use, bool in_format_1,
                            gait_material *material)
{
    gait_gltf *gltf = buffers->gltf;
    material->image = -1;
    if (!use) return;
    const json_t *texture =
        gait_gltf_item(gltf, "textures", gait_gltf_number(use, "index", GAIT_GLTF_ABSENT));
    const json_t *sampler =
        gait_gltf_item(gltf, "samplers", gait_gltf_number(texture, "sampler", GAIT_GLTF_ABSENT));
    material->sampling = (gait_sampling){wrap_of(sampler, "wrapS"), wrap_of(sampler, "wrapT"),
                                         gait_gltf_number(sampler, "magFilter", 0) == NEAREST};

    int64_t source = source_of(texture);
    const json_t *image = gait_gltf_item(gltf, "images", source);
    const char *uri = gait_gltf_text(image, "uri");
    if (!image) {
        gait_gltf_warn(gltf, "the material '%.100s' names a texture or an image that is not there",
                       material->name);
    } else if (!*uri || gait_is_data_uri(uri)) {
        material->image = read_embedded(buffers, source, image);
    } else {
        gait_model *model = gait_importer_model(gltf->importer);
        uint64_t before = model->format_1_hash;
        material->image =
            gait_texture_from_file(gltf->importer, gait_whole_file(gltf->importer), uri);
        if (!in_format_1 || !json_object_get(texture, "source")) model->format_1_hash = before;
    }
}
