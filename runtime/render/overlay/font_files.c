#include "render/overlay/font_files.h"

#include "base/memory/memory.h"
#include "base/system/file.h"
#include <string.h>

#define DEJAVU(name)                                                                      \
    "/usr/share/fonts/truetype/dejavu/" name, "/usr/share/fonts/dejavu-sans-fonts/" name, \
        "/usr/share/fonts/dejavu-sans-mono-fonts/" name, "/usr/share/fonts/dejavu/" name, \
        "/usr/share/fonts/TTF/" name, "/Library/Fonts/" name

static const char *const REGULAR[] = {DEJAVU("DejaVuSans.ttf"), "C:/Windows/Fonts/segoeui.ttf",
                                      "/System/Library/Fonts/Supplemental/Verdana.ttf", NULL};
static const char *const BOLD[] = {DEJAVU("DejaVuSans-Bold.ttf"), "C:/Windows/Fonts/segoeuib.ttf",
                                   "/System/Library/Fonts/Supplemental/Verdana Bold.ttf",
                                   "/usr/share/fonts/truetype/liberation/LiberationSans-Bold.ttf",
                                   NULL};
static const char *const MONO[] = {DEJAVU("DejaVuSansMono.ttf"), "C:/Windows/Fonts/consola.ttf",
                                   "/System/Library/Fonts/Monaco.ttf", NULL};

/* Those who draw with a font trust its file, and abort or crash on any other. */
static bool is_truetype(const char *path)
{
    FILE *file = gait_file_open(path, "rb");
    if (!file) return false;
    char tag[4] = "";
    bool whole = fread(tag, 1, sizeof tag, file) == sizeof tag;
    fclose(file);
    return whole && (memcmp(tag, "\0\1\0\0", 4) == 0 || memcmp(tag, "true", 4) == 0);
}

/* A release package brings its own fonts. */
static const char *find_bundled(gait_typeface face)
{
    static const char *const NAMES[] = {"fonts/DejaVuSans.ttf", "fonts/DejaVuSans-Bold.ttf",
                                        "fonts/DejaVuSansMono.ttf"};
    static gait_path paths[GAIT_COUNT(NAMES)];
    gait_path data;
    bool found = gait_data_folder(&data, NULL) &&
                 gait_path_join(&paths[face], data.text, NAMES[face]) &&
                 is_truetype(paths[face].text);
    return found ? paths[face].text : NULL;
}

const char *gait_font_file(gait_typeface face)
{
    const char *bundled = find_bundled(face);
    if (bundled) return bundled;
    const char *const *const choices[] = {REGULAR, BOLD, MONO};
    const char *const *path = choices[face];
    while (*path && !is_truetype(*path)) path++;
    return *path;
}
