/* Playing one rig's clips on another, whose bones have the same names. */
#ifndef GAIT_IMPORT_FIGURE_BIND_H
#define GAIT_IMPORT_FIGURE_BIND_H

#include "base/memory/pool.h"
#include "model/rig.h"

/* Makes `bound`, in `pool`, from one of the clips of `source`. Names match without their namespace,
 * such as "mixamorig:". Movement is scaled to the length of the target's legs, and its other bones
 * keep their own lengths. The clip gets no name, and has no tracks if no bone matched. False if
 * there is no memory. */
bool gait_clip_bind(const gait_rig *source, const gait_clip *clip, const gait_rig *target,
                    gait_pool *pool, gait_clip *bound);

#endif
