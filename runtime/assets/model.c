#include "assets/model.h"

#include "assets/readers.h"
#include "assets/side_files.h"
#include "base/file.h"

bool gait_is_model_path(const char *path)
{
    return gait_ends_with(path, ".obj");
}

bool gait_model_is_stale(const gait_model *model)
{
    for (uint32_t i = 0; i < model->file_count; i++) {
        const gait_model_file *file = &model->files[i];
        if (!gait_file_stamps_equal(file->stamp, gait_file_stamp_of(file->path))) return true;
    }
    return false;
}

gait_model *gait_model_load(const char *path, const gait_model_options *options, gait_error *error)
{
    gait_builder builder = gait_builder_start(path, options, error);
    gait_builder_watch(&builder, path);
    return gait_builder_finish(&builder, gait_read_obj(&builder));
}
