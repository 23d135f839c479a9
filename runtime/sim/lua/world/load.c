#include "sim/lua/world/load.h"

#include "base/math/exact_math.h"
#include "collision/shapes/bounds.h"
#include "script/hash/hash.h"
#include "sim/lua/fields.h"
#include "sim/scene/entities.h"
#include "sim/scene/parts.h"

enum { PATH = 2, OPTIONS = 3 };

/* Steps of a script's budget. Reading a file is not charged, as it may be in the store already. */
enum { STEPS_PER_LOAD = 100000, STEPS_PER_ITEM = 200 };

static gait_model_request check_request(lua_State *L, const char *path)
{
    static const char *const AXES[] = {"y", "z", NULL};
    gait_model_request request = {.name = path};
    if (gait_lua_option(L, OPTIONS, "scale")) {
        request.scale = gait_lua_check_positive(L, -1, "scale");
        lua_pop(L, 1);
    }
    if (gait_lua_option(L, OPTIONS, "up")) {
        request.up = *AXES[gait_lua_check_choice(L, -1, "up", AXES)];
        lua_pop(L, 1);
    }
    return request;
}

static double turn_yaw(gait_pose pose, double yaw)
{
    if (gait_quat_equal(pose.rotation, GAIT_NO_ROTATION)) return yaw;
    gait_vec3 back = GAIT_ZERO;
    gait_sin_cos_degrees(yaw, &back.x, &back.z);
    back = gait_quat_rotate(pose.rotation, back);
    return gait_degrees(gait_atan2(back.x, back.z));
}

static void push_entity(lua_State *L, const gait_model_entity *entity, gait_pose pose)
{
    lua_createtable(L, 0, 8);
    gait_lua_put_string(L, "classname", entity->classname);
    if (*entity->name) gait_lua_put_string(L, "name", entity->name);
    gait_lua_put_vec3(L, "position", gait_parts_place(pose, entity->position));
    gait_lua_put_number(L, "yaw", turn_yaw(pose, entity->yaw));
    if (entity->line > 0) {
        lua_pushinteger(L, entity->line);
        lua_setfield(L, -2, "line");
    }
    lua_newtable(L);
    lua_setfield(L, -2, "colliders");
    lua_newtable(L);
    for (uint32_t i = 0; i < entity->key_count; i++)
        gait_lua_put_string(L, entity->keys[i].key, entity->keys[i].value);
    lua_setfield(L, -2, "keys");
}

