/* Characters that run a style. A player is one whose input comes from outside the simulation; the
 * rest are made and fed by scripts. Functions that take a Lua state may raise. */
#ifndef GAIT_SIM_ACTORS_ACTOR_H
#define GAIT_SIM_ACTORS_ACTOR_H

#include "sim/handles/handles.h"
#include "sim/scripts/style.h"
#include "sim/scripts/tasks.h"

enum { GAIT_MAX_ANIMATOR_VALUES = 64, GAIT_ANIMATOR_TEXT_SIZE = 32 };

typedef struct {
    char name[GAIT_ANIMATOR_TEXT_SIZE];
    int type; /* LUA_TNUMBER, LUA_TBOOLEAN or LUA_TSTRING */
    double number;
    char text[GAIT_ANIMATOR_TEXT_SIZE];
} gait_animator_value;

typedef struct {
    uint32_t number;     /* never reused; it is also the owner of what its scripts make */
    gait_collider_id id; /* stale once it has been destroyed, until the end of the tick */
    gait_style *style;   /* NULL for a player that has not been given one */
    int handle, state, input_handle;
    int own_params;         /* values that override those of a shared style, or LUA_NOREF */
    gait_script_map tuning; /* for styles that it has to itself, now or later */
    gait_script_input *input;
    gait_input fed;
    gait_vec3 spawn;
    double spawn_yaw;
    double eye, previous_eye;
    bool steers; /* its yaw has been written, and no longer follows its input */
    bool must_respawn;

    /* These two are used only under a supervisor. */
    bool failed;     /* so none of its code is run */
    bool must_start; /* its `start` did not finish */

    /* What its `probe_down` hit in its latest tick, or all zero. Only prefetching reads these. */
    gait_collider_id probed;
    gait_vec3 probed_at;

    GAIT_ARRAY(gait_animator_value) animator;
    gait_random random; /* with `separate_random`, a player's; while it acts, everyone else's */

    /* For a view that follows it. No tick reads these. */
    double carried_yaw;   /* how far a platform turned it in the last tick */
    uint64_t times_faced; /* by a spawn or a script */
    uint64_t times_spawned;
    bool placed;    /* from outside, since the last tick */
    uint32_t label; /* the driver's own */
} gait_actor;

/* A driver whose players are strangers to each other. Under one, a script that fails in a tick
 * stops only its owner, each player has its own budget, and a player with no style stays where it
 * is placed. */
typedef struct {
    unsigned events; /* that it wants of every player that has a style */

    /* One of those, or one that gait_scene_listen asked for as a style's. The two arguments of its
     * callback are on top of the stack. It may raise. */
    void (*event)(void *user, lua_State *L, const gait_event *event);

    void (*respawned)(void *user, const gait_actor *actor);
    void (*failed)(void *user, uint32_t owner, const gait_error *error);
    void *user;
} gait_supervisor;

typedef struct gait_actors {
    gait_scene *scene;
    gait_tasks *tasks;
    gait_styles *styles;
    GAIT_ARRAY(gait_actor *) list; /* by number, so players come first */
    size_t player_count;
    uint32_t players_made, scripted_made;
    gait_actor *acting;     /* whose script is running, or NULL */
    gait_actor *overriding; /* whose own parameters are in its style's table now, or NULL */
    bool ticking;

    /* Open for an actor's handle and its input from the start of its tick until another acts. */
    gait_field_cache *player_fields, *input_fields;

    const gait_supervisor *supervisor; /* or NULL */
    uint32_t overrunner; /* whom the watchdog stopped in a call from another's script, or 0 */
} gait_actors;

/* NULL if there is none. */
gait_actor *gait_actor_find(const gait_actors *actors, uint32_t number);

/* NULL once its character has been destroyed. */
static inline gait_walker *gait_actor_walker(const gait_actors *actors, const gait_actor *actor)
{
    return gait_scene_walker(actors->scene, actor->id);
}

/* Says whose script is about to run, and puts that actor's own parameters in its style's table.
 * Returns the owner before, to be put back afterwards. */
uint32_t gait_act_as(gait_actors *actors, lua_State *L, uint32_t owner);

/* A character with no style yet. */
gait_actor *gait_actor_create(gait_actors *actors, lua_State *L, bool is_player, gait_vec3 position,
                              double yaw);

/* Moves it to the nearest place where its style's capsule fits, if it does not where it is. */
void gait_actor_make_room(gait_actors *actors, const gait_actor *actor);

/* Empties its state, gives it its style's capsule, and calls `start`. */
void gait_actor_start(gait_actors *actors, lua_State *L, gait_actor *actor);

/* Calls the style's function of that name, if it has one, with the actor and what is on top. */
void gait_actor_call(gait_actors *actors, lua_State *L, gait_actor *actor, const char *name,
                     int arguments);

/* Stops it, and tells the supervisor. */
void gait_actor_fail(gait_actors *actors, gait_actor *actor, const gait_error *error);

/* Ends the move that it is in, if any. */
void gait_actor_end_move(gait_actors *actors, lua_State *L, gait_actor *actor);

/* That, and then its style's `stop`. */
void gait_actor_stop(gait_actors *actors, lua_State *L, gait_actor *actor);

/* Destroys what this owner made, its actors' things too, and stops its tasks. */
void gait_clear_owned_by(gait_actors *actors, lua_State *L, uint32_t owner);

/* Puts it at its spawn, at rest and with nothing left of its last life, and starts it. */
void gait_actor_restart(gait_actors *actors, lua_State *L, gait_actor *actor);

/* The same, after its style's `stop`. */
void gait_actor_respawn(gait_actors *actors, lua_State *L, gait_actor *actor);

/* Takes up what a reload changed in its style, whose capsule was `before`. */
void gait_actor_refit(gait_actors *actors, gait_actor *actor, gait_style_capsule before);

/* Turns it, and its input. */
void gait_actor_face(gait_actors *actors, gait_actor *actor, double yaw);

void gait_actor_tick(gait_actors *actors, lua_State *L, gait_actor *actor, double dt);

/* Clears away those that were destroyed. None may be running. */
void gait_actors_sweep(gait_actors *actors, lua_State *L);

/* Respawns those that asked to or that are below `kill_y`, and sweeps. */
void gait_actors_settle(gait_actors *actors, lua_State *L, double kill_y);

#endif
