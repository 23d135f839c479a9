/* A draw list cut into the items that passes cull and draw: one chunk of a mesh, in one place. */
#ifndef GAIT_RENDER_PASSES_DRAW_ITEMS_H
#define GAIT_RENDER_PASSES_DRAW_ITEMS_H

#include "render/animation/palette.h"
#include "render/draw/view.h"
#include "render/gpu/meshes.h"

/* As a placement's finish: plain, and a figure with morph offsets in the palette. */
enum { GAIT_PLACEMENT_MORPHED = GAIT_FINISH_PLAIN + 1 };

/* The four attributes that surface.vert gets for each instance. */
typedef struct {
    float rotation[4];
    float position[3], finish;
    float scale[3], extra; /* a capsule's stretch, or a figure's first row in the palette */
    gait_srgba color;
} gait_draw_instance;

typedef enum {
    GAIT_ITEM_OPAQUE = 1,
    GAIT_ITEM_TRANSLUCENT = 2,
    GAIT_ITEM_STILL_CASTER = 4, /* its shadow can be kept from frame to frame */
    GAIT_ITEM_MOVING_CASTER = 8,
} gait_draw_item_role;

typedef struct {
    gait_gpu_mesh *mesh;
    gait_chunk *chunk;
    uint32_t placement;
    unsigned roles;
    bool posed;
    bool around_camera;       /* translucent, and seen from inside */
    float center[3], half[3]; /* its bounds, relative */
    float radius, distance;
} gait_draw_item;

/* True if it shares a call with the same chunk in other places, and not with other chunks. */
static inline bool gait_draw_item_is_instanced(const gait_draw_item *item)
{
    return item->mesh->layout.chunks.count == 1;
}

typedef struct {
    GAIT_ARRAY(gait_draw_item) all;
    GAIT_ARRAY(gait_draw_instance) placements;
    gait_palette palette; /* of each figure in turn */
    uint64_t still_hash;  /* changes whenever a still caster does */
} gait_draw_items;

/* What there is no memory for is left out. */
void gait_draw_items_gather(gait_draw_items *items, const gait_draw_list *draw_list,
                            const gait_render_view *view, gait_gpu_meshes *meshes);
void gait_draw_items_free(gait_draw_items *items);

#endif
