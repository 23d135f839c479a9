/* Worlds, colliders and characters as Lua values, in any kind of state.
 *
 * A scene has one world handle in each state that can see it. Its home is the state whose scripts
 * own it: `data` tables and callbacks live there, and other states get copies. Handles hold ids,
 * and each object has one handle in a state. */
#ifndef GAIT_SIM_HANDLES_HANDLES_H
#define GAIT_SIM_HANDLES_HANDLES_H

#include "import/load.h"
#include "script/script.h"
#include "sim/scene/scene.h"

/* Base your own types on these to add members. They need the same `user_values`. */
extern const gait_lua_type gait_lua_world_type, gait_lua_collider_type, gait_lua_character_type;
enum { GAIT_WORLD_USER_VALUES = 3, GAIT_COLLIDER_USER_VALUES = 2 };

/* What a game adds to its world. Any member may be NULL. */
typedef struct {
    void *user;
    const gait_lua_type *world_type;
    const gait_lua_type *actor_type; /* for a character whose prop has an `actor` */

    /* A trusted script is about to change the world, by the method or field `member`. The stack is
     * as Lua left it: (object, arguments...) or (object, name, value). They have not been checked
     * yet: a call that then raises changes nothing, and will do the same when replayed. */
    void (*before_change)(void *user, lua_State *L, const char *member, bool is_field);

    /* An event that a prop's `actor_events` asks for. The two arguments of its callback are on top
     * of the stack. It may raise, and what it leaves on the stack is dropped. */
    void (*on_event)(void *user, lua_State *L, const gait_event *event);

    /* Finds and reads a model for world:load, with the scale and up axis in `options`. */
    gait_asset *(*load_model)(void *user, lua_State *L, const char *name,
                              const gait_model_options *options, gait_error *error);
} gait_world_host;

typedef struct {
    gait_scene *scene; /* set it to NULL when the scene goes, and its handles will raise */
    gait_world_host host;
    lua_State *home;   /* its main thread; NULL if this state is the home */
    bool standalone;   /* made by gait.world() */
    double blend;      /* positions read here are this far from the tick before; starts at 1 */
    size_t bytes_kept; /* by a standalone world's store, at its last collection */
} gait_lua_world;

/* A collider or a character. */
typedef struct {
    gait_lua_world *world;
    gait_collider_id id;
} gait_lua_collider;

/* Registers the types, and gait.world in a trusted state. */
void gait_api_open_world(lua_State *L);

/* Pushes this state's handle for a scene; call it once for each. `home` is NULL in the simulation's
 * own state. A sandboxed state keeps the handle for good. In a trusted state it lasts as long as
 * it, or a handle of anything in it, can be reached. */
gait_lua_world *gait_api_new_world(lua_State *L, gait_scene *scene, const gait_world_host *host,
                                   lua_State *home);

/* Pops a value, which then lives as long as the world handle at `index`: the game that owns it. */
void gait_api_keep_with_world(lua_State *L, int index);

/* Both raise if the state has no handle for the scene. A stale id gives a destroyed collider, and
 * all zero gives nil. The new handle's type depends on the prop's `actor`, so set that first. */
gait_lua_world *gait_api_push_world(lua_State *L, const gait_scene *scene);
void gait_api_push_collider(lua_State *L, const gait_scene *scene, gait_collider_id id);

/* These raise for anything else, and for what has been destroyed. A character is a collider too. */
gait_lua_world *gait_api_check_world(lua_State *L, int index, const char *name);
gait_lua_collider *gait_api_check_collider(lua_State *L, int index, const char *name);
gait_lua_collider *gait_api_check_character(lua_State *L, int index, const char *name);

void gait_api_guard_visitor(lua_State *L, const gait_lua_world *world, const char *member,
                            bool is_field);

/* Every method that changes a world calls this first, before it pushes anything. It raises in a
 * view state, and tells the game about a trusted script. */
static inline void gait_api_guard(lua_State *L, const gait_lua_world *world, const char *method)
{
    if (world->home) gait_api_guard_visitor(L, world, method, false);
}

/* The same for the setter of a field. */
static inline void gait_api_guard_field(lua_State *L, const gait_lua_world *world)
{
    if (world->home) gait_api_guard_visitor(L, world, lua_tostring(L, 2), true);
}

/* In the home state: finds the events since the last call, and runs their callbacks. May raise. */
void gait_api_deliver_events(lua_State *L, const gait_scene *scene);

/* "on_collision_enter" and the rest, by gait_event_kind, and then NULL. */
extern const char *const gait_api_callback_names[GAIT_EVENT_KIND_COUNT + 1];

/* In the home state: mixes in the colliders' `data` and what their callbacks remember. */
uint64_t gait_api_hash_world(lua_State *L, const gait_scene *scene, uint64_t hash);

/* world:load, in world_load.c. */
int gait_api_world_load(lua_State *L);

#endif
