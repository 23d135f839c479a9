#include "ui/toolkit/fonts.h"

#include "render/overlay/font_files.h"

static gait_font_desc find(gait_typeface face, float size)
{
    const char *path = gait_font_file(face);
    float built_in_size = size < 20.0f ? 13.0f : 26.0f; /* it is made of whole pixels */
    return (gait_font_desc){path, path ? size : built_in_size};
}

void gait_find_fonts(gait_font_desc fonts[GAIT_FONT_COUNT])
{
    fonts[GAIT_FONT_BODY] = find(GAIT_FACE_REGULAR, 16.0f);
    fonts[GAIT_FONT_SMALL] = find(GAIT_FACE_REGULAR, 14.0f);
    fonts[GAIT_FONT_BOLD] = find(GAIT_FACE_BOLD, 16.0f);
    fonts[GAIT_FONT_MONO] = find(GAIT_FACE_MONO, 16.0f);
    fonts[GAIT_FONT_LARGE] = find(GAIT_FACE_BOLD, 30.0f);
}
