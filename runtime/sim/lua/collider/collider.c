#include "sim/lua/collider/collider.h"

#include "sim/handles/extras.h"
#include "sim/lua/collider/body.h"
#include "sim/lua/collider/data.h"
#include "sim/lua/collider/transform.h"
#include "sim/lua/world/filter.h"
#include "sim/scene/entities.h"
#include "sim/scene/names.h"

/* NULL if it has been destroyed. */
static const gait_collider *find_self(lua_State *L, const gait_scene **scene)
{
    const gait_lua_collider *self = gait_lua_check(L, 1, "self", &gait_lua_collider_type);
    *scene = self->world->scene;
    return *scene ? gait_world_find((*scene)->world, self->id) : NULL;
}

static const gait_collider *collider_of(const gait_lua_collider *handle)
{
    return gait_world_find(handle->world->scene->world, handle->id);
}

static gait_appearance *appearance_of(const gait_lua_collider *handle)
{
    return &gait_scene_properties(handle->world->scene, handle->id)->appearance;
}

static int get_alive(lua_State *L)
{
    const gait_scene *scene;
    lua_pushboolean(L, find_self(L, &scene) != NULL);
    return 1;
}

static int get_name(lua_State *L)
{
    const gait_scene *scene;
    const gait_collider *collider = find_self(L, &scene);
    if (collider) {
        lua_pushstring(L, gait_scene_properties(scene, collider->id)->name);
    } else {
        gait_lua_push_remains(L, "name");
    }
    return 1;
}

