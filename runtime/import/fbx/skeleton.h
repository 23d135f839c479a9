/* An FBX file's nodes and blend shapes, as those of the model's rig. */
#ifndef GAIT_IMPORT_FBX_SKELETON_H
#define GAIT_IMPORT_FBX_SKELETON_H

#include "import/fbx/transform.h"

typedef struct {
    const gait_fbx_object *model; /* NULL for the rig's root and the file's */
    int32_t parent;
    gait_fbx_transform transform;
} gait_fbx_node;

/* A channel runs from 0 to 100, and may pass through several shapes on the way. Each fades out
 * toward the stop on either side of its own, of which 0 is one; NaN where there is none. */
typedef struct {
    const gait_fbx_object *channel, *shape;
    uint32_t node;
    double full_at, below, above;
    double lowest, highest; /* of all the stops; past these, the shapes carry on */
} gait_fbx_morph;

/* Each list is in the order of the rig's. The nodes are breadth first, after the two roots. */
typedef struct {
    const gait_fbx_document *document;
    GAIT_ARRAY(gait_fbx_node) nodes;
    GAIT_ARRAY(gait_fbx_morph) morphs;
} gait_fbx_skeleton;

/* Also gives the model's rig its nodes and morphs. Free the skeleton even if this fails. */
bool gait_fbx_skeleton_read(gait_fbx_skeleton *skeleton, const gait_fbx_document *document);
void gait_fbx_skeleton_free(gait_fbx_skeleton *skeleton);

/* One part of a pose, as a rig has it. False if that is not finite. */
bool gait_fbx_pose_value(const gait_fbx_document *document, gait_fbx_pose pose,
                         gait_track_kind kind, float *value);

/* The morph's weight when its channel is at `percent`. */
float gait_fbx_morph_weight(const gait_fbx_morph *morph, double percent);

#endif
