#include "import/assimp/read.h"

#include "import/assimp/figure.h"
#include "import/assimp/level.h"

bool gait_assimp_read(gait_importer *importer, gait_assimp_input input)
{
    if (!gait_importer_progress(importer, 0.2)) return false;
    gait_assimp_scene scene = {
        .importer = importer, .gltf = input.gltf, .uses_draco = input.uses_draco, .fbx = input.fbx};
    scene.source = gait_assimp_import(importer, input.files, input.name);
    if (!input.fbx) gait_file_set_free(input.files);
    if (!scene.source) return false;

    bool is_figure = gait_importer_options(importer)->figure;
    bool good = gait_assimp_scene_start(&scene) &&
                (is_figure ? gait_assimp_to_figure(&scene) : gait_assimp_to_level(&scene));
    gait_assimp_scene_free(&scene);
    return good;
}
