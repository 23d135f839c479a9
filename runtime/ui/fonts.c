#include "ui/fonts.h"

#include "base/system.h"
#include <string.h>

#define DEJAVU(name)                                                                      \
    "/usr/share/fonts/truetype/dejavu/" name, "/usr/share/fonts/dejavu-sans-fonts/" name, \
        "/usr/share/fonts/dejavu-sans-mono-fonts/" name, "/usr/share/fonts/dejavu/" name, \
        "/usr/share/fonts/TTF/" name, "/Library/Fonts/" name

static const char *const REGULAR[] = {DEJAVU("DejaVuSans.ttf"), "C:/Windows/Fonts/segoeui.ttf",
                                      "/System/Library/Fonts/Supplemental/Verdana.ttf", NULL};
static const char *const BOLD[] = {DEJAVU("DejaVuSans-Bold.ttf"), "C:/Windows/Fonts/segoeuib.ttf",
                                   "/System/Library/Fonts/Supplemental/Verdana Bold.ttf", NULL};
static const char *const MONO[] = {DEJAVU("DejaVuSansMono.ttf"), "C:/Windows/Fonts/consola.ttf",
                                   "/System/Library/Fonts/Monaco.ttf", NULL};

/* ImGui aborts on a file that it cannot read or that is no font. */
static bool is_truetype(const char *path)
{
    FILE *file = gait_file_open(path, "rb");
    if (!file) return false;
    char tag[4] = "";
    bool whole = fread(tag, 1, sizeof tag, file) == sizeof tag;
    fclose(file);
    return whole && (memcmp(tag, "\0\1\0\0", 4) == 0 || memcmp(tag, "true", 4) == 0);
}

static gait_font_desc find(const char *const *paths, float size)
{
    while (*paths && !is_truetype(*paths)) paths++;
    float built_in_size = size < 20.0f ? 13.0f : 26.0f; /* it is made of whole pixels */
    return (gait_font_desc){*paths, *paths ? size : built_in_size};
}

void gait_find_fonts(gait_font_desc fonts[GAIT_FONT_COUNT])
{
    fonts[GAIT_FONT_BODY] = find(REGULAR, 16.0f);
    fonts[GAIT_FONT_SMALL] = find(REGULAR, 14.0f);
    fonts[GAIT_FONT_BOLD] = find(BOLD, 16.0f);
    fonts[GAIT_FONT_MONO] = find(MONO, 16.0f);
    fonts[GAIT_FONT_LARGE] = find(BOLD, 30.0f);
}