static int set_name(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    const char *name = gait_lua_opt_string(L, 3, "name", NULL);
    gait_error error;
    if (!gait_scene_set_name(self->world->scene, self->id, name, &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    return 0;
}

static int get_layer(lua_State *L)
{
    const gait_scene *scene;
    const gait_collider *collider = find_self(L, &scene);
    if (collider) {
        lua_pushstring(L, scene->layers[collider->traits.layer]);
    } else {
        gait_lua_push_remains(L, "layer");
    }
    return 1;
}

static int set_layer(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    const char *layer = gait_lua_check_string(L, 3, "layer");
    gait_error error;
    if (!gait_scene_set_layer(self->world->scene, self->id, layer, &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    return 0;
}

static int get_color(lua_State *L)
{
    const gait_appearance *appearance = appearance_of(gait_lua_check_collider(L, 1, "self"));
    if (appearance->has_color) {
        gait_lua_push_color(L, appearance->color);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

static int set_color(lua_State *L)
{
    gait_appearance *appearance = appearance_of(gait_lua_collider_to_set(L));
    gait_lua_color color = gait_lua_opt_color(L, 3, "color", (gait_lua_color){1, 1, 1, 1});
    gait_lua_color_store(color, appearance->color);
    appearance->has_color = !lua_isnil(L, 3);
    return 0;
}

static int get_visible(lua_State *L)
{
    lua_pushboolean(L, appearance_of(gait_lua_check_collider(L, 1, "self"))->visible);
    return 1;
}

static int set_visible(lua_State *L)
{
    gait_appearance *appearance = appearance_of(gait_lua_collider_to_set(L));
    appearance->visible = gait_lua_check_boolean(L, 3, "visible");
    return 0;
}

static int get_solid(lua_State *L)
{
    const gait_collider *collider = collider_of(gait_lua_check_collider(L, 1, "self"));
    lua_pushboolean(L,
                    !collider->traits.decoration && !collider->traits.trigger && !collider->ghost);
    return 1;
}

static int set_solid(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    bool solid = gait_lua_check_boolean(L, 3, "solid");
    const gait_collider *collider = collider_of(self);
    gait_collider_traits traits = collider->traits;
    if (collider->character) {
        gait_character_set_solid(collider->character, solid);
    } else {
        traits.trigger &= !solid;
        traits.decoration = !solid && !traits.trigger;
        gait_dynamics_set_traits(&self->world->scene->dynamics, self->id, &traits);
    }
    return 0;
}

static int get_trigger(lua_State *L)
{
    lua_pushboolean(L, collider_of(gait_lua_check_collider(L, 1, "self"))->traits.trigger);
    return 1;
}

static int set_trigger(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    gait_dynamics *dynamics = &self->world->scene->dynamics;
    gait_collider_traits traits = collider_of(self)->traits;
    bool trigger = gait_lua_check_boolean(L, 3, "trigger");
    if (trigger == traits.trigger) return 0;
    if (gait_entity_of(dynamics, self->id)->motion >= GAIT_BODY) {
        gait_lua_error(L, "a rigid body or a character cannot be a `trigger`");
    }
    /* One that is switched off is decoration, never a sudden wall. */
    traits.trigger = trigger;
    traits.decoration = !trigger;
    gait_dynamics_set_traits(dynamics, self->id, &traits);
    return 0;
}

static int get_kinematic(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_check_collider(L, 1, "self");
    lua_pushboolean(L, gait_platform_of(&self->world->scene->dynamics, self->id) != NULL);
    return 1;
}

static int set_kinematic(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_set(L);
    gait_dynamics *dynamics = &self->world->scene->dynamics;
    bool kinematic = gait_lua_check_boolean(L, 3, "kinematic");
    if (gait_entity_of(dynamics, self->id)->motion >= GAIT_BODY) {
        if (kinematic) gait_lua_error(L, "a rigid body or a character cannot be `kinematic`");
        return 0;
    }
    gait_script_charge(L, 1000);
    if (!gait_dynamics_set_platform(dynamics, self->id, kinematic)) {
        gait_lua_error(L, "out of memory");
    }
    return 0;
}

static int get_world(lua_State *L)
{
    gait_lua_push_world(L, gait_lua_check_collider(L, 1, "self")->world->scene);
    return 1;
}

/* So that a callback can ask `if other.launch then` of whatever it meets. */
static int get_nothing(lua_State *L)
{
    lua_pushnil(L);
    return 1;
}

/* collider:destroy([after_seconds]) */
static int destroy(lua_State *L)
{
    const gait_lua_collider *self = gait_lua_collider_to_change(L, "destroy");
    gait_scene *scene = self->world->scene;
    double seconds = gait_lua_opt_size(L, 2, "after_seconds", 0.0);
    if (gait_owner_is_player(gait_scene_properties(scene, self->id)->actor)) {
        gait_lua_error(L, "the player cannot be destroyed; see player:respawn");
    }
    gait_script_charge(L, 1000 + scene->countdowns.count + scene->attachments.count);
    if (seconds == 0.0) {
        gait_scene_remove(scene, self->id);
        /* No step may ever come to a standalone world, so it tidies up once no event is owed. */
        if (gait_lua_is_standalone(self->world) && gait_events_idle(&scene->dynamics.events))
            gait_lua_forget_destroyed(L, self->world, scene->destroyed.count);
    } else if (!gait_scene_remove_after(scene, self->id, seconds)) {
        gait_lua_error(L, "out of memory");
    }
    return 0;
}

static const gait_lua_field FIELDS[] = {
    {"alive", get_alive, NULL},
    {"world", get_world, NULL},
    {"name", get_name, set_name},
    {"layer", get_layer, set_layer},
    {"color", get_color, set_color},
    {"visible", get_visible, set_visible},
    {"solid", get_solid, set_solid},
    {"trigger", get_trigger, set_trigger},
    {"kinematic", get_kinematic, set_kinematic},
    {"launch", get_nothing, NULL},
    {NULL, NULL, NULL},
};

static const luaL_Reg METHODS[] = {
    {"destroy", destroy},
    {NULL, NULL},
};

static const gait_lua_members *const MORE[] = {&gait_lua_transform_members, &gait_lua_body_members,
                                               &gait_lua_data_members, &gait_lua_filter_members,
                                               NULL};

const gait_lua_type gait_lua_collider_type = {
    .name = "collider",
    .class_name = "gait.Collider",
    .base = &gait_lua_collider_handle_type,
    .fields = FIELDS,
    .methods = METHODS,
    .more_members = MORE,
    .user_values = GAIT_COLLIDER_USER_VALUES,
};
