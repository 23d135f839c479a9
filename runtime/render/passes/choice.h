/* Chooses what a pass draws: which items, and which of their triangles. */
#ifndef GAIT_RENDER_PASSES_CHOICE_H
#define GAIT_RENDER_PASSES_CHOICE_H

#include "render/passes/occlusion_culling.h"

typedef struct {
    const gait_draw_item *item;
    uint32_t first_index, index_count;
    bool is_culled; /* the indices are the occlusion culler's, and not the mesh's */
    float order;    /* of opaque items that can share a call, the least is drawn first */
} gait_chosen_item;

typedef struct {
    GAIT_ARRAY(gait_chosen_item) items;
    gait_occlusion_culler culler;
    size_t affordable;         /* up to so many triangles in a pass are not worth reducing */
    size_t simplifying_budget; /* so many more may be given levels of detail in this frame */
} gait_choice;

/* A length that grows with the distance from the camera. */
typedef struct {
    float metres, radians;
} gait_pass_length;

typedef struct {
    gait_draw_item_role role;
    const gait_frustum *frustum;
    gait_pass_length least_radius; /* of an item that would show */
    gait_pass_length tolerance;    /* for the error of a level of detail */

    /* To cull what is hidden too: the view, and the size of its picture. Otherwise NULL. */
    const gait_render_view *view;
    int width, height;
} gait_choice_desc;

/* Replaces `choice->items`. What there is no memory for is left out. */
void gait_choose(gait_choice *choice, const gait_draw_items *items, const gait_choice_desc *desc);

void gait_choice_free(gait_choice *choice);

#endif
