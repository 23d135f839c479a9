/* Letters for labels, as distance fields so that they are sharp at any size. Each is drawn into a
 * cell of one texture when it is first needed. */
#ifndef GAIT_RENDER_OVERLAY_FONT_H
#define GAIT_RENDER_OVERLAY_FONT_H

#include <gait/base.h>
#include <glad/gl.h>

/* A line's height, and how far the field reaches from a letter's edge, in texels. */
enum { GAIT_FONT_LINE = 48, GAIT_FONT_SPREAD = 6 };

typedef struct gait_font gait_font;

/* Lengths are in lines, from the pen, which is at the middle of the line's height; y is up. */
typedef struct {
    uint32_t codepoint;
    float advance;
    float left, top, right, bottom;
    float u0, v0, u1, v1;
} gait_glyph;

/* With no `path`, looks for a font of the system's. If there is none, plain ASCII letters are built
 * in. NULL only if there is no memory. */
gait_font *gait_font_create(const char *path);
void gait_font_destroy(gait_font *font); /* accepts NULL */

/* Binds the texture, and starts it afresh if the last frame filled it. */
void gait_font_begin_frame(gait_font *font);

gait_glyph gait_font_glyph(gait_font *font, uint32_t codepoint);

#endif
