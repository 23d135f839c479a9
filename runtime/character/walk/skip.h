/* Taking several substeps of a long move in one sweep. */
#ifndef GAIT_CHARACTER_WALK_SKIP_H
#define GAIT_CHARACTER_WALK_SKIP_H

#include "character/walk/substep.h"

/* How far a long move has got. It is counted in substeps, each of which ends on a whole number. */
typedef struct {
    gait_vec3 substep;
    double left;

    /* The faces that the character touches inside their edges, if the last skip has left them
     * known. A slot of 0 means that there is none. */
    bool knows_faces;
    gait_surface_hit floor, wall;
} gait_move_progress;

/* Goes on for as long as the substeps would only carry on in a straight line. False if what comes
 * next has to be walked. */
bool gait_skip(gait_walk *walk, gait_move_progress *progress);

/* False if the hits of the substep that has just been walked show that no skip is worth trying. */
bool gait_may_skip_after(const gait_walk *walk);

#endif
