#include "render/overlay/labels.h"

#include "base/math/vec3.h"
#include <stdlib.h>

enum { MAX_LABEL_LETTERS = 1000, MAX_LABELS_SHOWN = 512, REPLACEMENT_CHARACTER = 0xFFFD };

/* Heights of a line, as fractions of the picture's. A label fades before it is too small to read,
 * and again before it is large enough to block the view. */
static const double GONE_FAR = 0.008, CLEAR_FAR = 0.015, CLEAR_NEAR = 0.12, GONE_NEAR = 0.24;
static const double FIXED_HEIGHT = 0.024;

typedef struct {
    const gait_draw_label *label;
    double depth, opacity;
    double x, y, size; /* pixels: its middle, and a line's height */
    const char *text, *end;
    double width; /* in lines' heights */
    int lines;
} shown_label;

static uint32_t take_codepoint(const char **text)
{
    uint32_t first = (uint8_t) * (*text)++;
    if (first < 0x80) return first < ' ' ? ' ' : first;
    int more = first >= 0xF8 ? 0 : first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : first >= 0xC2;
    uint32_t codepoint = first & (0x3Fu >> more);
    for (int i = 0; i < more; i++) {
        if (((uint8_t) * *text & 0xC0) != 0x80) return REPLACEMENT_CHARACTER;
        codepoint = codepoint << 6 | ((uint8_t) * (*text)++ & 0x3Fu);
    }
    return more > 0 && codepoint >= 0x80 ? codepoint : REPLACEMENT_CHARACTER;
}

static double line_width(gait_font *font, const char *text, const char *end)
{
    double width = 0.0;
    while (text < end && *text != '\n') {
        width += (double)gait_font_glyph(font, take_codepoint(&text)).advance;
    }
    return width;
}

/* `pen` has the place, depth and colour; `size` is a line's height in pixels. */
static void add_letter(gait_quads *quads, gait_glyph glyph, gait_overlay_vertex pen, float size)
{
    if (glyph.right <= glyph.left) return;
    gait_overlay_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        bool right = i == 1 || i == 2, top = i >= 2;
        corners[i] = pen;
        corners[i].x += (right ? glyph.right : glyph.left) * size;
        corners[i].y += (top ? glyph.top : glyph.bottom) * size;
        corners[i].u = right ? glyph.u1 : glyph.u0;
        corners[i].v = top ? glyph.v0 : glyph.v1;
    }
    gait_quads_add(quads, corners);
}

static void measure(gait_font *font, shown_label *shown, const char *text)
{
    shown->text = shown->end = text;
    shown->lines = 1;
    for (int i = 0; *shown->end && i < MAX_LABEL_LETTERS; i++) {
        shown->lines += *shown->end == '\n';
        take_codepoint(&shown->end);
    }
    for (const char *at = text; at < shown->end; at++) {
        if (at > text && at[-1] != '\n') continue;
        shown->width = gait_max(shown->width, line_width(font, at, shown->end));
    }
}

static void add_label(gait_quads *quads, gait_font *font, const shown_label *shown)
{
    /* It is tested as if nearer, or one on a wall would sink into it when seen at a slant. */
    double lead = gait_min(shown->label->size * (0.5 + shown->width / 2.0), 1.0);
    float size = (float)shown->size;
    gait_overlay_vertex pen = {.y = (float)(shown->y + shown->size * (shown->lines - 1) / 2.0),
                               .nearness = (float)(1.0 / gait_max(shown->depth - lead, 1e-3)),
                               .hidden = shown->label->size > 0.0 ? 0.0f : 1.0f,
                               .detail = size * 2.0f * GAIT_FONT_SPREAD / GAIT_FONT_LINE,
                               .color = shown->label->color};
    pen.color.a *= (float)shown->opacity;
    for (const char *text = shown->text; text < shown->end; text++, pen.y -= size) {
        pen.x = (float)(shown->x - shown->size * line_width(font, text, shown->end) / 2.0);
        while (text < shown->end && *text != '\n') {
            gait_glyph glyph = gait_font_glyph(font, take_codepoint(&text));
            add_letter(quads, glyph, pen, size);
            pen.x += glyph.advance * size;
        }
    }
}

static double ramp(double value, double zero, double one)
{
    return gait_clamp((value - zero) / (one - zero), 0.0, 1.0);
}

static bool look_at(const gait_draw_label *label, const gait_render_view *view, shown_label *shown)
{
    gait_vec3 seen = gait_to_view_space(view, label->position);
    if (!(seen.z > view->near && fabs(seen.x) < seen.z * view->tan_x * 2.0 &&
          fabs(seen.y) < seen.z * view->tan_y * 2.0)) {
        return false;
    }
    double height = label->size > 0.0 ? label->size / (2.0 * seen.z * view->tan_y) : FIXED_HEIGHT;
    double pixels = gait_render_view_focal(view) / seen.z;
    *shown = (shown_label){.label = label,
                           .depth = seen.z,
                           .opacity = ramp(height, GONE_FAR, CLEAR_FAR) *
                                      ramp(height, GONE_NEAR, CLEAR_NEAR),
                           .x = seen.x * pixels,
                           .y = seen.y * pixels,
                           .size = height * view->height};
    return shown->opacity > 0.0;
}

/* Two labels on top of each other are both unreadable, so the farther one gives way. */
static void give_way(shown_label *far, const shown_label *near)
{
    double across =
        (far->width * far->size + near->width * near->size) / 2.0 - fabs(far->x - near->x);
    double down =
        (far->lines * far->size + near->lines * near->size) / 2.0 - fabs(far->y - near->y);
    double overlap = gait_min(across, down) / gait_min(far->size, near->size);
    if (near->width > 0.0) far->opacity *= 1.0 - ramp(overlap, 0.2, 0.6) * near->opacity;
}

static int compare_near_first(const void *left, const void *right)
{
    const shown_label *a = left, *b = right;
    if (a->depth != b->depth) return a->depth < b->depth ? -1 : 1;
    return (a->label > b->label) - (a->label < b->label);
}

void gait_labels_lay_out(gait_quads *quads, gait_font *font, const gait_draw_list *draw_list,
                         const gait_render_view *view)
{
    if (draw_list->labels.count == 0) return;
    shown_label *shown = malloc(draw_list->labels.count * sizeof *shown);
    if (!shown) return;
    size_t count = 0;
    for (size_t i = 0; i < draw_list->labels.count; i++) {
        count += look_at(&draw_list->labels.items[i], view, &shown[count]);
    }
    qsort(shown, count, sizeof *shown, compare_near_first);
    if (count > MAX_LABELS_SHOWN) count = MAX_LABELS_SHOWN;
    for (size_t i = 0; i < count; i++) {
        measure(font, &shown[i], draw_list->words.bytes + shown[i].label->text);
        for (size_t k = 0; k < i; k++) give_way(&shown[i], &shown[k]);
    }
    while (count-- > 0) {
        if (shown[count].opacity > 0.0) add_label(quads, font, &shown[count]);
    }
    free(shown);
}
