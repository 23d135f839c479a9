#include "game/outfit.h"

#include "base/system/system.h"
#include "script/files/locate.h"
#include <string.h>

bool gait_outfit_find_files(const gait_outfit *outfit, gait_figure_files *files, gait_error *error)
{
    if (!gait_figure_files_find(files, outfit->model, error)) return false;
    for (const char *at = outfit->clips; at && *at; at = strchr(at, '\n') + 1) {
        gait_path name, path, absolute;
        gait_path_format(&name, "%.*s", (int)strcspn(at, "\n"), at);
        if (!gait_source_locate_file(outfit->script, name.text, &path, error)) return false;
        const char *found = gait_path_resolve(path.text, &absolute) ? absolute.text : path.text;
        if (!gait_figure_files_add(files, found, error)) return false;
    }
    return true;
}
