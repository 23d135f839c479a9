#include "base/text/path_syntax.h"

#include "base/text/scan.h"
#include <string.h>

const char GAIT_PATH_SEPARATORS[] = "/\\";

static char folded(char c)
{
    return (char)(c == '\\' ? '/' : gait_lower(c));
}

static bool has_drive(const char *path)
{
    return folded(path[0]) >= 'a' && folded(path[0]) <= 'z' && path[1] == ':';
}

size_t gait_path_root_size(const char *path)
{
    size_t size = has_drive(path) ? 2 : 0;
    if (gait_path_is_remote(path)) {
        size = 2 + strcspn(path + 2, GAIT_PATH_SEPARATORS);
        if (path[size]) size += 1 + strcspn(path + size + 1, GAIT_PATH_SEPARATORS);
    }
    return size + (folded(path[size]) == '/');
}

bool gait_path_is_remote(const char *path)
{
    /* The second is how the kernel spells paths, and Windows lets it through. */
    return gait_path_starts_alike(path, "//", 2) || gait_path_starts_alike(path, "/?\?/", 4);
}

bool gait_path_starts_alike(const char *a, const char *b, size_t size)
{
    for (size_t i = 0; i < size && (a[i] || b[i]); i++) {
        if (folded(a[i]) != folded(b[i])) return false;
    }
    return true;
}

void gait_path_from_native(char *path)
{
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';

    /* This prefix only lifts the limit on a path's length. */
    size_t size = strlen(path) + 1;
    if (gait_path_starts_alike(path, "//?/UNC/", 8)) {
        memmove(path + 2, path + 8, size - 8);
    } else if (gait_path_starts_alike(path, "//?/", 4) && has_drive(path + 4)) {
        memmove(path, path + 4, size - 4);
    }
}
