/* Finding the top of what a character has hit, which is where it would stand if it stepped up:
 *
 *     an edge          a bevel           a crest          a ball
 *        *------          *------           *               .*.
 *     -> |            -> /              -> / \          -> (   )
 *     ___|            __/               __/   \__       ____`-'__
 */
#ifndef GAIT_CHARACTER_WALK_TOP_H
#define GAIT_CHARACTER_WALK_TOP_H

#include "character/walk/height.h"

typedef struct {
    gait_vec3 point, normal; /* the normal is level where there is no walkable face */
    uint32_t slot;
} gait_top;

/* The sine of the gentlest way up a bevel. Under a top that slopes, that is not straight up. */
#define GAIT_LEAST_RISE 0.2

/* False if something too steep to walk on rises from `point`, as from a face buried in a wall. */
bool gait_is_exposed(gait_mover *mover, gait_vec3 point);

/* For a hit on an edge: that point, with the walkable face that the edge belongs to. `leads_up` is
 * true if such a face climbs to the edge from under the character, like a ramp to its end. */
gait_top gait_top_of_edge(gait_mover *mover, const gait_surface_hit *hit, bool *leads_up);

/* A ball or a log is as high as its crown. A dome is as high as where it becomes walkable. */
gait_vec3 gait_top_of_round(const gait_mover *mover, const gait_surface_hit *hit);

/* The next two find only a top that is low enough to step onto, and exposed. */

/* The nearest walkable triangle that lies steeply above the contact. */
bool gait_find_top_of_bevel(gait_mover *mover, const gait_step_context *context,
                            const gait_closest *contact, gait_top *top);

/* A ridge or a pointed stone has no walkable top. It is as high as where it stops rising steeply.
 * The search for that starts at `from`, on `surface`. */
bool gait_find_crest(gait_mover *mover, const gait_step_context *context,
                     const gait_surface *surface, gait_closest from, gait_top *top);

#endif
