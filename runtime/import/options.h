/* How a model is to be loaded. */
#ifndef GAIT_IMPORT_OPTIONS_H
#define GAIT_IMPORT_OPTIONS_H

#include <stdbool.h>

typedef enum {
    GAIT_UP_USUAL, /* Z for brush maps; else what the file says, or Y */
    GAIT_UP_Y,
    GAIT_UP_Z,
} gait_up_axis;

/* All zero is the default. */
typedef struct {
    double scale; /* on top of the format's own unit; 0 stands for 1 */
    gait_up_axis up;
    bool figure;          /* keep nodes, skins and clips, with vertices in their node's space */
    bool may_lack_meshes; /* with `figure`: it may be a file of clips alone */
    bool skips_meshes;    /* with both: any that it has may be left out, for speed */

    /* Called often, on the thread that loads, with 0 to 1. Returning false cancels the load. */
    bool (*progress)(void *user, double fraction);
    void *user;

    /* If the first is set, a file that the model names counts as missing unless it lies in one of
     * these resolved folders. Nothing lies in "". */
    const char *only_in[2];
} gait_model_options;

#endif
