/* Short messages that come and go. */
#ifndef GAIT_UI_HUD_TOASTS_H
#define GAIT_UI_HUD_TOASTS_H

#include "base/error.h"
#include "ui/toolkit/gui.h"

typedef enum {
    GAIT_TOAST_INFO,
    GAIT_TOAST_SUCCESS,
    GAIT_TOAST_ERROR,
    GAIT_TOAST_RELOADED /* a success that a later error takes away */
} gait_toast_kind;

typedef struct {
    char text[1200];
    gait_toast_kind kind;
    float seconds_left;
} gait_toast;

/* All zero is empty. */
typedef struct {
    gait_toast items[4];
    size_t count;
    uint64_t errors;                /* how many of that kind there have been */
    void (*echo)(const char *text); /* hears each one too; may be NULL */
} gait_toasts;

/* Info takes the place of older info, so that flipping through styles leaves one message. */
void gait_toast_add(gait_toasts *toasts, gait_toast_kind kind, const char *format, ...)
    GAIT_PRINTF(3, 4);

/* Shows the error's message. */
void gait_toast_error(gait_toasts *toasts, const gait_error *error);

void gait_toasts_drop(gait_toasts *toasts, gait_toast_kind kind);

/* Draws them down the middle of `area`, cuts their room off it, and ages them. Older ones that
 * would make them taller than `most_height` wait their turn. */
void gait_toasts_draw(gait_toasts *toasts, gait_rect *area, float most_height, float dt);

#endif
