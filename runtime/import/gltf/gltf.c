#include "import/gltf/gltf.h"

#include "base/memory/memory.h"
#include "base/text/scan.h"
#include "import/common/side_files.h"
#include "import/gltf/figure.h"
#include "import/gltf/file/container.h"
#include "import/gltf/level.h"

/* Those that Gait reads, and families that cannot change where a triangle is. */
static bool is_safe(const char *extension)
{
    static const char *const STARTS[] = {"KHR_draco_mesh_compression",
                                         "EXT_meshopt_compression",
                                         "KHR_meshopt_compression",
                                         "KHR_mesh_quantization",
                                         "EXT_mesh_gpu_instancing",
                                         "KHR_materials_",
                                         "KHR_texture_",
                                         "EXT_texture_",
                                         "MSFT_texture_",
                                         "KHR_lights_",
                                         "EXT_lights_",
                                         "KHR_node_",
                                         "KHR_animation_pointer",
                                         "KHR_technique",
                                         "KHR_audio",
                                         "KHR_xmp",
                                         "VRM"};
    for (size_t i = 0; i < GAIT_COUNT(STARTS); i++) {
        if (gait_starts_with(extension, STARTS[i])) return true;
    }
    return false;
}

static bool check_extensions(gait_gltf *gltf)
{
    const json_t *required = json_object_get(gltf->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        if (!name || is_safe(name)) continue;
        return gait_gltf_refuse(
            gltf, "needs the extension %.100s, which Gait cannot read; export it without", name);
    }
    return true;
}

/* A character of VRM 0 faces -Z. Later versions, whose extension has another name, are as glTF. */
static bool note_facing(const gait_gltf *gltf)
{
    const gait_model_options *options = gait_importer_options(gltf->importer);
    if (options->figure && options->up != GAIT_UP_Z && gait_gltf_extension(gltf->root, "VRM")) {
        gait_importer_set_orientation(gltf->importer,
                                      (gait_orientation){{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}});
    }
    return true;
}

bool gait_read_gltf(gait_importer *importer)
{
    gait_text file;
    if (!gait_side_file_read(importer, gait_importer_path(importer), &file,
                             gait_importer_error(importer)))
        return false;
    gait_gltf gltf = {.importer = importer};
    gait_gltf_accessors accessors;
    gait_gltf_tree tree = {0};
    gait_gltf_placer placer = {.tree = &tree};
    bool is_figure = gait_importer_options(importer)->figure;
    bool good = gait_gltf_parse(&gltf, &file) && check_extensions(&gltf) && note_facing(&gltf) &&
                gait_gltf_accessors_start(&gltf, &file, &accessors) &&
                gait_gltf_tree_read(&accessors, &tree) &&
                (is_figure ? gait_gltf_make_figure(&placer) : gait_gltf_make_level(&placer));
    gait_gltf_placer_free(&placer);
    gait_gltf_tree_free(&tree);
    gait_pool_free(&gltf.scratch);
    json_decref(gltf.root);
    gait_text_free(&file);
    return good;
}
