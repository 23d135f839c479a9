#include "model/build/draft.h"

#include "base/math/vec3.h"
#include <stdlib.h>
#include <string.h>

/* Adds every item of the C array `values`. False if there is no memory. */
#define append(array, values)                                                \
    (gait_array_reserve(NULL, array, (array)->count + GAIT_COUNT(values))    \
         ? (memcpy((array)->items + (array)->count, values, sizeof(values)), \
            (array)->count += GAIT_COUNT(values), true)                      \
         : false)

uint32_t gait_draft_add_vertex(gait_draft *draft, const gait_vertex *vertex)
{
    uint32_t index = (uint32_t)draft->points.count;
    bool added = gait_array_push(NULL, &draft->points, vertex->position);
    if (draft->has_normals) added &= append(&draft->normals, vertex->normal);
    if (draft->has_uvs) added &= append(&draft->uvs, vertex->uv);
    if (draft->has_colors) added &= append(&draft->colors, vertex->color);
    if (draft->has_weights) {
        added &= append(&draft->joints, vertex->joints);
        added &= append(&draft->weights, vertex->weights);
    }
    draft->failed |= !added;
    return index;
}

void gait_draft_add_triangle(gait_draft *draft, const uint32_t corners[3], int32_t material)
{
    uint32_t index = (uint32_t)(draft->indices.count / 3);
    const uint32_t copy[3] = {corners[0], corners[1], corners[2]};
    draft->failed |= !append(&draft->indices, copy);
    if (material == GAIT_MATERIAL_HIDDEN) return;

    if (draft->surfaces.count > 0) {
        gait_submesh *last = &draft->surfaces.items[draft->surfaces.count - 1];
        if (last->material == material && last->first_triangle + last->triangle_count == index) {
            last->triangle_count++;
            return;
        }
    }
    draft->failed |= !gait_array_push(NULL, &draft->surfaces, (gait_submesh){index, 1, material});
}

static bool moves(const float offsets[6])
{
    bool any = false;
    for (int k = 0; k < 6; k++) any |= offsets[k] != 0.0f;
    return any;
}

void gait_draft_add_target(gait_draft *draft, uint32_t morph, const float *offsets)
{
    size_t count = 0;
    for (size_t i = 0; i < draft->points.count; i++) count += moves(&offsets[6 * i]);
    if (count == 0) return;
    gait_morph_target target = {.morph = morph,
                                .vertices = malloc(count * sizeof *target.vertices),
                                .offsets = malloc(6 * count * sizeof *target.offsets)};
    if (!target.vertices || !target.offsets ||
        !gait_array_reserve(NULL, &draft->targets, draft->targets.count + 1)) {
        free(target.vertices);
        free(target.offsets);
        draft->failed = true;
        return;
    }
    for (size_t i = 0; i < draft->points.count; i++) {
        if (!moves(&offsets[6 * i])) continue;
        memcpy(&target.offsets[6 * (size_t)target.count], &offsets[6 * i], 6 * sizeof *offsets);
        target.vertices[target.count++] = (uint32_t)i;
    }
    draft->targets.items[draft->targets.count++] = target;
}

static void hand_over_targets(gait_draft *draft, gait_part *part, gait_pool *pool)
{
    for (size_t i = 0; i < draft->targets.count; i++) {
        gait_morph_target *target = &draft->targets.items[i];
        size_t count = target->count;
        target->vertices = gait_pool_adopt(pool, target->vertices, count * sizeof(uint32_t));
        target->offsets = gait_pool_adopt(pool, target->offsets, 6 * count * sizeof(float));
    }
    part->target_count = (uint32_t)draft->targets.count;
    part->targets = gait_pool_adopt_array(pool, &draft->targets);
}

static bool set_normal(float normal[3], gait_vec3 direction)
{
    double length = v3_length(direction);
    if (!(length > 1e-30 && length < 1e30)) return false;
    normal[0] = (float)(direction.x / length);
    normal[1] = (float)(direction.y / length);
    normal[2] = (float)(direction.z / length);
    return true;
}

static bool normalize(float normal[3])
{
    return set_normal(normal, v3_from_floats(normal));
}

/* Exporters write zero and NaN normals beside triangles of no area, and some faces have none. */
static void mend_normals(gait_draft *draft)
{
    bool all_usable = true;
    for (size_t i = 0; i < draft->normals.count; i += 3) {
        all_usable &= normalize(&draft->normals.items[i]);
    }
    if (all_usable) return;

    const gait_vec3 *points = draft->points.items;
    for (size_t i = 0; i < draft->indices.count; i += 3) {
        const uint32_t *corners = &draft->indices.items[i];
        gait_vec3 face = v3_cross(v3_sub(points[corners[1]], points[corners[0]]),
                                  v3_sub(points[corners[2]], points[corners[0]]));
        for (int k = 0; k < 3; k++) {
            float *normal = &draft->normals.items[3 * (size_t)corners[k]];
            if (!normalize(normal)) set_normal(normal, face);
        }
    }
    for (size_t i = 0; i < draft->normals.count; i += 3) {
        if (!normalize(&draft->normals.items[i])) set_normal(&draft->normals.items[i], GAIT_UP);
    }
}

void gait_draft_hand_over(gait_draft *draft, gait_part *part, gait_pool *pool)
{
    mend_normals(draft);
    for (size_t i = 0; i < draft->uvs.count; i++) {
        if (!isfinite(draft->uvs.items[i])) draft->uvs.items[i] = 0.0f;
    }
    part->vertex_count = (uint32_t)draft->points.count;
    part->triangle_count = (uint32_t)(draft->indices.count / 3);
    part->surface_count = (uint32_t)draft->surfaces.count;
    part->normals = gait_pool_adopt_array(pool, &draft->normals);
    part->uvs = gait_pool_adopt_array(pool, &draft->uvs);
    part->colors = gait_pool_adopt_array(pool, &draft->colors);
    part->joints = gait_pool_adopt_array(pool, &draft->joints);
    part->weights = gait_pool_adopt_array(pool, &draft->weights);
    part->indices = gait_pool_adopt_array(pool, &draft->indices);
    part->surfaces = gait_pool_adopt_array(pool, &draft->surfaces);
    hand_over_targets(draft, part, pool);
    *draft = (gait_draft){.points = draft->points};
}

void gait_draft_free(gait_draft *draft)
{
    gait_array_free(NULL, &draft->points);
    gait_array_free(NULL, &draft->normals);
    gait_array_free(NULL, &draft->uvs);
    gait_array_free(NULL, &draft->colors);
    gait_array_free(NULL, &draft->joints);
    gait_array_free(NULL, &draft->weights);
    gait_array_free(NULL, &draft->indices);
    gait_array_free(NULL, &draft->surfaces);
    for (size_t i = 0; i < draft->targets.count; i++) {
        free(draft->targets.items[i].vertices);
        free(draft->targets.items[i].offsets);
    }
    gait_array_free(NULL, &draft->targets);
}
