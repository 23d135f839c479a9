/* The little that Gait needs of Dear ImGui, for C: windows that scroll, hit testing, text entry
 * and drawing. Sizes are in points from the top left. There is one interface at a time. */
#ifndef GAIT_UI_TOOLKIT_GUI_H
#define GAIT_UI_TOOLKIT_GUI_H

#include <gait/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t gait_rgba; /* 0xRRGGBBAA */

typedef struct {
    float x, y;
} gait_gui_point;

typedef struct {
    float x, y, width, height;
} gait_rect;

typedef enum {
    GAIT_FONT_BODY,
    GAIT_FONT_SMALL,
    GAIT_FONT_BOLD,
    GAIT_FONT_MONO,
    GAIT_FONT_LARGE,
    GAIT_FONT_COUNT
} gait_text_style;

typedef struct {
    const char *path; /* NULL for the built-in font */
    float size;
} gait_font_desc;

typedef enum {
    GAIT_GUI_KEY_LEFT,
    GAIT_GUI_KEY_RIGHT,
    GAIT_GUI_KEY_HOME,
    GAIT_GUI_KEY_END,
    GAIT_GUI_KEY_DELETE,
    GAIT_GUI_KEY_BACKSPACE,
    GAIT_GUI_KEY_ENTER,
    GAIT_GUI_KEY_ESCAPE,
    GAIT_GUI_KEY_A,
    GAIT_GUI_KEY_SHIFT,
    GAIT_GUI_KEY_CTRL,
    GAIT_GUI_KEY_COUNT
} gait_gui_key;

typedef struct {
    int width, height; /* pixels */
    float scale;       /* pixels to a point */
    float dt;
    bool has_pointer;
    gait_gui_point pointer; /* pixels */
    bool buttons[2];        /* left and right */
    float scroll;
    bool keys[GAIT_GUI_KEY_COUNT];
    uint32_t typed[32];
    size_t typed_count;
} gait_gui_input;

/* Needs a current OpenGL context. The paths must outlive the interface. */
bool gait_gui_open(const gait_font_desc fonts[GAIT_FONT_COUNT]);
void gait_gui_close(void);

/* Returns the whole screen. */
gait_rect gait_gui_begin_frame(const gait_gui_input *input);
void gait_gui_end_frame(bool draw);

/* As of the last frame. */
bool gait_gui_wants_pointer(void);
bool gait_gui_is_typing(void);

/* A text field gets the keyboard a frame after it asks. What is typed until then must wait. */
bool gait_gui_awaits_keyboard(void);

/* A window that takes the pointer. Outside any, drawing goes behind them all. */
void gait_gui_begin_window(const char *id, gait_rect rect, gait_rgba color);
void gait_gui_end_window(void);

/* Between these, drawing goes over all windows. */
void gait_gui_begin_front(void);
void gait_gui_end_front(void);

/* A part of a window that scrolls, and is filled a row at a time. */
void gait_gui_begin_list(const char *id, gait_rect rect);
gait_rect gait_gui_row(float height);
void gait_gui_end_list(void);

/* Ids need only differ within one of these. */
void gait_gui_begin_group(const char *id);
void gait_gui_end_group(void);

typedef struct {
    bool hovered, lingered; /* lingered: long enough for a tip */
    bool pressed, held, released;
    bool clicked;       /* released while over it */
    bool dragged;       /* has moved since the press */
    bool right_clicked; /* with the other button */
    bool fine;          /* Shift is down */
    gait_gui_point pointer, motion;
    float scroll;
} gait_interaction;

/* What the pointer does to a part of a window. Of two that overlap, the first wins. */
gait_interaction gait_gui_touch(const char *id, gait_rect rect);

/* The same for what lies behind all windows, with either button. */
gait_interaction gait_gui_touch_background(void);

/* Whether a rectangle filled so far in this frame lies under the pointer, in a window or not. */
bool gait_gui_pointer_is_covered(void);

typedef enum { GAIT_ENTRY_OPEN, GAIT_ENTRY_ACCEPTED, GAIT_ENTRY_DROPPED } gait_text_entry;

/* `start` takes the keyboard. Enter or a click elsewhere accepts, and Esc drops. */
gait_text_entry gait_gui_text_field(const char *id, gait_rect rect, char *text, size_t size,
                                    bool start);

/* A list that drops from `under` once `open` is true. Returns the item picked, or -1. */
int gait_gui_drop_down(const char *id, gait_rect under, bool open, const char *const *items,
                       size_t count, int current);

/* False if none was open. */
bool gait_gui_close_drop_down(void);

void gait_gui_tip(const char *text);

/* A part of the screen that the panel's tips keep off. It holds until it is next set. */
void gait_gui_keep_clear(gait_rect rect);

void gait_gui_fill(gait_rect rect, float rounding, gait_rgba color);
void gait_gui_outline(gait_rect rect, float rounding, gait_rgba color);
void gait_gui_disc(gait_gui_point center, float radius, gait_rgba color);
void gait_gui_triangle(gait_gui_point a, gait_gui_point b, gait_gui_point c,
                       gait_rgba color); /* clockwise */
void gait_gui_path(const gait_gui_point *points, size_t count, float width, gait_rgba color);

/* Cut off at the sides of `rect`; with `wrap`, broken into lines to fit its width. */
void gait_gui_text(gait_rect rect, gait_text_style font, gait_rgba color, bool wrap,
                   const char *text);

/* `wrap_width` may be 0. */
gait_gui_point gait_gui_measure(gait_text_style font, float wrap_width, const char *text);

#ifdef __cplusplus
}
#endif

#endif