/* Gives the entities in the list on top of the stack the box round their parts. */
static void put_extents(lua_State *L, const gait_model *model, gait_pose pose)
{
    gait_bounds *boxes = lua_newuserdatauv(L, model->entity_count * sizeof *boxes, 0);
    gait_vec3 beyond = v3(HUGE_VAL, HUGE_VAL, HUGE_VAL);
    for (uint32_t i = 0; i < model->entity_count; i++)
        boxes[i] = (gait_bounds){beyond, v3_negate(beyond)};
    for (const gait_part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (part->entity < 0) continue;
        boxes[part->entity] =
            gait_bounds_joined(boxes[part->entity], (gait_bounds){part->min, part->max});
    }
    for (uint32_t i = 0; i < model->entity_count; i++) {
        gait_bounds box = boxes[i];
        if (box.min.x > box.max.x) continue;
        lua_rawgeti(L, -2, i + 1);
        gait_lua_put_vec3(L, "center", gait_parts_place(pose, v3_lerp(box.min, box.max, 0.5)));
        gait_lua_put_vec3(L, "size", v3_sub(box.max, box.min));
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

/* All but the colliders, which do not exist yet. */
static void push_result(lua_State *L, const gait_model *model, gait_pose pose)
{
    lua_createtable(L, 0, 11);
    lua_pushinteger(L, (lua_Integer)model->triangle_count);
    lua_setfield(L, -2, "triangles");
    gait_bounds bounds = gait_parts_bounds(model, pose);
    gait_lua_put_vec3(L, "min", bounds.min);
    gait_lua_put_vec3(L, "max", bounds.max);
    gait_lua_put_number(L, "unit", model->unit);
    gait_lua_put_vec3(L, "position", pose.position);
    gait_lua_push_quat(L, pose.rotation);
    lua_setfield(L, -2, "rotation");
    if (model->has_spawn) {
        gait_lua_put_vec3(L, "spawn", gait_parts_place(pose, model->spawn));
        gait_lua_put_number(L, "spawn_yaw", turn_yaw(pose, model->spawn_yaw));
    }

    /* They are about its looks and its files, which differ from one machine to the next. */
    lua_createtable(L, (int)model->warning_count, 0);
    if (gait_script_kind_of(L) != GAIT_SCRIPT_TRUSTED) gait_lua_hide_from_hash(L, -1);
    for (uint32_t i = 0; i < model->warning_count; i++) {
        lua_pushstring(L, model->warnings[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "warnings");

    lua_createtable(L, (int)model->entity_count, 0);
    for (uint32_t i = 0; i < model->entity_count; i++) {
        push_entity(L, &model->entities[i], pose);
        lua_rawseti(L, -2, i + 1);
    }
    put_extents(L, model, pose);
    lua_setfield(L, -2, "entities");
}

typedef struct {
    gait_scene *scene;
    const gait_model *model;
    gait_collider_id *ids;
} placed_model;

/* (result, placed_model) */
static int list_colliders(lua_State *L)
{
    const placed_model *made = lua_touserdata(L, 2);
    lua_getfield(L, 1, "entities");
    int entities = lua_gettop(L);
    lua_createtable(L, (int)made->model->part_count, 0);
    for (uint32_t i = 0; i < made->model->part_count; i++) {
        gait_lua_push_collider(L, made->scene, made->ids[i]);
        int32_t entity = made->model->parts[i].entity;
        if (entity >= 0) {
            lua_rawgeti(L, entities, entity + 1);
            lua_getfield(L, -1, "colliders");
            lua_pushvalue(L, -3);
            lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
            lua_pop(L, 2);
        }
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, 1, "colliders");
    return 0;
}

/* world:load(path [, { scale, up, layer, position, rotation }]) -> loaded */
static int l_load(lua_State *L)
{
    static const char *const FIELDS[] = {"scale", "up", "layer", "position", "rotation", NULL};
    gait_lua_world *world = gait_lua_check_world(L, 1, "self");
    gait_lua_guard(L, world, "load");
    const char *path = gait_lua_check_string(L, PATH, "path");
    lua_settop(L, OPTIONS);
    gait_lua_check_options(L, OPTIONS, "options", FIELDS, NULL);
    gait_model_request request = check_request(L, path);
    const char *layer = gait_lua_option_string(L, OPTIONS, "layer", NULL);
    gait_pose pose = {gait_lua_option_vec3(L, OPTIONS, "position", GAIT_ZERO),
                      gait_lua_option_rotation(L, OPTIONS, "rotation", GAIT_NO_ROTATION)};

    gait_error error;
    gait_script_charge(L, STEPS_PER_LOAD);
    const gait_loader *loader = world->loader;
    gait_asset *asset = loader->load_model(loader->sources.user, world->scene->store,
                                           gait_script_running(L), &request, &error);
    if (!asset) gait_lua_error(L, "%s", error.message);

    const gait_model *model = asset->model;
    gait_script_charge(L, STEPS_PER_ITEM * ((uint64_t)model->part_count + model->entity_count));
    placed_model made = {world->scene, model,
                         lua_newuserdatauv(L, model->part_count * sizeof *made.ids, 0)};
    push_result(L, model, pose);
    if (!gait_scene_add_parts(world->scene, asset, pose, layer, made.ids, &error)) {
        gait_lua_error(L, "%s: %s", path, error.message);
    }

    /* Handles take Lua's memory, which can run out too. */
    lua_pushcfunction(L, list_colliders);
    lua_pushvalue(L, -2);
    lua_pushlightuserdata(L, &made);
    if (lua_pcall(L, 2, 0, 0) == LUA_OK) return 1;
    for (uint32_t i = 0; i < model->part_count; i++) gait_scene_remove(world->scene, made.ids[i]);
    return lua_error(L);
}

static const luaL_Reg METHODS[] = {
    {"load", l_load},
    {NULL, NULL},
};

const gait_lua_members gait_lua_load_members = {NULL, METHODS};
