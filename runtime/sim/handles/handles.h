/* Worlds and colliders as Lua values, in any kind of state. Their members are in sim/lua.
 *
 * A scene has one world handle in each state that can see it. Its owning state is the one whose
 * scripts run it: `data` tables and callbacks live there, and foreign states get copies. Handles
 * hold ids, and each object has one handle in a state. */
#ifndef GAIT_SIM_HANDLES_HANDLES_H
#define GAIT_SIM_HANDLES_HANDLES_H

#include "script/script.h"
#include "sim/scene/scene.h"
#include "sim/scripts/loader.h"

/* The bases of the types that scripts see. They have no members: they are what checks look for. */
extern const gait_lua_type gait_lua_world_handle_type, gait_lua_collider_handle_type;

/* A type that is based on them needs as many. */
enum { GAIT_WORLD_USER_VALUES = 3, GAIT_COLLIDER_USER_VALUES = 2 };

/* The user value that keeps a destroyed collider's name, layer and data. */
enum { GAIT_COLLIDER_REMAINS = 2 };

/* The types that a world gives to what is in it. */
typedef struct {
    const gait_lua_type *world, *collider, *character;
    const gait_lua_type *actor, *input; /* NULL for a world that runs no styles */
} gait_handle_types;

/* How a foreign state reaches the owning one. With `member` comes the stack as Lua left it:
 * (object, arguments...) for a method, or (object, name, value) for a field. */
typedef struct {
    /* A trusted script is about to change the world. Nothing has been checked yet: a call that then
     * raises changes nothing, and will do the same when replayed. */
    void (*before_change)(void *user, lua_State *L, const char *member, bool is_field);

    /* Makes a trusted script's call in the owning state, and pushes a copy of its result. */
    void (*forward)(void *user, lua_State *L, const char *member, bool is_field);

    /* Pushes a copy of an actor's `state`, which `reference` names in the owning state. */
    void (*push_state)(void *user, lua_State *L, int reference);
    void *user;
} gait_foreign_hooks;

typedef struct {
    gait_scene *scene; /* set it to NULL when the scene goes, and its handles will raise */
    const gait_handle_types *types;
    const gait_loader *loader;
    struct gait_actors *actors; /* NULL for a standalone world: one that gait.world() made */
    lua_State *owning_state;    /* its main thread; NULL if that is this state */
    gait_foreign_hooks hooks;
    gait_field_cache *player_fields; /* only in the state that runs its styles; see gait_actors */
    double blend;      /* positions read here are this far from the tick before; starts at 1 */
    size_t bytes_kept; /* by a standalone world's store, at its last collection */
} gait_lua_world;

/* A collider or a character. */
typedef struct {
    gait_lua_world *world;
    gait_collider_id id;
} gait_lua_collider;

/* Undoes gait_id_number. */
static inline gait_collider_id gait_id_from_number(uint64_t number)
{
    return (gait_collider_id){(uint32_t)number, (uint32_t)(number >> 32)};
}

static inline bool gait_lua_is_standalone(const gait_lua_world *world)
{
    return world->actors == NULL;
}

/* Makes the tables that handles are kept in. */
void gait_lua_open_handles(lua_State *L);

/* Pushes this state's handle for a scene; call it once for each. A sandboxed state keeps it for
 * good. In a trusted state it lasts as long as it, or a handle of anything in it, can be reached.
 */
gait_lua_world *gait_lua_new_world(lua_State *L, gait_lua_world contents);

/* Pops a value, which then lives as long as the world handle at `index`: what owns the scene. */
void gait_lua_keep_with_world(lua_State *L, int index);

/* Both raise if the state has no handle for the scene. A stale id gives a destroyed collider, and
 * all zero gives nil. The new handle's type depends on the collider's `actor`, so set that first.
 */
gait_lua_world *gait_lua_push_world(lua_State *L, const gait_scene *scene);
void gait_lua_push_collider(lua_State *L, const gait_scene *scene, gait_collider_id id);

/* The world of a sandboxed state, which has only one. */
gait_lua_world *gait_lua_only_world(lua_State *L);

/* Pushes the table of all colliders' extras, or the weak one of their handles, by id. */
void gait_lua_push_all_extras(lua_State *L, const gait_scene *scene);
void gait_lua_push_all_handles(lua_State *L, const gait_scene *scene);

/* These raise for anything else, and for what has been destroyed. A character is a collider too. */
gait_lua_world *gait_lua_check_world(lua_State *L, int index, const char *name);
gait_lua_collider *gait_lua_check_collider(lua_State *L, int index, const char *name);

/* A live collider of `world`. */
gait_collider_id gait_lua_check_member(lua_State *L, int index, const char *name,
                                       const gait_lua_world *world);

void gait_lua_guard_foreign(lua_State *L, const gait_lua_world *world, const char *member,
                            bool is_field);

/* Every method that changes a world calls this first, before it pushes anything. It raises in
 * frame code, calls `before_change` for a trusted script, and expires cached fields. */
static inline void gait_lua_guard(lua_State *L, const gait_lua_world *world, const char *method)
{
    if (world->player_fields) gait_field_cache_expire(world->player_fields);
    if (world->owning_state) gait_lua_guard_foreign(L, world, method, false);
}

/* The same for the setter of a field. */
static inline void gait_lua_guard_field(lua_State *L, const gait_lua_world *world)
{
    if (world->player_fields) gait_field_cache_expire(world->player_fields);
    if (world->owning_state) gait_lua_guard_foreign(L, world, lua_tostring(L, 2), true);
}

/* The object of a method, and of a field's setter. Each passes the guard. */
gait_lua_collider *gait_lua_collider_to_change(lua_State *L, const char *method);
gait_lua_collider *gait_lua_collider_to_set(lua_State *L);

/* Pushes a copy of what `reference` names in the registry of another state. Raises. */
void gait_lua_push_foreign(lua_State *L, lua_State *from, int reference, int flags);

#endif
