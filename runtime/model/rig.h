/* What moves a figure: a tree of nodes, skins, morphs and clips. Matrices are column-major, as in
 * cglm, but not aligned for it. Quaternions are x, y, z, w, of unit length. */
#ifndef GAIT_MODEL_RIG_H
#define GAIT_MODEL_RIG_H

#include <stddef.h>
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

/* One weight that blends the parts of a node toward another shape: their morph targets. */
typedef struct {
    const char *name;
    uint32_t node;
    float weight; /* at rest */
} gait_morph;

/* How one morph, at a weight of 1, moves a part's vertices before any joint does. */
typedef struct {
    uint32_t morph;
    uint32_t count;     /* at least 1 */
    uint32_t *vertices; /* those that it moves, in rising order */
    float *offsets;     /* six for each: what is added to its position, and to its normal */
} gait_morph_target;

typedef enum {
    GAIT_TRACK_TRANSLATION,
    GAIT_TRACK_ROTATION,
    GAIT_TRACK_SCALE,
    GAIT_TRACK_WEIGHT, /* of a morph */
} gait_track_kind;

/* How many numbers make one value. */
static inline size_t gait_track_width(gait_track_kind kind)
{
    return kind == GAIT_TRACK_WEIGHT ? 1 : kind == GAIT_TRACK_ROTATION ? 4 : 3;
}

/* Blend between neighbouring keys, and hold the first and the last. */
typedef struct {
    uint32_t node;
    gait_track_kind kind;
    uint32_t key_count; /* at least 1 */
    float *times;       /* seconds; never going back, but two may be equal */
    float *values;      /* one value for each key */
    /* NULL for straight lines. For a cubic Hermite curve, two values for each key: the change per
     * second as the curve arrives there, and as it leaves. */
    float *tangents;
    uint32_t morph; /* for a weight: which of the rig's, whose node is `node` */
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
    gait_morph *morphs;
    uint32_t node_count, skin_count, clip_count, morph_count;
} gait_rig;

#endif
