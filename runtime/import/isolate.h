/* Loading in a process of its own. On damaged files assimp can crash, loop for ever or take all
 * the memory there is, and none of that may reach the game. */
#ifndef GAIT_IMPORT_ISOLATE_H
#define GAIT_IMPORT_ISOLATE_H

#include "base/system/child.h"
#include "import/options.h"
#include "model/model.h"

typedef gait_model *gait_load_function(const char *path, const gait_model_options *options,
                                       gait_error *error);

/* Gives what `load` would, within `seconds` of work for a small file. The child runs `in_child`,
 * which passes `load` to gait_serve_load. Where no process can be had, `load` is called in this
 * one. */
gait_model *gait_load_isolated(gait_child_job *in_child, gait_load_function *load, double seconds,
                               const char *path, const gait_model_options *options,
                               gait_error *error);

void gait_serve_load(gait_load_function *load, gait_child *child, const void *request);

#endif
