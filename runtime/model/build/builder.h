/* A model while it is being put together. An error from here is the cause alone. */
#ifndef GAIT_MODEL_BUILD_BUILDER_H
#define GAIT_MODEL_BUILD_BUILDER_H

#include "base/math/vec3.h"
#include "model/build/draft.h"

/* All zero is empty. Running out of memory sets `pool.failed`, which fails the finish. */
typedef struct {
    gait_model model; /* so far; its parts get their positions at the finish */
    gait_pool pool;
    struct {
        size_t parts, materials, images, entities, warnings, files;
    } capacity;                          /* of the model's lists */
    GAIT_ARRAY(gait_vec3 *) part_points; /* for each part */
} gait_model_builder;

/* Adds to one of the model's lists, which `count` counts. Is the new item's index, or -1. */
#define gait_builder_push(builder, list, count, item)                                   \
    ((builder)->model.count < (builder)->capacity.list ||                               \
             gait_array_grow(NULL, &(builder)->model.list, &(builder)->capacity.list,   \
                             (builder)->model.count + 1, sizeof *(builder)->model.list) \
         ? ((builder)->model.list[(builder)->model.count] = (item),                     \
            (int32_t)(builder)->model.count++)                                          \
         : ((builder)->pool.failed = true, -1))

/* Takes the name, role, convex, entity, node and skin from `part`. Always frees the draft. */
bool gait_builder_add_part(gait_model_builder *builder, gait_part part, gait_draft *draft,
                           gait_error *error);

/* The whole model, or NULL. A figure keeps its origin at zero, and may have no parts. Free the
 * builder either way. */
gait_model *gait_builder_finish(gait_model_builder *builder, bool is_figure, gait_error *error);

void gait_builder_free(gait_model_builder *builder);

#endif
