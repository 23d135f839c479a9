#include "game/mods/bundled.h"

#include "base/system/file.h"
#include <string.h>

static bool is_in(const gait_path *data, const char *below, const gait_path *file, gait_path *name)
{
    gait_path folder;
    if (!gait_path_join(&folder, data->text, below) || !gait_path_resolve(folder.text, &folder) ||
        !gait_path_is_inside(file->text, folder.text))
        return false;
    const char *rest = file->text + strlen(folder.text);
    return !name || gait_path_format(name, "%s", rest + (*rest == '/'));
}

bool gait_is_bundled(const char *path, gait_path *name)
{
    gait_path data, file;
    return gait_data_folder(&data, NULL) && gait_path_resolve(path, &file) &&
           (is_in(&data, "scripts", &file, name) || is_in(&data, "levels", &file, name));
}
