#include "base/text/path_syntax.h"

#include <string.h>

const char GAIT_PATH_SEPARATORS[] = "/";

size_t gait_path_root_size(const char *path)
{
    return path[0] == '/';
}

bool gait_path_is_remote(const char *path)
{
    (void)path;
    return false;
}

bool gait_path_starts_alike(const char *a, const char *b, size_t size)
{
    return strncmp(a, b, size) == 0;
}

void gait_path_from_native(char *path) /* NOLINT(readability-non-const-parameter) */
{
    (void)path;
}
