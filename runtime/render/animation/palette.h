/* A figure's pose as the rows of four floats that surface.vert reads. First come three rows for
 * each joint: the rig's nodes, then the joints of each skin in turn. If any morph has a weight, two
 * rows follow for each vertex of each part with morph targets: the offsets of its position and
 * normal. */
#ifndef GAIT_RENDER_ANIMATION_PALETTE_H
#define GAIT_RENDER_ANIMATION_PALETTE_H

#include "model/model.h"
#include "render/draw/draw_list.h"

typedef GAIT_ARRAY(float) gait_palette;

/* The number of a skin's first joint. With the count of skins, it is the count of all joints. */
uint32_t gait_palette_first_joint(const gait_rig *rig, uint32_t skin);

static inline uint32_t gait_palette_first_offset_row(const gait_rig *rig)
{
    return 3 * gait_palette_first_joint(rig, rig->skin_count);
}

static inline uint32_t gait_palette_offset_rows(const gait_part *part)
{
    return part->target_count > 0 ? 2 * part->vertex_count : 0;
}

/* Each adds to the palette, and returns false if there is no memory. */
bool gait_palette_add_joints(gait_palette *palette, const gait_rig *rig,
                             const gait_node_pose *nodes);
bool gait_palette_add_offsets(gait_palette *palette, const gait_model *model, const float *weights);

#endif
