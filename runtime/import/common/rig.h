/* Making a figure's nodes, skins and clips, in any format that has them. */
#ifndef GAIT_IMPORT_COMMON_RIG_H
#define GAIT_IMPORT_COMMON_RIG_H

#include "import/common/importer.h"

/* Gives the model's rig a node 0 that goes from the file's axes and units to the model's, and then
 * `count` nodes to be filled. */
bool gait_rig_start_nodes(gait_importer *importer, size_t count);

/* A skin of `count` joints, all zero, in the model's memory. */
bool gait_skin_start(gait_importer *importer, uint32_t count, gait_skin *out);

/* Puts a joint in place of a vertex's lightest of four, if it is heavier. */
void gait_weights_offer(uint16_t joints[4], float weights[4], uint16_t joint, float weight);

/* Normalises a quaternion. One that is NaN, or of no usable length, becomes no rotation, and the
 * result is false. */
bool gait_rotation_make_unit(float rotation[4]);

/* Blender's clips start at its frame 1, and a loop would stand still until then on every round. */
void gait_clip_start_at_zero(gait_clip *clip);

#endif
