/* Where the program and the user's folders are on macOS. */
#include "base/system/system.h"

#include <mach-o/dyld.h>
#include <stdlib.h>

bool gait_program_path(gait_path *path)
{
    uint32_t size = sizeof path->text;
    return _NSGetExecutablePath(path->text, &size) == 0 && gait_path_resolve(path->text, path);
}

static bool user_folder(const char *variable, gait_path *path)
{
    const char *chosen = getenv(variable), *home = getenv("HOME");
    if (chosen && gait_path_is_absolute(chosen)) return gait_path_join(path, chosen, "gait");
    return home && *home && gait_path_join(path, home, "Library/Application Support/gait");
}

bool gait_user_data_folder(gait_path *path)
{
    return user_folder("XDG_DATA_HOME", path);
}

bool gait_user_config_folder(gait_path *path)
{
    return user_folder("XDG_CONFIG_HOME", path);
}
