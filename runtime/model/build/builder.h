/* What every reader fills in, to become a gait_model. A function here that returns false has
 * filled the error. One that returns nothing notes a lack of memory, which fails the finish. */
#ifndef GAIT_MODEL_BUILD_BUILDER_H
#define GAIT_MODEL_BUILD_BUILDER_H

#include "base/math/vec3.h"
#include "base/text/names.h"
#include "model/build/draft.h"
#include <string.h>

typedef struct {
    const char *path;                         /* NULL for a model made from numbers */
    const struct gait_model_options *options; /* the importer's, if there is one */
    gait_error *error;
    bool z_up, figure;

    gait_model model; /* all but the lists below, which the finish moves in */
    gait_pool pool;
    GAIT_ARRAY(gait_part) parts;
    GAIT_ARRAY(gait_vec3 *) part_points;
    GAIT_ARRAY(gait_material) materials;
    GAIT_ARRAY(gait_image) images;
    GAIT_ARRAY(gait_model_entity) entities;
    GAIT_ARRAY(const char *) warnings;
    GAIT_ARRAY(gait_model_file) files;

    gait_names image_names;
    GAIT_ARRAY(int32_t) image_of_name;
    size_t image_bytes, triangle_count, warnings_left_out, files_sought;
} gait_builder;

/* Adds to one of the builder's lists. Is the new item's index, or -1. */
#define gait_builder_push(builder, list, ...)                                                  \
    (gait_array_push(NULL, &(builder)->list, __VA_ARGS__) ? (int32_t)(builder)->list.count - 1 \
                                                          : ((builder)->pool.failed = true, -1))

gait_builder gait_builder_start(const char *path, gait_error *error);

/* Frees the builder. Returns NULL if `read` is false, or if the model is not whole. */
gait_model *gait_builder_finish(gait_builder *builder, bool read);

/* A copy of `contents` that takes over `pool`. NULL, with the pool left, if that has failed. */
gait_model *gait_model_seal(const gait_model *contents, gait_pool *pool);

/* Where in which file something is. A line of 0 is left out of messages. */
typedef struct {
    const char *path;
    uint32_t line;
} gait_place;

static inline gait_place gait_whole_file(const gait_builder *builder)
{
    return (gait_place){builder->path, 0};
}

void gait_builder_report(gait_builder *builder, gait_status status, gait_place place,
                         const char *format, ...) GAIT_PRINTF(4, 5);
void gait_builder_warn(gait_builder *builder, gait_place place, const char *format, ...)
    GAIT_PRINTF(3, 4);

/* Expressions that are false, as gait_fail is. */
#define gait_refuse(builder, ...) \
    (gait_builder_report(builder, GAIT_ERROR_FILE, __VA_ARGS__), false)
#define gait_refuse_size(builder, ...) \
    (gait_builder_report(builder, GAIT_ERROR_LIMIT, __VA_ARGS__), false)
#define gait_refuse_memory(builder)                                                              \
    (gait_builder_report(builder, GAIT_ERROR_MEMORY, gait_whole_file(builder), "out of memory"), \
     false)

/* Counts triangles before they are made, so that too many are refused early. */
bool gait_builder_expect(gait_builder *builder, size_t triangles, gait_place place);

/* Takes the name, role, convex, entity, node and skin from `part`. Always frees the draft. */
bool gait_builder_add_part(gait_builder *builder, gait_part part, gait_draft *draft);

static inline gait_part gait_part_named(const char *name, gait_part_role role)
{
    return (gait_part){.name = name, .role = role, .entity = -1, .node = -1, .skin = -1};
}

static inline const char *gait_builder_string(gait_builder *builder, const char *string)
{
    return gait_pool_string(&builder->pool, string, strlen(string));
}

/* From the file's axes to ours. */
static inline gait_vec3 gait_builder_direction(const gait_builder *builder, gait_vec3 v)
{
    return builder->z_up ? v3(v.x, v.z, 0.0 - v.y) : v;
}

/* From the file's axes and units to ours. */
static inline gait_vec3 gait_builder_point(const gait_builder *builder, gait_vec3 v)
{
    return v3_scale(gait_builder_direction(builder, v), builder->model.unit);
}

/* False for NaN too. */
static inline bool gait_is_in_reach(gait_vec3 v)
{
    return fabs(v.x) <= GAIT_MODEL_MAX_REACH && fabs(v.y) <= GAIT_MODEL_MAX_REACH &&
           fabs(v.z) <= GAIT_MODEL_MAX_REACH;
}

#endif
