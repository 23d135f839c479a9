/* A part while it is being put together, with its positions still in doubles. */
#ifndef GAIT_MODEL_BUILD_DRAFT_H
#define GAIT_MODEL_BUILD_DRAFT_H

#include "base/memory/pool.h"
#include "model/model.h"
#include <math.h>

/* Stands for a material: such triangles are solid but not drawn. */
enum { GAIT_MATERIAL_PLAIN = -1, GAIT_MATERIAL_HIDDEN = -2 };

typedef struct {
    gait_vec3 position;
    float normal[3]; /* any length; an unusable one is replaced by its face's */
    float uv[2];
    uint8_t color[4];
    uint16_t joints[4];
    float weights[4];
} gait_vertex;

/* Set the `has` flags, and zero the rest. Once memory runs out `failed` stays set. */
typedef struct {
    bool has_normals, has_uvs, has_colors, has_weights;
    bool failed;
    GAIT_ARRAY(gait_vec3) points;
    GAIT_ARRAY(float) normals, uvs, weights;
    GAIT_ARRAY(uint8_t) colors;
    GAIT_ARRAY(uint16_t) joints;
    GAIT_ARRAY(uint32_t) indices;
    GAIT_ARRAY(gait_submesh) surfaces;
    GAIT_ARRAY(gait_morph_target) targets;
} gait_draft;

static inline gait_part gait_part_named(const char *name, gait_part_role role)
{
    return (gait_part){.name = name, .role = role, .entity = -1, .node = -1, .skin = -1};
}

/* False for NaN too. */
static inline bool gait_is_in_reach(gait_vec3 v)
{
    return fabs(v.x) <= GAIT_MODEL_MAX_REACH && fabs(v.y) <= GAIT_MODEL_MAX_REACH &&
           fabs(v.z) <= GAIT_MODEL_MAX_REACH;
}

/* Returns its index. */
uint32_t gait_draft_add_vertex(gait_draft *draft, const gait_vertex *vertex);
void gait_draft_add_triangle(gait_draft *draft, const uint32_t corners[3], int32_t material);

/* For a figure, once all its vertices are added. `offsets` has six finite numbers for each: what
 * the rig's morph adds to its position, and to its normal. Only those that move are kept. */
void gait_draft_add_target(gait_draft *draft, uint32_t morph, const float *offsets);

/* Moves all but the points into `part`, which `pool` then owns. */
void gait_draft_hand_over(gait_draft *draft, gait_part *part, gait_pool *pool);

void gait_draft_free(gait_draft *draft);

#endif
