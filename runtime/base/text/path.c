#include "base/text/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool gait_path_format(gait_path *path, const char *format, ...)
{
    gait_path made;
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    bool fits = size >= 0 && (size_t)size < sizeof made.text;
    /* Cut short, it could name some other file. */
    if (!fits) made.text[0] = '\0';
    memcpy(path->text, made.text, strlen(made.text) + 1);
    return fits;
}

bool gait_path_join(gait_path *path, const char *folder, const char *name)
{
    size_t size = strlen(folder);
    if (size == 0 || gait_path_is_absolute(name)) return gait_path_format(path, "%s", name);
    return gait_path_format(path, "%s%s%s", folder, folder[size - 1] == '/' ? "" : "/", name);
}

gait_path gait_path_folder(const char *path)
{
    gait_path folder = {"."};
    const char *slash = strrchr(path, '/');
    if (slash) gait_path_format(&folder, "%.*s", slash == path ? 1 : (int)(slash - path), path);
    return folder;
}

const char *gait_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

gait_path gait_path_stem(const char *path)
{
    gait_path stem;
    gait_path_format(&stem, "%s", gait_path_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot) *dot = '\0';
    return stem;
}

bool gait_path_is_absolute(const char *path)
{
    bool has_drive = path[0] && path[1] == ':' && path[2] == '/';
    return path[0] == '/' || has_drive;
}

bool gait_path_is_inside(const char *path, const char *folder)
{
    size_t size = strlen(folder);
    if (size == 0 || strncmp(path, folder, size) != 0) return false;
    return path[size] == '\0' || path[size] == '/' || folder[size - 1] == '/';
}
