/* The trails that the designer has pinned, to compare them. */
#ifndef GAIT_APP_WORKBENCH_TRAILS_PINBOARD_H
#define GAIT_APP_WORKBENCH_TRAILS_PINBOARD_H

#include "app/workbench/time/rewind.h"
#include "ui/timeline/trail_list.h"
#include "ui/workbench/tuner.h"

/* All zero is empty. */
typedef struct {
    gait_pin pins[GAIT_MAX_PINS];  /* a slot is free while its pin has no name */
    bool of_preset[GAIT_MAX_PINS]; /* pinning the presets again replaces it */
    unsigned numbered;             /* how many have been named by a number */
} gait_pinboard;

/* Names a trail after the preset in use, or after the style if nothing is tuned. Otherwise it
 * gets no name. */
void gait_name_trail(gait_pin *pin, gait_tuner *tuner);

/* Pins a copy. Each says how it went in a toast. */
void gait_pinboard_add(gait_pinboard *board, const gait_pin *trail, gait_tuner *tuner);

/* Pins the stretch under the file's values and each preset, and puts the tuning back. */
void gait_pinboard_add_presets(gait_pinboard *board, gait_rewind *rewind, gait_tuner *tuner);

void gait_pinboard_remove(gait_pinboard *board, size_t slot);
void gait_pinboard_clear(gait_pinboard *board);

#endif
