/* What moves a figure: a tree of nodes, skins and clips. Matrices are column-major, as in cglm,
 * but not aligned for it. Quaternions are x, y, z, w, of unit length. */
#ifndef GAIT_MODEL_RIG_H
#define GAIT_MODEL_RIG_H

#include <stdint.h>

typedef struct {
    const char *name;
    int32_t parent;                              /* comes earlier in the list; -1 for the root */
    float translation[3], rotation[4], scale[3]; /* at rest, relative to the parent */
} gait_node;

typedef struct {
    uint32_t joint_count;
    uint32_t *nodes;      /* one for each joint */
    float *inverse_binds; /* sixteen for each joint */
} gait_skin;

typedef enum { GAIT_TRACK_TRANSLATION, GAIT_TRACK_ROTATION, GAIT_TRACK_SCALE } gait_track_kind;

/* Blend between neighbouring keys in a straight line, and hold the first and the last. */
typedef struct {
    uint32_t node;
    gait_track_kind kind;
    uint32_t key_count; /* at least 1 */
    float *times;       /* seconds; never going back, but two may be equal */
    float *values;      /* four to a key for a rotation, else three */
} gait_track;

typedef struct {
    const char *name;
    float duration; /* seconds; may be 0 */
    gait_track *tracks;
    uint32_t track_count;
} gait_clip;

/* Node 0 is the only root. It carries the load's scale and up axis, and no clip moves it. */
typedef struct {
    gait_node *nodes;
    gait_skin *skins;
    gait_clip *clips;
    uint32_t node_count, skin_count, clip_count;
} gait_rig;

#endif
