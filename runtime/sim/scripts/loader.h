/* Where a simulation's scripts and models come from. It reads no file itself.
 *
 * Throughout, `script` is the path of the script that asks, or NULL for a trusted one. */
#ifndef GAIT_SIM_SCRIPTS_LOADER_H
#define GAIT_SIM_SCRIPTS_LOADER_H

#include "base/text/path.h"
#include "script/vm/source.h"
#include "sim/scene/store.h"

/* The arguments of world:load that change what is read. */
typedef struct {
    const char *name;
    double scale; /* 0 if none was given */
    char up;      /* 'y' or 'z'; 0 if none was given */
} gait_model_request;

typedef struct {
    gait_source_provider sources; /* its `user` goes to the two below as well */

    /* Finds the style that world:actor was given by `name`. */
    bool (*find_style)(void *user, const char *script, const char *name, gait_path *path,
                       gait_error *error);

    /* Finds the model in `store`, or reads it and adds it there. */
    gait_asset *(*load_model)(void *user, gait_store *store, const char *script,
                              const gait_model_request *request, gait_error *error);
} gait_loader;

#endif
