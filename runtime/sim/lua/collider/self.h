/* The character that a binding is called on. */
#ifndef GAIT_SIM_LUA_COLLIDER_SELF_H
#define GAIT_SIM_LUA_COLLIDER_SELF_H

#include "sim/handles/handles.h"
#include "sim/scene/attachments.h"

/* The base of a character's type, with no members of its own: it is what the check looks for. */
extern const gait_lua_type gait_lua_character_handle_type;

typedef struct {
    const gait_lua_world *world;
    gait_scene *scene;
    gait_walker *walker;
} gait_lua_character;

/* The first argument. Raises if it has been destroyed. */
static inline gait_lua_character gait_lua_check_character(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_check(L, 1, "self", &gait_lua_character_handle_type);
    gait_scene *scene = self->world->scene;
    gait_walker *walker = scene ? gait_scene_walker(scene, self->id) : NULL;
    if (!walker) gait_lua_error(L, "this character has been destroyed");
    return (gait_lua_character){self->world, scene, walker};
}

static inline gait_lua_character gait_lua_character_to_change(lua_State *L, const char *method)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_lua_guard(L, self.world, method);
    return self;
}

/* Call it after moving or turning the character. */
static inline void gait_lua_bring_attachments(lua_State *L, gait_lua_character self)
{
    if (self.walker->attached.slot == 0) return;
    gait_script_charge(L, 300 * gait_scene_follow(self.scene, self.walker));
}

#endif
