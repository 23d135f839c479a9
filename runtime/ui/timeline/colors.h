/* The colours of moves, of watches' texts and of pinned trails. */
#ifndef GAIT_UI_TIMELINE_COLORS_H
#define GAIT_UI_TIMELINE_COLORS_H

#include "game/history/lanes.h"
#include "ui/toolkit/gui.h"

enum { GAIT_MAX_PINS = 8 };

/* Hands colours out in turn, so that the first few values of a lane all differ, and a value keeps
 * its colour through edits. All zero is ready. */
typedef struct {
    struct {
        uint64_t lane, text; /* hashes */
    } known[256];
    size_t count;
} gait_span_colors;

gait_rgba gait_span_color(gait_span_colors *colors, const gait_lane *lane, const gait_span *span);

/* `slot` is below GAIT_MAX_PINS. */
gait_rgba gait_pin_color(size_t slot);

/* The trail as it was played, beside the one after an edit. */
#define GAIT_COLOR_BEFORE 0x66738affu

#endif
