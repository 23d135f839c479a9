#include "sim/lua/world/character.h"

#include "character/settings.h"
#include "sim/handles/extras.h"
#include "sim/lua/collider/data.h"
#include "sim/lua/world/args.h"
#include "sim/lua/world/filter.h"
#include "sim/scene/names.h"

enum { CHARACTER_STEPS = 5000 };

static gait_character_desc read_capsule(lua_State *L)
{
    gait_character_desc desc = gait_character_defaults();
    desc.position = gait_lua_option_position(L, "position");
    desc.radius = gait_lua_option_size(L, 2, "radius", desc.radius);
    desc.height = gait_lua_option_size(L, 2, "height", desc.height);
    desc.step = gait_lua_option_size(L, 2, "step", desc.step);
    desc.slope = gait_lua_option_range(L, 2, "slope", 0.0, 90.0, desc.slope);
    desc.skin = gait_lua_option_size(L, 2, "skin", gait_min(desc.skin, desc.radius / 4.0));
    if (gait_lua_option(L, 2, "up")) desc.up = gait_lua_check_direction(L, lua_gettop(L), "up");
    if (gait_lua_option(L, 2, "shape")) {
        desc.shape = (gait_character_shape)gait_lua_check_choice(L, lua_gettop(L), "shape",
                                                                 gait_character_shape_names);
    }
    return desc;
}

/* world:character{ position, shape, radius, height, step, slope, skin, ... } */
static int l_character(lua_State *L)
{
    static const char *const OPTIONS[] = {
        "position", "radius", "height", "step",  "slope",   "skin", "up",    "yaw", "solid",
        "filter",   "name",   "layer",  "color", "visible", "data", "shape", NULL};
    const gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    gait_lua_guard(L, world, "character");
    lua_settop(L, 2);
    gait_lua_check_options(L, 2, "fields", OPTIONS, gait_callback_names);
    gait_script_charge(L, CHARACTER_STEPS);

    gait_character_desc capsule = read_capsule(L);
    gait_entity_desc entity = gait_entity_defaults();
    gait_lua_read_properties(L, &entity);
    capsule.solid = entity.solid;
    double yaw = gait_lua_option_number(L, 2, "yaw", 0.0);
    gait_lua_check_extras(L, world);
    gait_lua_filter filter;
    gait_lua_check_filter(L, gait_lua_push_option(L, 2, "filter"), world, GAIT_FILTER_TO_KEEP,
                          &filter);

    gait_scene *scene = world->scene;
    gait_collider_id id = {0};
    gait_error error = {GAIT_ERROR_MEMORY, "out of memory"};
    uint64_t named = filter.layers | filter.except;
    if ((entity.layer && gait_scene_make_layer(scene, entity.layer, named, &error) < 0) ||
        !gait_scene_add_character(scene, &capsule, entity.layer, &id, &error) ||
        !gait_scene_set_name(scene, id, entity.name, &error) ||
        !gait_lua_keep_filter(scene, id, &filter)) {
        gait_scene_remove(scene, id);
        gait_lua_error(L, "%s", error.message);
    }
    gait_scene_properties(scene, id)->appearance = entity.appearance;
    gait_walker *walker = gait_scene_walker(scene, id);
    walker->yaw = walker->previous_yaw = yaw;
    gait_lua_take_extras(L, world, id);
    gait_lua_push_collider(L, scene, id);
    return 1;
}

static const luaL_Reg METHODS[] = {
    {"character", l_character},
    {NULL, NULL},
};

const gait_lua_members gait_lua_new_character_members = {NULL, METHODS};
