#include "render/passes/choice.h"

#include "render/geometry/lod.h"
#include <stdlib.h>

/* Metres from the camera within which everything is drawn exactly as it collides. */
static const float EXACT_WITHIN = 10.0f;

static float length_at(gait_pass_length length, float distance)
{
    return length.metres + length.radians * distance;
}

/* From the camera to the nearest point of the item's bounds. */
static float gap_to(const gait_draw_item *item)
{
    vec3 gap;
    for (int k = 0; k < 3; k++) gap[k] = glm_max(fabsf(item->center[k]) - item->half[k], 0.0f);
    return glm_vec3_norm(gap);
}

/* A chunk gets its levels of detail when it first needs them, and only a few chunks do in one
 * frame. So a level starts to play as soon as it has loaded, in full detail. */
static void simplify_if_needed(gait_choice *choice, const gait_draw_item *item)
{
    size_t triangles = item->chunk->lods[0].index_count / 3;
    if (!item->chunk->awaits_lods || triangles > choice->simplifying_budget ||
        gap_to(item) < EXACT_WITHIN) {
        return;
    }
    choice->simplifying_budget -= triangles;
    gait_gpu_mesh_simplify(item->mesh, item->chunk);
}

static gait_lod lod_of(const gait_draw_item *item, const gait_draw_instance *placement,
                       gait_pass_length tolerance)
{
    if (item->chunk->lod_count == 1 || gap_to(item) < EXACT_WITHIN) return item->chunk->lods[0];
    const float *scale = placement->scale;
    float stretch = glm_max(glm_max(fabsf(scale[0]), fabsf(scale[1])), fabsf(scale[2]));
    return gait_chunk_lod(item->chunk, length_at(tolerance, gap_to(item)) / stretch);
}

static bool can_be_culled(const gait_draw_item *item)
{
    return !item->posed && !gait_draw_item_is_instanced(item);
}

static int compare_order(const void *left, const void *right)
{
    const gait_chosen_item *a = left, *b = right;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return (a->item > b->item) - (a->item < b->item);
}

/* Readies the culler, and puts the items in the order that it wants. */
static bool begin_culling(gait_choice *choice, const gait_choice_desc *desc)
{
    if (!gait_occlusion_begin(&choice->culler, desc->view, desc->width, desc->height)) return false;
    for (size_t i = 0; i < choice->items.count; i++) {
        gait_chosen_item *chosen = &choice->items.items[i];
        if (can_be_culled(chosen->item)) chosen->order = gap_to(chosen->item);
    }
    qsort(choice->items.items, choice->items.count, sizeof(gait_chosen_item), compare_order);
    return true;
}

/* Unless the pass `is_heavy`, no time is spent on culling or on making new levels of detail. */
static void choose_triangles(gait_choice *choice, const gait_draw_items *items,
                             const gait_choice_desc *desc, bool is_heavy)
{
    gait_occlusion_culler *culler = &choice->culler;
    bool culls = is_heavy && desc->view && begin_culling(choice, desc);
    size_t kept = 0;
    for (size_t i = 0; i < choice->items.count; i++) {
        gait_chosen_item chosen = choice->items.items[i];
        const gait_draw_item *item = chosen.item;
        if (culls && gait_occlusion_hides(culler, item)) continue;

        const gait_draw_instance *placement = &items->placements.items[item->placement];
        if (is_heavy) simplify_if_needed(choice, item);
        gait_lod lod = lod_of(item, placement, desc->tolerance);
        uint32_t first = (uint32_t)culler->indices.count;
        chosen.is_culled =
            culls && can_be_culled(item) && gait_occlusion_add(culler, item, placement, lod);
        chosen.first_index = chosen.is_culled ? first : lod.first_index;
        chosen.index_count =
            chosen.is_culled ? (uint32_t)culler->indices.count - first : lod.index_count;
        if (chosen.index_count > 0) choice->items.items[kept++] = chosen;
    }
    choice->items.count = kept;
}

void gait_choose(gait_choice *choice, const gait_draw_items *items, const gait_choice_desc *desc)
{
    choice->items.count = choice->culler.indices.count = 0;
    if (!gait_array_reserve(NULL, &choice->items, items->all.count)) return;
    size_t reducible = 0;
    for (size_t i = 0; i < items->all.count; i++) {
        const gait_draw_item *item = &items->all.items[i];
        if (!(item->roles & desc->role) ||
            item->radius < length_at(desc->least_radius, item->distance) ||
            !gait_frustum_touches_box(desc->frustum, item->center, item->half)) {
            continue;
        }
        /* Near things first, so that what they hide is not shaded. Large ones count as far. */
        choice->items.items[choice->items.count++] =
            (gait_chosen_item){item, .order = item->distance + item->radius};
        if (can_be_culled(item) || item->chunk->awaits_lods || item->chunk->lod_count > 1)
            reducible += item->chunk->lods[0].index_count / 3;
    }
    choose_triangles(choice, items, desc, reducible > choice->affordable);
}

void gait_choice_free(gait_choice *choice)
{
    gait_array_free(NULL, &choice->items);
    gait_occlusion_free(&choice->culler);
}
