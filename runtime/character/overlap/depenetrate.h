/* Getting a capsule out of what it is in. */
#ifndef GAIT_CHARACTER_OVERLAP_DEPENETRATE_H
#define GAIT_CHARACTER_OVERLAP_DEPENETRATE_H

#include "character/overlap/enclosure.h"
#include "character/sweep/slide.h"

typedef struct {
    gait_closest closest;
    gait_surface surface;
} gait_overlap;

/* Finds the deepest overlap of more than `depth`. */
bool gait_find_overlap(gait_mover *mover, const gait_local_capsule *capsule, double depth,
                       gait_overlap *overlap);

/* The solid that holds the capsule's middle, with the way out in the character's frame. */
gait_enclosure gait_find_enclosure(const gait_mover *mover, const gait_local_capsule *capsule);

/* Out of everything but characters, which it may be pushed into. False if there is no room. */
bool gait_leave_obstacles(gait_mover *mover);

/* Out of characters, with all else in the way. False if there is no room. */
bool gait_leave_characters(gait_mover *mover);

/* For a capsule whose axis is in something, so that no contact shows the way: moves to the nearest
 * place with room. False, with nothing moved, if there is none that it may go to. */
bool gait_escape(gait_mover *mover);

/* For a capsule that has slid out of an overlap at `from`: where one thing after another has led it
 * far off, moves it to a nearer place with room, if there is one. */
void gait_shorten_escape(gait_mover *mover, gait_vec3 from);

/* Lets a capsule that has no room still move along and out of what it is in. */
void gait_add_proxy_planes(gait_mover *mover);

/* Both kinds of leaving, where they may be needed, and sets `crushed`. */
void gait_depenetrate(gait_mover *mover);

#endif
