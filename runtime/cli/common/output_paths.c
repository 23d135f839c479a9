#include "cli/common/output_paths.h"

#include "base/system/file.h"
#include "import/load.h"
#include <string.h>

static const char *other_kind_of_file(const char *path, bool records)
{
    if (gait_ends_with(path, ".lua")) return "a script";
    if (gait_ends_with(path, ".presets")) return "a file of presets";
    if (gait_ends_with(path, ".gaitrec") && !records) return "a recording";
    return gait_is_model_path(path) || gait_ends_with(path, ".mtl") ? "a model" : NULL;
}

bool gait_cli_output_path(const gait_cli *cli, int option, const char *value, const char **path)
{
    *path = value;
    const char *name = cli->command->options[option].name;
    const char *other = other_kind_of_file(value, strcmp(name, "record") == 0);
    if (!other) return true;
    gait_cli_usage(cli, "--%s writes a file, and `%s` is named like %s", name, value, other);
    return false;
}

bool gait_cli_check_output(gait_output_kind kind, const char *path, gait_error *error)
{
    if (!path) return true;
    if (gait_file_stamp_of(path).kind == GAIT_FILE_FOLDER)
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written: it is a folder", path);
    if (gait_file_stamp_of(gait_path_folder(path).text).kind != GAIT_FILE_FOLDER)
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written: there is no such folder",
                         path);
    return gait_output_check(kind, path, error);
}
