/* Where the program and the user's folders are on Linux. */
#include "base/system/posix/posix.h"

#include "base/system/system.h"
#include <stdlib.h>
#include <unistd.h>

bool gait_program_path(gait_path *path)
{
    /* Not resolved: once a rebuild or an upgrade has replaced the file, the link leads nowhere. Its
     * name then has " (deleted)" added, but its folder still holds. */
    ssize_t size = readlink("/proc/self/exe", path->text, sizeof path->text - 1);
    if (size <= 0) return false;
    path->text[size] = '\0';
    return true;
}

static bool user_folder(const char *variable, const char *below_home, gait_path *path)
{
    const char *chosen = getenv(variable), *home = getenv("HOME");
    if (chosen && gait_path_is_absolute(chosen)) return gait_path_join(path, chosen, "gait");
    return home && *home && gait_path_format(path, "%s/%s/gait", home, below_home);
}

bool gait_user_data_folder(gait_path *path)
{
    return user_folder("XDG_DATA_HOME", ".local/share", path);
}

bool gait_user_config_folder(gait_path *path)
{
    return user_folder("XDG_CONFIG_HOME", ".config", path);
}
