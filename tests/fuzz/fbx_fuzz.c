/* Our own part of reading FBX, without assimp: its records, nodes and clips, and binding those. */
#include "fuzz/load_model.h"
#include "import/assimp/formats.h"
#include "import/figure/bind.h"
#include "model/model.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size == 0) return 0;
    write_input("input.fbx", bytes, size);
    gait_model_options options = {.figure = true, .may_lack_meshes = true, .skips_meshes = true};
    gait_error error;
    gait_model *model = gait_importer_run(gait_read_with_assimp, "input.fbx", &options, &error);
    if (!model && strncmp(error.message, "input.fbx", 9) != 0) abort();
    for (uint32_t i = 0; model && i < model->rig.clip_count; i++) {
        gait_clip *clip = &model->rig.clips[i];
        gait_clip own = *clip;
        if (clip_flaw(&model->rig, clip) ||
            !gait_clip_bind(&model->rig, &own, &model->rig, model->pool, clip) ||
            clip_flaw(&model->rig, clip)) {
            abort();
        }
    }
    gait_model_destroy(model);
    return 0;
}
