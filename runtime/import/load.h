/* Model files in, plain data out: OBJ, Quake .map, and glTF with the rest of what assimp reads.
 * Loading shares no state, so any thread may do it. */
#ifndef GAIT_IMPORT_LOAD_H
#define GAIT_IMPORT_LOAD_H

#include "model/model.h"

typedef enum {
    GAIT_UP_USUAL, /* Z for .map; else what the file says, or Y */
    GAIT_UP_Y,
    GAIT_UP_Z,
} gait_up_axis;

/* All zero is the default. */
typedef struct gait_model_options {
    double scale; /* on top of the format's own unit; 0 stands for 1 */
    gait_up_axis up;
    bool figure; /* keep nodes, skins and clips, with vertices in their node's space */

    /* Called often, on the thread that loads, with 0 to 1. Returning false cancels the load. */
    bool (*progress)(void *user, double fraction);
    /* Asked before any file that the model names is opened, with links resolved. One that is
     * refused counts as missing. It may run in a copy of the process, so it can only answer. */
    bool (*may_read)(void *user, const char *path);
    void *user;
} gait_model_options;

/* The whole model, or NULL and "file:line: cause". `options` may be NULL. */
gait_model *gait_model_load(const char *path, const gait_model_options *options, gait_error *error);

/* True if the name ends as a model file's does. */
bool gait_is_model_path(const char *path);

/* True if no other file can make this one fail to load, as a glTF's missing buffer can. */
bool gait_model_stands_alone(const char *path);

/* True if any of its files has been touched since it was read. Costs one stat for each. */
bool gait_model_is_stale(const gait_model *model);

#endif
