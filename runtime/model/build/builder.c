#include "model/build/builder.h"

#include "base/error.h"
#include <stdlib.h>
#include <string.h>

/* The origin is a multiple of this, so most levels have none and keep their very coordinates. */
static const double ORIGIN_GRID = 256.0;

/* Only vertices that a triangle uses count. */
static bool measure(gait_part *part, const gait_draft *draft, gait_error *error)
{
    for (size_t i = 0; i < draft->points.count; i++) {
        gait_vec3 point = draft->points.items[i];
        if (gait_is_in_reach(point)) continue;
        return gait_fail(error, GAIT_ERROR_FILE, "vertex %zu%s%.100s%s %s", i + 1,
                         *part->name ? " of '" : "", part->name, *part->name ? "'" : "",
                         v3_is_finite(point) ? "is more than 1,000 km from the origin"
                                             : "is NaN or infinite");
    }
    gait_vec3 min = draft->points.items[draft->indices.items[0]], max = min;
    for (size_t i = 1; i < draft->indices.count; i++) {
        min = v3_min(min, draft->points.items[draft->indices.items[i]]);
        max = v3_max(max, draft->points.items[draft->indices.items[i]]);
    }
    part->min = min;
    part->max = max;
    return true;
}

static bool take_part(gait_model_builder *builder, gait_part part, gait_draft *draft,
                      gait_error *error)
{
    if (draft->failed) return gait_fail_memory(error);
    if (draft->indices.count == 0) return true;
    if (builder->model.part_count == GAIT_MODEL_MAX_PARTS) {
        return gait_fail(error, GAIT_ERROR_LIMIT,
                         "a model is limited to %d objects; join some of them",
                         GAIT_MODEL_MAX_PARTS);
    }
    if (!measure(&part, draft, error)) return false;

    part.name = gait_pool_string(&builder->pool, part.name, strlen(part.name));
    gait_draft_hand_over(draft, &part, &builder->pool);
    if (gait_array_push(NULL, &builder->part_points, draft->points.items)) {
        *draft = (gait_draft){0};
        (void)gait_builder_push(builder, parts, part_count, part);
    } else {
        builder->pool.failed = true;
    }
    return !builder->pool.failed || gait_fail_memory(error);
}

bool gait_builder_add_part(gait_model_builder *builder, gait_part part, gait_draft *draft,
                           gait_error *error)
{
    bool taken = take_part(builder, part, draft, error);
    gait_draft_free(draft);
    return taken;
}

static bool find_bounds(gait_model *model, bool only_solid)
{
    for (size_t i = 0; i < model->part_count; i++) {
        const gait_part *part = &model->parts[i];
        if (only_solid && !gait_part_collides(part)) continue;
        bool first = model->triangle_count == 0;
        model->min = first ? part->min : v3_min(model->min, part->min);
        model->max = first ? part->max : v3_max(model->max, part->max);
        model->triangle_count += part->triangle_count;
    }
    return model->triangle_count > 0;
}

static double grid_near_middle(double low, double high)
{
    return round((low + high) / 2 / ORIGIN_GRID) * ORIGIN_GRID + 0.0;
}

/* In place, since a second copy of a big level's vertices would be its peak of memory. */
static float *narrow(gait_pool *pool, gait_vec3 *points, size_t count, gait_vec3 origin)
{
    for (size_t i = 0; i < count; i++) {
        gait_vec3 point = v3_sub(points[i], origin);
        const float narrowed[3] = {(float)point.x, (float)point.y, (float)point.z};
        memcpy((char *)points + i * sizeof narrowed, narrowed, sizeof narrowed);
    }
    return gait_pool_adopt(pool, points, count * 3 * sizeof(float));
}

static void place_parts(gait_model_builder *builder, bool figure)
{
    gait_model *model = &builder->model;
    if (!find_bounds(model, !figure)) find_bounds(model, false);
    if (!figure) {
        model->origin = v3(grid_near_middle(model->min.x, model->max.x),
                           grid_near_middle(model->min.y, model->max.y),
                           grid_near_middle(model->min.z, model->max.z));
    }
    for (size_t i = 0; i < model->part_count; i++) {
        gait_part *part = &model->parts[i];
        part->positions = narrow(&builder->pool, builder->part_points.items[i], part->vertex_count,
                                 model->origin);
    }
    builder->part_points.count = 0;
}

static void adopt_lists(gait_model_builder *builder)
{
    gait_model *model = &builder->model;
#define ADOPT(list, count) \
    model->list = gait_pool_adopt(&builder->pool, model->list, model->count * sizeof *model->list)
    ADOPT(parts, part_count);
    ADOPT(materials, material_count);
    ADOPT(images, image_count);
    ADOPT(entities, entity_count);
    ADOPT(warnings, warning_count);
    ADOPT(files, file_count);
#undef ADOPT
}

gait_model *gait_builder_finish(gait_model_builder *builder, bool is_figure, gait_error *error)
{
    if (!builder->pool.failed && builder->model.part_count == 0 && !is_figure) {
        gait_error_set(error, GAIT_ERROR_FILE, "has no triangles");
        return NULL;
    }
    gait_model *model = NULL;
    if (!builder->pool.failed) {
        place_parts(builder, is_figure);
        adopt_lists(builder);
        model = gait_model_seal(&builder->model, &builder->pool);
        builder->model = (gait_model){0};
    }
    if (!model) gait_fail_memory(error);
    return model;
}

void gait_builder_free(gait_model_builder *builder)
{
    for (size_t i = 0; i < builder->part_points.count; i++) free(builder->part_points.items[i]);
    free(builder->part_points.items);
    free(builder->model.parts);
    free(builder->model.materials);
    free(builder->model.images);
    free(builder->model.entities);
    free(builder->model.warnings);
    free(builder->model.files);
    gait_pool_free(&builder->pool);
}
