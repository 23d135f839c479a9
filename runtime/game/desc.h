/* What a game is made from. */
#ifndef GAIT_GAME_DESC_H
#define GAIT_GAME_DESC_H

#include <gait/base.h>

typedef struct gait_game gait_game;

/* What a script is to a game. */
typedef enum { GAIT_ROLE_STYLE, GAIT_ROLE_CAMERA, GAIT_ROLE_LEVEL, GAIT_ROLE_COUNT } gait_role;

/* A parameter of the style or the camera, with its value as a person types it: 6.5, true, speed. */
typedef struct {
    const char *name, *value;
} gait_param_setting;

/* Everything may be left zero. Scripts are named as in `gait list`, or by a path. */
typedef struct {
    const char *style;         /* default: the level's own, else "classic" */
    const char *camera;        /* default: the style's own, else "first_person" */
    const char *level;         /* may be a model file; default: the style's own, else the next */
    const char *default_level; /* default: "flat" */
    const char *level_source;  /* Lua text to run as the level, in place of a file */
    const char *source_folder; /* that this text may read; default: the working folder */
    const char *model;         /* the player's figure, in place of the style's */
    double rate;               /* ticks a second; default: the style's own, else 60 */

    /* Set if a mod chose the level or the model, and not the user: the mod's resolved folder, which
     * the files that a model names must then be in. */
    const char *level_mod, *model_mod;

    /* How to read a model as a level; see world:load. */
    double level_scale;
    const char *level_up, *level_layer;

    const gait_param_setting *params;
    size_t param_count;

    /* A script that does not load gives a game that shows the error and starts at the next good
     * save, where it would otherwise give none. */
    bool wait_for_fix;

    /* Meshes that this game has already are shared with it; see gait_sim_desc. */
    const gait_game *beside;

    /* Called now and then during a long load, also in a later reload. Return false to give up. */
    bool (*progress)(void *user, double fraction);
    void *progress_user;
} gait_game_desc;

#endif
