/* The part of a game that ticks. All of it lies in the game's arena, so it goes back with a rewind.
 * An `int` that names a Lua value is a reference in the simulation's registry. */
#ifndef GAIT_SIM_STATE_H
#define GAIT_SIM_STATE_H

#include "script/script.h"
#include "sim/actors/input.h"
#include "sim/params/script_map.h"
#include "sim/scene/scene.h"

/* Whose script is running, and so who owns what it makes. An actor's number is its maker. */
#define GAIT_OWNER_OUTSIDE 0u
#define GAIT_OWNER_PLAYER 1u
#define GAIT_OWNER_LEVEL UINT32_MAX

/* Whether a file's top level is running. A second copy of a file starts no tasks there. */
typedef enum { GAIT_NOT_LOADING, GAIT_LOADING, GAIT_LOADING_COPY } gait_loading;

typedef struct {
    double radius, height, step, slope, skin;
} gait_style_capsule;

/* A loaded style. The player has one to itself; actors with the same style share another. */
typedef struct {
    char *path;
    uint64_t stamp; /* of its path and sources */
    bool shared;
    bool stale; /* its sources have been forgotten */
    int table, params;
    int old_params; /* a weak set: code from before a reload keeps seeing live values */
    int keys;       /* { action = key } */
    char *title, *about, *camera, *level, *model; /* NULL where it gives none */
    gait_style_capsule capsule;
    double rate;
    gait_actions actions; /* the built-in ones too */
    unsigned event_mask;
    bool has_frame, has_animate;
} gait_style;

/* What a script's `input` holds. */
typedef struct {
    gait_input now;
    gait_actions before; /* down in the tick or frame before */
    gait_actions known;
    double look_x, look_y, scroll;
    gait_collider_id character; /* whose basis it is in */
} gait_script_input;

enum { GAIT_MAX_ANIMATOR_VALUES = 64, GAIT_ANIMATOR_TEXT_SIZE = 32 };

typedef struct {
    char name[GAIT_ANIMATOR_TEXT_SIZE];
    int type; /* LUA_TNUMBER, LUA_TBOOLEAN or LUA_TSTRING */
    double number;
    char text[GAIT_ANIMATOR_TEXT_SIZE];
} gait_animator_value;

/* A character that runs a style: the player, or one that a script feeds. */
typedef struct {
    uint32_t number;
    gait_collider_id id; /* stale once it has been destroyed, until the end of the tick */
    gait_style *style;   /* NULL for the player until the game has begun */
    int handle, state, input_handle;
    int own_params; /* values that differ from those of the shared style, or LUA_NOREF */
    gait_script_input *input;
    gait_input fed;
    gait_vec3 spawn;
    double spawn_yaw;
    double eye, previous_eye;
    bool steers; /* its yaw has been written, and no longer follows its input */
    bool must_respawn;
    GAIT_ARRAY(gait_animator_value) animator;
} gait_actor;

typedef struct {
    char *path; /* NULL until the game has begun */
    bool stale;
    int table;
    char *title, *about;
    gait_vec3 spawn;
    double spawn_yaw, kill_y;
} gait_level;

typedef struct {
    uint64_t id;
    int thread; /* LUA_NOREF once it has ended */
    uint32_t maker;
    double wake_time;
    bool from_load; /* started by a file's top level, which a reload runs again */
} gait_task;

typedef struct {
    const gait_allocator *allocator;
    GAIT_ARRAY(gait_task) list; /* by id */
    uint64_t made;
    uint64_t running;  /* the innermost task under way, or 0 */
    lua_State *thread; /* ... and its coroutine, or NULL */
} gait_tasks;

typedef struct {
    gait_script *script;
    lua_State *L;
    gait_scene *scene;
    gait_ledger sources, tuning;
    gait_ledger forgotten; /* sources as they were before a reload, which the next differ from */

    uint64_t ticks;
    double rate, fixed_rate, journalled_rate;
    uint64_t rate_tick; /* the tick and the time at which the rate last changed */
    double rate_time;
    gait_input input; /* of the latest tick, as recorded */
    bool view_placed; /* a spawn or a script has turned the player since */
    gait_loading loading;
    bool ticking;
    double usual_gravity; /* the world's, before any level */

    gait_level level;
    GAIT_ARRAY(gait_actor *) actors; /* by number; the player is first */
    GAIT_ARRAY(gait_style *) shared_styles;
    uint32_t actors_made;
    gait_actor *acting;   /* the actor whose script is running, or NULL */
    gait_actor *borrower; /* whose own parameters are in its style's table now, or NULL */
    gait_tasks tasks;
} gait_simulation;

static inline gait_actor *gait_player(const gait_simulation *sim)
{
    return sim->actors.items[0];
}

/* During a tick, the time at its end. */
static inline double gait_simulation_time(const gait_simulation *sim)
{
    return sim->rate_time + (double)(sim->ticks - sim->rate_tick) / sim->rate;
}

#endif
