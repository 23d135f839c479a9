/* A camera's script, loaded into the state that frame code runs in. */
#ifndef GAIT_VIEW_CAMERA_H
#define GAIT_VIEW_CAMERA_H

#include "base/text/path.h"
#include "sim/scripts/style.h"

/* Its `int`s are references in that state's registry. */
typedef struct {
    char *path, *title, *about; /* all NULL if none is loaded */
    int table, params;
    int keys;             /* for gait_definition_key */
    gait_actions actions; /* its own, and the built-in ones */
    uint64_t overrides;   /* a hash of the camera_params that it was given */
} gait_camera;

#define GAIT_NO_CAMERA ((gait_camera){.table = LUA_NOREF, .params = LUA_NOREF, .keys = LUA_NOREF})

/* The style that it is to watch, and the state which that is in. */
typedef struct {
    lua_State *L;
    const gait_style *style;
    gait_action_names *action_names; /* the simulation's, which the camera may add to */
} gait_camera_subject;

typedef struct {
    const char *path;
    bool is_styles_own; /* so every name in the style's camera_params must be one of its own */
    const gait_script_map *tuning;
} gait_camera_desc;

/* On failure `camera` is empty. */
bool gait_camera_load(gait_camera *camera, lua_State *L, const gait_camera_desc *desc,
                      gait_camera_subject subject, gait_error *error);
void gait_camera_free(gait_camera *camera, lua_State *L);

/* True if it was loaded with the camera_params that the style has now. */
bool gait_camera_suits(const gait_camera *camera, gait_camera_subject subject);

/* Gives it the values that `tuning` has for its path, and the usual ones for the rest. */
bool gait_camera_tune(const gait_camera *camera, lua_State *L, const gait_script_map *tuning,
                      gait_error *error);

/* Its file's name, less the ending. A table of that name in camera_params is for it alone. */
gait_path gait_camera_name(const char *path);

#endif
