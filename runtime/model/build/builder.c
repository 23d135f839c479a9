#include "model/build/builder.h"

#include <stdarg.h>
#include <stdlib.h>

enum { MAX_WARNINGS = 50 };

/* The origin is a multiple of this, so most levels have none and keep their very coordinates. */
static const double ORIGIN_GRID = 256.0;

gait_builder gait_builder_start(const char *path, gait_error *error)
{
    return (gait_builder){.path = path, .error = error, .model.unit = 1.0};
}

GAIT_PRINTF(4, 0)
static void describe(gait_error *error, gait_status status, gait_place place, const char *format,
                     va_list arguments)
{
    char cause[512];
    vsnprintf(cause, sizeof cause, format, arguments);
    if (!place.path) {
        gait_error_set(error, status, "%s", cause);
    } else if (place.line == 0) {
        gait_error_set(error, status, "%s: %s", place.path, cause);
    } else {
        gait_error_set(error, status, "%s:%u: %s", place.path, (unsigned)place.line, cause);
    }
}

void gait_builder_report(gait_builder *builder, gait_status status, gait_place place,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(builder->error, status, place, format, arguments);
    va_end(arguments);
}

void gait_builder_warn(gait_builder *builder, gait_place place, const char *format, ...)
{
    if (builder->warnings.count == MAX_WARNINGS) {
        builder->warnings_left_out++;
        return;
    }
    gait_error warning;
    va_list arguments;
    va_start(arguments, format);
    describe(&warning, GAIT_OK, place, format, arguments);
    va_end(arguments);
    (void)gait_builder_push(builder, warnings, gait_builder_string(builder, warning.message));
}

bool gait_builder_expect(gait_builder *builder, size_t triangles, gait_place place)
{
    if (triangles > GAIT_MODEL_MAX_TRIANGLES - builder->triangle_count) {
        return gait_refuse_size(builder, place, "a model is limited to %d triangles",
                                GAIT_MODEL_MAX_TRIANGLES);
    }
    builder->triangle_count += triangles;
    return true;
}

/* Only vertices that a triangle uses count. */
static bool measure(gait_builder *builder, gait_part *part, const gait_draft *draft)
{
    for (size_t i = 0; i < draft->points.count; i++) {
        gait_vec3 point = draft->points.items[i];
        if (gait_is_in_reach(point)) continue;
        return gait_refuse(builder, gait_whole_file(builder), "vertex %zu%s%.100s%s %s", i + 1,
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

static bool take_part(gait_builder *builder, gait_part part, gait_draft *draft)
{
    if (draft->failed) return gait_refuse_memory(builder);
    if (draft->indices.count == 0) return true;
    if (builder->parts.count == GAIT_MODEL_MAX_PARTS) {
        return gait_refuse_size(builder, gait_whole_file(builder),
                                "a model is limited to %d objects; join some of them",
                                GAIT_MODEL_MAX_PARTS);
    }
    if (!measure(builder, &part, draft)) return false;

    part.name = gait_builder_string(builder, part.name);
    gait_draft_hand_over(draft, &part, &builder->pool);
    if (gait_builder_push(builder, part_points, draft->points.items) >= 0) {
        *draft = (gait_draft){0};
    }
    (void)gait_builder_push(builder, parts, part);
    return !builder->pool.failed || gait_refuse_memory(builder);
}

bool gait_builder_add_part(gait_builder *builder, gait_part part, gait_draft *draft)
{
    bool taken = take_part(builder, part, draft);
    gait_draft_free(draft);
    return taken;
}

static bool find_bounds(gait_builder *builder, bool only_solid)
{
    gait_model *model = &builder->model;
    for (size_t i = 0; i < builder->parts.count; i++) {
        const gait_part *part = &builder->parts.items[i];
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

static void place_parts(gait_builder *builder)
{
    gait_model *model = &builder->model;
    bool figure = builder->figure;
    if (!find_bounds(builder, !figure)) find_bounds(builder, false);
    if (!figure) {
        model->origin = v3(grid_near_middle(model->min.x, model->max.x),
                           grid_near_middle(model->min.y, model->max.y),
                           grid_near_middle(model->min.z, model->max.z));
    }
    for (size_t i = 0; i < builder->parts.count; i++) {
        gait_part *part = &builder->parts.items[i];
        part->positions = narrow(&builder->pool, builder->part_points.items[i], part->vertex_count,
                                 model->origin);
    }
    builder->part_points.count = 0;
}

static void move_lists(gait_builder *builder)
{
    if (builder->warnings_left_out > 0) {
        gait_error last;
        gait_error_set(&last, GAIT_OK, "%s: and %zu more warnings", builder->path,
                       builder->warnings_left_out);
        (void)gait_builder_push(builder, warnings, gait_builder_string(builder, last.message));
    }
    gait_model *model = &builder->model;
#define MOVE(list, counter)                                               \
    (model->list = gait_pool_adopt_array(&builder->pool, &builder->list), \
     model->counter = (uint32_t)builder->list.count, builder->list.items = NULL)
    MOVE(parts, part_count);
    MOVE(materials, material_count);
    MOVE(images, image_count);
    MOVE(entities, entity_count);
    MOVE(warnings, warning_count);
    MOVE(files, file_count);
#undef MOVE
}

gait_model *gait_model_seal(const gait_model *contents, gait_pool *pool)
{
    gait_model *model = gait_pool_take(pool, sizeof *model);
    gait_pool *kept = pool->failed ? NULL : malloc(sizeof *kept);
    if (!kept) return NULL;
    *kept = *pool;
    *pool = (gait_pool){0};
    *model = *contents;
    model->pool = kept;
    model->bytes = kept->bytes;
    return model;
}

gait_model *gait_builder_finish(gait_builder *builder, bool read)
{
    gait_model *model = NULL;
    if (read && !builder->pool.failed && builder->parts.count == 0) {
        read = gait_refuse(builder, gait_whole_file(builder), "has no triangles");
    }
    if (read && !builder->pool.failed) {
        place_parts(builder);
        move_lists(builder);
        model = gait_model_seal(&builder->model, &builder->pool);
    }
    /* Whatever else seemed wrong once memory had run out may have come of that. */
    if (!model && (read || builder->pool.failed)) (void)gait_refuse_memory(builder);

    for (size_t i = 0; i < builder->part_points.count; i++) free(builder->part_points.items[i]);
    free(builder->part_points.items);
    free(builder->parts.items);
    free(builder->materials.items);
    free(builder->images.items);
    free(builder->entities.items);
    free(builder->warnings.items);
    free(builder->files.items);
    free(builder->image_of_name.items);
    gait_names_free(&builder->image_names);
    gait_pool_free(&builder->pool);
    return model;
}

void gait_model_destroy(gait_model *model)
{
    if (!model) return;
    gait_pool *pool = model->pool; /* which holds the model itself */
    gait_pool_free(pool);
    free(pool);
}
