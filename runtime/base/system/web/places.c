/* The host says where things are, in GAIT_DATA and the XDG variables. */
#include "base/system/system.h"

#include <stdlib.h>

bool gait_program_path(gait_path *path)
{
    (void)path;
    return false;
}

static bool user_folder(const char *variable, gait_path *path)
{
    const char *folder = getenv(variable);
    return folder && gait_path_is_absolute(folder) && gait_path_join(path, folder, "gait");
}

bool gait_user_data_folder(gait_path *path)
{
    return user_folder("XDG_DATA_HOME", path);
}

bool gait_user_config_folder(gait_path *path)
{
    return user_folder("XDG_CONFIG_HOME", path);
}
