/* A style's `model` field: a file's name, or that in a table with `clips` and `yaw`. */
#ifndef GAIT_SIM_SCRIPTS_STYLE_MODEL_H
#define GAIT_SIM_SCRIPTS_STYLE_MODEL_H

#include "sim/scripts/context.h"

typedef struct {
    char *file;  /* NULL if it has none */
    char *clips; /* the names of their files, each ending in a line feed; or NULL */
    double yaw;  /* NaN to go by the model's walk */
} gait_style_model;

/* Replaces `model` with what the style at index 1 says. May raise. */
void gait_style_model_read(lua_State *L, const gait_allocator *allocator, gait_style_model *model);

void gait_style_model_free(const gait_allocator *allocator, gait_style_model *model);

#endif
