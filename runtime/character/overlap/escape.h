/* The way out for a shape that was put deep inside something. */
#ifndef GAIT_CHARACTER_OVERLAP_ESCAPE_H
#define GAIT_CHARACTER_OVERLAP_ESCAPE_H

#include "character/sweep/mover.h"

/* For a shape whose axis is in something, so that no contact shows the way: moves to the nearest
 * place with room. False, with nothing moved, if there is none that it may go to. */
bool gait_escape(gait_mover *mover);

/* For a shape that has slid out of an overlap at `from`: where one thing after another has led it
 * far off, moves it to a nearer place with room, if there is one. */
void gait_shorten_escape(gait_mover *mover, gait_vec3 from);

#endif
