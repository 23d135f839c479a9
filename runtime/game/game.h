/* A game: one level, one player with a style, and a camera. It needs no window.
 *
 * The simulation is a pure function of its journal: the input of each tick, and the edits between
 * ticks. Rewinding (timeline.h) and recordings (recording.h) both rest on that.
 *
 * A game may be made on one thread and used on another, but never on two at once. Strings and
 * lists that these headers return live until the next call that changes the game. */
#ifndef GAIT_GAME_GAME_H
#define GAIT_GAME_GAME_H

#include "base/error.h"
#include "sim/actors/input.h"

typedef struct gait_game gait_game;
typedef struct gait_game_api gait_game_api;
struct gait_scene;

enum { GAIT_MIN_RATE = 1, GAIT_DEFAULT_RATE = 60, GAIT_MAX_RATE = 1000 };

/* What a script is to a game. */
typedef enum { GAIT_ROLE_STYLE, GAIT_ROLE_CAMERA, GAIT_ROLE_LEVEL, GAIT_ROLE_COUNT } gait_role;

/* A parameter of the style or the camera, with its value as a person types it: 6.5, true, speed. */
typedef struct {
    const char *name, *value;
} gait_param_setting;

/* Everything but `api` may be left zero. Scripts are named as in `gait list`, or by a path. */
typedef struct {
    const gait_game_api *api;  /* gait_api_for_games(), from api/game.h */
    const char *style;         /* default: the level's own, else "classic" */
    const char *camera;        /* default: the style's own, else "first_person" */
    const char *level;         /* may be a model file; default: the style's own, else the next */
    const char *default_level; /* default: "flat" */
    const char *level_source;  /* Lua text to run as the level, in place of a file */
    const char *model;         /* the player's figure, in place of the style's */
    double rate;               /* ticks a second; default: the style's own, else 60 */

    const char *scripts_folder; /* where to look for a module that is found nowhere else */

    /* How to read a model as a level; see world:load. */
    double level_scale;
    const char *level_up, *level_layer;

    const gait_param_setting *params;
    size_t param_count;

    /* A script that does not load gives a game that shows the error and starts at the next good
     * save, where it would otherwise give none. */
    bool wait_for_fix;

    /* Called now and then during a long load, also in a later reload. Return false to give up. */
    bool (*progress)(void *user, double fraction);
    void *progress_user;
} gait_game_desc;

/* On failure returns NULL. The status is GAIT_ERROR_ARGUMENT for wrong usage: an unknown bundled
 * name or parameter, or a value out of range. */
gait_game *gait_game_create(const gait_game_desc *desc, gait_error *error);
void gait_game_destroy(gait_game *game); /* accepts NULL */

/* Runs the level, the world and the styles once, on the controls and the view as they stand.
 * False if no tick ran: a script's error has paused the game, and its half-run tick is undone.
 * Ticking from a point in the past drops what came after, and keeps today's code and tuning. */
bool gait_game_tick(gait_game *game);

/* Runs `style.frame` and the camera. `blend` goes from 0, the tick before, to 1, the latest. */
void gait_game_frame(gait_game *game, const gait_frame_input *input, double dt, double blend);

uint64_t gait_game_ticks(const gait_game *game);
double gait_game_time(const gait_game *game);
double gait_game_rate(const gait_game *game); /* a swap or a reload can change it */

/* The world, to read and to draw. */
struct gait_scene *gait_game_scene(const gait_game *game);

/* Equal for equal simulation states. Code, parameters and the camera are no part of it. */
uint64_t gait_game_hash(gait_game *game);

/* What the camera made. */
typedef struct {
    gait_vec3 position;
    double yaw, pitch, roll; /* inside `basis`; the next tick gets this yaw and pitch */
    gait_quat basis;         /* takes Y to the player's up */
    double fov;              /* vertical */
    double near, aspect;     /* the host's to set */
    bool cursor_free, show_player;
} gait_view;

gait_view *gait_game_view(gait_game *game);

/* Takes -Z to where the view looks. */
gait_quat gait_view_rotation(const gait_view *view);

/* The script that plays a role. */
typedef struct {
    const char *name;  /* its file's name, less the ending: "classic" */
    const char *title; /* its `name` field, or else the same */
    const char *about; /* may be empty */
    const char *path;
} gait_role_info;

gait_role_info gait_game_script(const gait_game *game, gait_role role);

/* Puts another script in a role, or changes nothing. A new style keeps position and velocity, and
 * brings its own camera unless one was asked for by name. A new level respawns the player. */
bool gait_game_swap(gait_game *game, gait_role role, const char *name, gait_error *error);

bool gait_game_respawn(gait_game *game);

typedef enum { GAIT_RELOAD_NOTHING, GAIT_RELOAD_DONE, GAIT_RELOAD_FAILED } gait_reload;

/* Reloads the scripts, modules and models whose contents changed: all of them, or on failure none.
 * `changed`, which may be NULL, gets the path of one. */
gait_reload gait_game_reload(gait_game *game, const char **changed);

/* The same, cheap enough for every frame: it looks at file stamps a few dozen times a second, lets
 * a save that is under way finish, and reports each save once. */
gait_reload gait_game_poll(gait_game *game, const char **changed);

/* A script's error, on show until a good reload or a swap. */
typedef struct {
    char message[1024]; /* "file:line: cause" */
    char file[512];     /* empty if there is none */
    int line;           /* 0 if there is none */
    char source_line[256];
    char cause[1024];
    bool pauses; /* from a tick; after an error in a load or a camera the game plays on */
} gait_problem;

/* NULL if all is well. */
const gait_problem *gait_game_problem(const gait_game *game);

#endif
