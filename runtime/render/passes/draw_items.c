#include "render/passes/draw_items.h"

#include "base/math/hash.h"
#include "base/math/quat.h"
#include <string.h>

/* A chunk is drawn as its pieces when its centre is within so many of its radii. */
static const float PIECES_WITHIN = 3.0f;

/* What the items of one instance or figure share. */
typedef struct {
    gait_gpu_mesh *mesh;
    gait_draw_instance placement;
    bool shadow_only;
    float reach; /* above 0 for a figure, whose chunks could be anywhere within it */
} item_source;

static gait_draw_instance place(gait_vec3 relative, gait_quat rotation, gait_vec3 scale,
                                gait_finish finish, gait_srgba color)
{
    gait_draw_instance placement = {
        .rotation = {(float)rotation.x, (float)rotation.y, (float)rotation.z, (float)rotation.w},
        .finish = (float)finish,
        .color = color};
    gait_to_floats(relative, placement.position);
    gait_to_floats(scale, placement.scale);
    return placement;
}

static unsigned roles_of(const item_source *whole, const gait_chunk *chunk)
{
    bool still = whole->placement.finish == (float)GAIT_FINISH_GRID;
    if ((chunk->blended && !chunk->partly_opaque) || whole->placement.color.a < 1.0f) {
        return whole->shadow_only ? 0 : GAIT_ITEM_TRANSLUCENT;
    }
    unsigned seen =
        whole->shadow_only ? 0 : GAIT_ITEM_OPAQUE | (chunk->blended ? GAIT_ITEM_TRANSLUCENT : 0);
    return seen | (still ? GAIT_ITEM_STILL_CASTER : GAIT_ITEM_MOVING_CASTER);
}

static void bound(gait_draw_item *item, const item_source *whole, mat3 turn)
{
    const gait_draw_instance *at = &whole->placement;
    memcpy(item->center, at->position, sizeof item->center);
    glm_vec3_fill(item->half, whole->reach);
    if (whole->reach > 0.0f) return;

    item->around_camera = item->roles == GAIT_ITEM_TRANSLUCENT;
    for (int axis = 0; axis < 3; axis++) {
        float center = item->chunk->center[axis] * at->scale[axis];
        float half = item->chunk->half[axis] * fabsf(at->scale[axis]);
        if (axis == 1) half += at->extra;
        float camera = 0.0f;
        for (int k = 0; k < 3; k++) {
            item->center[k] += turn[axis][k] * center;
            item->half[k] += fabsf(turn[axis][k]) * half;
            camera -= turn[axis][k] * at->position[k];
        }
        if (fabsf(camera - center) > half) item->around_camera = false;
    }
}

static bool same_placement(const gait_draw_instance *a, const gait_draw_instance *b)
{
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a miss only costs a draw call */
    return memcmp(a, b, sizeof *a) == 0;
}

static void add_object(gait_draw_items *items, const item_source *whole, size_t first, size_t end)
{
    /* The parts of a level come one after another in one place, and can then share a draw call. */
    size_t count = items->placements.count;
    if ((count == 0 || !same_placement(&items->placements.items[count - 1], &whole->placement)) &&
        !gait_array_push(NULL, &items->placements, whole->placement)) {
        return;
    }
    versor rotation;
    mat3 turn;
    memcpy(rotation, whole->placement.rotation, sizeof rotation);
    glm_quat_mat3(rotation, turn);
    for (size_t i = first; i < end; i++) {
        gait_chunk *chunk = &whole->mesh->layout.chunks.items[i];
        gait_draw_item item = {.mesh = whole->mesh,
                               .chunk = chunk,
                               .placement = (uint32_t)items->placements.count - 1,
                               .roles = roles_of(whole, chunk),
                               .posed = whole->reach > 0.0f};
        bound(&item, whole, turn);
        item.radius = glm_vec3_norm(item.half);
        item.distance = glm_vec3_norm(item.center);
        if (!isfinite(item.radius + item.distance)) continue;
        if (chunk->piece_count > 0 && item.distance < PIECES_WITHIN * item.radius) continue;
        i += chunk->piece_count;
        if (!gait_array_push(NULL, &items->all, item)) return;
    }
}

static uint64_t hash_instance(uint64_t hash, const gait_instance *instance)
{
    gait_quat q = instance->rotation;
    hash = gait_hash_vec3(gait_hash_vec3(hash, instance->position), instance->size);
    hash = gait_hash_double(gait_hash_vec3(hash, v3(q.x, q.y, q.z)), q.w);
    hash = gait_hash_integer(hash, instance->model ? instance->model->hash : instance->shape);
    return gait_hash_integer(hash, (uint64_t)instance->part);
}

