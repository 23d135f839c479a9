/* Plays a rig's clips: from a mix of them to where each node is. Nothing here touches OpenGL. */
#ifndef GAIT_RENDER_ANIMATION_POSE_H
#define GAIT_RENDER_ANIMATION_POSE_H

#include "model/model.h"
#include "render/draw/draw_list.h"

enum { GAIT_MAX_CLIP_LAYERS = 8 };

typedef struct {
    uint32_t clip;
    float time;   /* seconds; held at the clip's ends */
    float weight; /* any size: the weights of a mix are scaled to add up to 1 */
} gait_clip_layer;

/* Room to pose one rig in. */
typedef struct {
    const gait_rig *rig;
    struct gait_joint *layer, *mix;
    float *layer_weights;
    gait_node_pose *nodes; /* the result: one for each node, */
    float *weights;        /* and one for each morph */
} gait_poser;

/* False if there is no memory. Free it either way. */
bool gait_poser_start(gait_poser *poser, const gait_rig *rig);
void gait_poser_free(gait_poser *poser);

/* With no layers, or no weight in them, this is the rest pose. */
void gait_poser_mix(gait_poser *poser, const gait_clip_layer *layers, size_t count);

/* Where a vertex is in the last pose. */
gait_vec3 gait_poser_vertex(const gait_poser *poser, const gait_part *part, size_t vertex);

/* The middle, in the last pose, of the nodes that have `word` in their names, whatever the case.
 * Those below another such node are left out, so "hand" finds the wrists and not the fingers. False
 * if there are none. */
bool gait_poser_locate(const gait_poser *poser, const char *word, gait_vec3 *middle);

#endif
