/* Where an FBX node lies within its parent. It is moved, turned and scaled about pivots, with fixed
 * turns before and after its own, and all of that comes to one translation, rotation and scale. */
#ifndef GAIT_IMPORT_FBX_TRANSFORM_H
#define GAIT_IMPORT_FBX_TRANSFORM_H

#include "import/fbx/document.h"

/* The three properties that clips change, by gait_track_kind. */
extern const char *const gait_fbx_animated_properties[3];

typedef struct {
    gait_vec3 translation;
    gait_quat rotation;
    gait_vec3 scale;
} gait_fbx_pose;

typedef struct {
    gait_vec3 rest[3]; /* those properties; the rotation is in degrees about each axis */
    int order;         /* of the axes */
    gait_quat before, after;
    gait_vec3 rotation_offset, rotation_pivot, scaling_offset, scaling_pivot;
    bool undoes_parents_scale; /* as Maya's joints do */
    gait_fbx_pose geometry;    /* of its mesh within it, which its children do not share */
} gait_fbx_transform;

/* A NULL `model` gives one that changes nothing. */
gait_fbx_transform gait_fbx_transform_read(const gait_fbx_document *document,
                                           const gait_fbx_record *model);

/* With these values for the three properties, and `parents_scale` for the last of its parent's. */
gait_fbx_pose gait_fbx_pose_of(const gait_fbx_transform *transform, const gait_vec3 values[3],
                               gait_vec3 parents_scale);

#endif