static void add_model(gait_draw_items *items, const gait_instance *instance, item_source *whole,
                      gait_vec3 relative)
{
    const gait_mesh_data *layout = &whole->mesh->layout;
    gait_vec3 origin = instance->model->origin, size = instance->size;
    origin = v3(origin.x * size.x, origin.y * size.y, origin.z * size.z);
    gait_to_floats(v3_add(relative, gait_quat_rotate(instance->rotation, origin)),
                   whole->placement.position);
    size_t part = (size_t)instance->part;
    if (instance->part == GAIT_ALL_PARTS) {
        add_object(items, whole, 0, layout->chunks.count);
    } else if (instance->part >= 0 && part + 1 < layout->part_starts.count) {
        add_object(items, whole, layout->part_starts.items[part],
                   layout->part_starts.items[part + 1]);
    }
}

static void add_instance(gait_draw_items *items, const gait_instance *instance,
                         const gait_render_view *view, gait_gpu_meshes *meshes)
{
    if (!(instance->color.a > 0.0f)) return;
    if (instance->finish == GAIT_FINISH_GRID && instance->color.a >= 1.0f) {
        items->still_hash = hash_instance(items->still_hash, instance);
    }
    gait_vec3 relative = v3_sub(instance->position, view->position), size = instance->size;
    item_source whole = {
        .mesh = &meshes->box,
        .placement = place(relative, instance->rotation, size, instance->finish, instance->color),
        .shadow_only = instance->shadow_only};
    if (instance->shape == GAIT_DRAW_MODEL) {
        whole.mesh = gait_gpu_mesh_of(meshes, instance->model);
        if (whole.mesh) add_model(items, instance, &whole, relative);
        return;
    }
    if (instance->shape == GAIT_DRAW_CAPSULE) {
        double gap = gait_max(v3_length(relative) - size.x - size.y, 2.0);
        whole.mesh = gait_gpu_ball(meshes, size.x * gait_render_view_focal(view) / gap);
        glm_vec3_fill(whole.placement.scale, (float)size.x);
        whole.placement.extra = (float)size.y;
    }
    add_object(items, &whole, 0, 1);
}

/* The offsets are left out while no morph has a weight, as with a face at rest. */
static bool add_pose(gait_palette *palette, const gait_draw_list *draw_list,
                     const gait_draw_figure *figure, gait_draw_instance *placement)
{
    const gait_rig *rig = &figure->model->rig;
    size_t first_row = palette->count / 4;
    placement->extra = (float)first_row;
    if (!gait_palette_add_joints(palette, rig, &draw_list->nodes.items[figure->first_node])) {
        return false;
    }
    for (size_t i = 0; i < rig->morph_count; i++) {
        const float *weights = &draw_list->morph_weights.items[figure->first_weight];
        if (weights[i] == 0.0f) continue;
        placement->finish = GAIT_PLACEMENT_MORPHED;
        return gait_palette_add_offsets(palette, figure->model, weights);
    }
    return true;
}

static void add_figure(gait_draw_items *items, const gait_draw_list *draw_list,
                       const gait_draw_figure *figure, const gait_render_view *view,
                       gait_gpu_meshes *meshes)
{
    item_source whole = {.mesh = gait_gpu_mesh_of(meshes, figure->model),
                         .placement =
                             place(v3_sub(figure->position, view->position), figure->rotation,
                                   v3(figure->scale, figure->scale, figure->scale),
                                   GAIT_FINISH_PLAIN, figure->color),
                         .shadow_only = figure->shadow_only,
                         .reach = (float)figure->reach};
    if (whole.mesh && whole.reach > 0.0f &&
        add_pose(&items->palette, draw_list, figure, &whole.placement)) {
        add_object(items, &whole, 0, whole.mesh->layout.chunks.count);
    }
}

void gait_draw_items_gather(gait_draw_items *items, const gait_draw_list *draw_list,
                            const gait_render_view *view, gait_gpu_meshes *meshes)
{
    items->all.count = items->placements.count = items->palette.count = 0;
    items->still_hash = GAIT_HASH_START;
    for (size_t i = 0; i < draw_list->instances.count; i++) {
        add_instance(items, &draw_list->instances.items[i], view, meshes);
    }
    for (size_t i = 0; i < draw_list->figures.count; i++) {
        add_figure(items, draw_list, &draw_list->figures.items[i], view, meshes);
    }
}

void gait_draw_items_free(gait_draw_items *items)
{
    gait_array_free(NULL, &items->all);
    gait_array_free(NULL, &items->placements);
    gait_array_free(NULL, &items->palette);
}
