/* Layout by cutting: each call takes a strip off a rectangle, and leaves the rest in it. */
#ifndef GAIT_UI_TOOLKIT_LAYOUT_H
#define GAIT_UI_TOOLKIT_LAYOUT_H

#include "ui/toolkit/gui.h"
#include <math.h>

static inline gait_rect gait_cut_top(gait_rect *rect, float height)
{
    gait_rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return strip;
}

static inline gait_rect gait_cut_bottom(gait_rect *rect, float height)
{
    rect->height -= height;
    return (gait_rect){rect->x, rect->y + rect->height, rect->width, height};
}

static inline gait_rect gait_cut_left(gait_rect *rect, float width)
{
    gait_rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width;
    rect->width -= width;
    return strip;
}

static inline gait_rect gait_cut_right(gait_rect *rect, float width)
{
    rect->width -= width;
    return (gait_rect){rect->x + rect->width, rect->y, width, rect->height};
}

static inline gait_rect gait_inset(gait_rect rect, float x, float y)
{
    return (gait_rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

/* How much more may be cut off `area` while leaving the character room to be seen. */
#define GAIT_LEAST_CLEAR_WIDTH 260.0f
#define GAIT_LEAST_CLEAR_HEIGHT 240.0f

static inline float gait_spare_width(gait_rect area)
{
    return fmaxf(area.width - GAIT_LEAST_CLEAR_WIDTH, 0);
}

static inline float gait_spare_height(gait_rect area)
{
    return fmaxf(area.height - GAIT_LEAST_CLEAR_HEIGHT, 0);
}

/* No larger than `rect`. */
static inline gait_rect gait_centered(gait_rect rect, float width, float height)
{
    width = fminf(width, rect.width);
    height = fminf(height, rect.height);
    return (gait_rect){floorf(rect.x + (rect.width - width) / 2),
                       floorf(rect.y + (rect.height - height) / 2), width, height};
}

static inline gait_gui_point gait_middle(gait_rect rect)
{
    return (gait_gui_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

#endif
