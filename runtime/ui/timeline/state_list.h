/* The inspector: `player.state` at the tick on show, with what that tick changed picked out. */
#ifndef GAIT_UI_TIMELINE_STATE_LIST_H
#define GAIT_UI_TIMELINE_STATE_LIST_H

#include "game/analysis/inspector.h"
#include "ui/toolkit/gui.h"

/* All zero is ready. */
typedef struct {
    uint64_t toggled[128]; /* the ids of the latest tables to be folded or opened by a click */
    size_t next;
} gait_state_list;

void gait_state_list_draw(gait_state_list *list, const gait_inspector *inspector, gait_rect rect);

#endif
