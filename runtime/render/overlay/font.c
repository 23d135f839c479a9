#include "render/overlay/font.h"

#include "base/system/file.h"
#include "render/gpu/shaders.h"
#include "render/gpu/texture.h"
#include "render/overlay/font_files.h"
#include <stb_easy_font.h>
#include <stb_truetype.h>
#include <string.h>

enum {
    CELL = 64,
    CELLS_ACROSS = 32,
    CELLS = CELLS_ACROSS * CELLS_ACROSS,
    SLOTS = 2 * CELLS,
    ON_EDGE = 128,
    MAX_FONT_BYTES = 64 << 20,
};

static const float PER_TEXEL = (float)ON_EDGE / GAIT_FONT_SPREAD;

struct gait_font {
    gait_text file; /* empty: the built-in letters are used */
    stbtt_fontinfo info;
    GLuint texture;
    gait_glyph slots[SLOTS]; /* by codepoint, with 0 for none */
    int cells_used;
};

/* One letter's field. Its corner is `x`, `y` texels from the pen, with y down. */
typedef struct {
    uint8_t texels[CELL][CELL];
    int width, height;
    float x, y, advance;
} glyph_cell;

static void open_file(gait_font *font, const char *path)
{
    if (!gait_file_read(path, MAX_FONT_BYTES, &font->file, NULL)) return;
    const unsigned char *bytes = (const unsigned char *)font->file.bytes;
    int start = font->file.size > 256 ? stbtt_GetFontOffsetForIndex(bytes, 0) : -1;
    if (start < 0 || !stbtt_InitFont(&font->info, bytes, start)) gait_text_free(&font->file);
}

gait_font *gait_font_create(const char *path)
{
    gait_font *font = calloc(1, sizeof *font);
    if (!font) return NULL;
    if (!path) path = gait_font_file(GAIT_FACE_BOLD);
    if (path) open_file(font, path);
    font->texture = gait_texture_blank(GL_R8, CELL * CELLS_ACROSS, CELL * CELLS_ACROSS, GL_LINEAR);
    return font;
}

void gait_font_destroy(gait_font *font)
{
    if (!font) return;
    glDeleteTextures(1, &font->texture);
    gait_text_free(&font->file);
    free(font);
}

void gait_font_begin_frame(gait_font *font)
{
    gait_bind_texture(GAIT_UNIT_GLYPHS, GL_TEXTURE_2D, font->texture);
    if (font->cells_used < CELLS) return;
    memset(font->slots, 0, sizeof font->slots);
    font->cells_used = 0;
}

static void draw_from_file(const gait_font *font, int codepoint, glyph_cell *out)
{
    float scale = stbtt_ScaleForPixelHeight(&font->info, GAIT_FONT_LINE);
    int advance, ascent, descent, width = 0, height = 0, x = 0, y = 0;
    stbtt_GetCodepointHMetrics(&font->info, codepoint, &advance, NULL);
    stbtt_GetFontVMetrics(&font->info, &ascent, &descent, NULL);
    out->advance = (float)advance * scale;
    uint8_t *field = stbtt_GetCodepointSDF(&font->info, scale, codepoint, GAIT_FONT_SPREAD, ON_EDGE,
                                           PER_TEXEL, &width, &height, &x, &y);
    if (!field) return;
    out->x = (float)x;
    out->y = (float)y + (float)(ascent + descent) * scale / 2.0f;
    out->width = width < CELL ? width : CELL;
    out->height = height < CELL ? height : CELL;
    for (int row = 0; row < out->height; row++) {
        memcpy(out->texels[row], &field[row * width], (size_t)out->width);
    }
    stbtt_FreeSDF(field, NULL);
}

/* stb_easy_font gives a letter as rectangles, on a grid 12 high. */
static void draw_built_in(uint32_t codepoint, glyph_cell *out)
{
    struct {
        float x, y, z;
        uint8_t color[4];
    } corners[128];
    const float scale = GAIT_FONT_LINE / 12.0f, margin = GAIT_FONT_SPREAD, boldness = 0.7f;
    char text[2] = {(char)(codepoint >= ' ' && codepoint <= '~' ? codepoint : '?')};
    int count = stb_easy_font_print(0.0f, 0.0f, text, NULL, corners, sizeof corners);
    *out = (glyph_cell){.width = CELL,
                        .height = CELL,
                        .x = -margin,
                        .y = -margin - 4.0f * scale,
                        .advance = (float)stb_easy_font_width(text) * scale};
    for (int i = 0; i < CELL * CELL; i++) {
        int row = i / CELL, column = i % CELL;
        float x = ((float)column + 0.5f - margin) / scale, y = ((float)row + 0.5f - margin) / scale;
        float nearest = 99.0f;
        for (int k = 0; k < count * 4; k += 4) {
            float dx = fmaxf(corners[k].x - x, x - corners[k + 2].x);
            float dy = fmaxf(corners[k].y - y, y - corners[k + 2].y);
            nearest = fminf(nearest, dx > 0.0f && dy > 0.0f ? hypotf(dx, dy) : fmaxf(dx, dy));
        }
        float value = (float)ON_EDGE + (boldness - nearest * scale) * PER_TEXEL;
        out->texels[row][column] = (uint8_t)fminf(fmaxf(value, 0.0f), 255.0f);
    }
}

static gait_glyph add_glyph(gait_font *font, uint32_t codepoint)
{
    glyph_cell drawn = {0};
    if (font->file.size > 0) {
        draw_from_file(font, (int)codepoint, &drawn);
    } else {
        draw_built_in(codepoint, &drawn);
    }
    int x = font->cells_used % CELLS_ACROSS * CELL, y = font->cells_used / CELLS_ACROSS * CELL;
    font->cells_used++;
    gait_bind_texture(GAIT_UNIT_GLYPHS, GL_TEXTURE_2D, font->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, CELL, CELL, GL_RED, GL_UNSIGNED_BYTE, drawn.texels);

    /* Half a texel in from each side, so that no neighbour is sampled. */
    const float line = GAIT_FONT_LINE, side = CELL * CELLS_ACROSS;
    float width = fmaxf((float)drawn.width - 0.5f, 0.5f);
    float height = fmaxf((float)drawn.height - 0.5f, 0.5f);
    return (gait_glyph){.codepoint = codepoint,
                        .advance = drawn.advance / line,
                        .left = (drawn.x + 0.5f) / line,
                        .top = -(drawn.y + 0.5f) / line,
                        .right = (drawn.x + width) / line,
                        .bottom = -(drawn.y + height) / line,
                        .u0 = ((float)x + 0.5f) / side,
                        .v0 = ((float)y + 0.5f) / side,
                        .u1 = ((float)x + width) / side,
                        .v1 = ((float)y + height) / side};
}

gait_glyph gait_font_glyph(gait_font *font, uint32_t codepoint)
{
    size_t slot = codepoint % SLOTS;
    while (font->slots[slot].codepoint != 0 && font->slots[slot].codepoint != codepoint) {
        slot = (slot + 1) % SLOTS;
    }
    if (font->slots[slot].codepoint == 0) {
        if (font->cells_used == CELLS) return (gait_glyph){.advance = 0.5f};
        font->slots[slot] = add_glyph(font, codepoint);
    }
    return font->slots[slot];
}
