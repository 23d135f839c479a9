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

static bool is_separator(char c)
{
    return c && strchr(GAIT_PATH_SEPARATORS, c);
}

bool gait_path_join(gait_path *path, const char *folder, const char *name)
{
    size_t size = strlen(folder);
    if (size > 0 && gait_path_leaves_machine(folder, name)) {
        path->text[0] = '\0';
        return false;
    }
    bool alone = size == 0 || gait_path_is_absolute(name);
    bool parted =
        alone || is_separator(folder[size - 1]) || (size == 2 && gait_path_root_size(folder) == 2);
    bool fits = gait_path_format(path, "%s%s%s", alone ? "" : folder, parted ? "" : "/", name);
    gait_path_from_native(path->text);
    return fits;
}

gait_path gait_path_folder(const char *path)
{
    gait_path folder = {"."};
    size_t size = (size_t)(gait_path_name(path) - path);
    if (size == 0) return folder;
    gait_path_format(&folder, "%.*s", (int)(size > gait_path_root_size(path) ? size - 1 : size),
                     path);
    gait_path_from_native(folder.text);
    return folder;
}

const char *gait_path_name(const char *path)
{
    const char *name = path + gait_path_root_size(path);
    for (const char *slash; (slash = strpbrk(name, GAIT_PATH_SEPARATORS));) name = slash + 1;
    return name;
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
    return gait_path_root_size(path) > 0 || has_drive; /* a model may come from Windows */
}

bool gait_paths_are_alike(const char *a, const char *b)
{
    return gait_path_starts_alike(a, b, strlen(a) + 1);
}

bool gait_path_leaves_machine(const char *folder, const char *name)
{
    return gait_path_is_remote(name) &&
           !gait_path_starts_alike(folder, name, gait_path_root_size(name));
}

bool gait_path_is_inside(const char *path, const char *folder)
{
    size_t size = strlen(folder);
    if (size == 0 || !gait_path_starts_alike(path, folder, size)) return false;
    return path[size] == '\0' || path[size] == '/' || folder[size - 1] == '/';
}
