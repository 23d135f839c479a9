#include "app/scene/figure_rig.h"

#include "base/math/hash.h"
#include "base/math/vec3.h"
#include "game/frame.h"
#include "script/binding/args.h"
#include "script/values/quat.h"
#include "script/values/vec3.h"
#include <lauxlib.h>
#include <stdarg.h>

typedef struct animate_call {
    gait_figure_model *model;
    gait_collider_id id;
    double height;
    gait_figure_motion motion;
    struct animate_call **running; /* where `locate` finds this call, while it lasts */
} animate_call;

/* The registry key of that place. */
static const char RUNNING;

static void set_number(lua_State *L, const char *name, double value)
{
    lua_pushnumber(L, value);
    lua_setfield(L, -2, name);
}

static void push_clips(lua_State *L, const animate_call *with)
{
    const gait_rig *rig = &with->model->model->rig;
    lua_newtable(L);
    for (uint32_t i = 0; i < rig->clip_count; i++) {
        double scale = with->height / with->model->fit.height;
        double speed = with->model->strides[i].speed * scale;
        lua_createtable(L, 0, 5);
        lua_pushstring(L, rig->clips[i].name);
        lua_setfield(L, -2, "name");
        lua_pushinteger(L, (lua_Integer)i + 1);
        lua_setfield(L, -2, "index");
        set_number(L, "duration", (double)rig->clips[i].duration);
        set_number(L, "height", with->model->strides[i].height * scale);
        if (speed > 0.0) set_number(L, "speed", speed);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static double field_in_range(lua_State *L, int table, const char *name, double low, double high)
{
    lua_getfield(L, table, name);
    return gait_lua_check_range(L, lua_gettop(L), name, low, high);
}

/* rig:locate(word, clip, time) -> vec3 | nil */
static int l_locate(lua_State *L)
{
    lua_settop(L, 4);
    lua_rawgetp(L, LUA_REGISTRYINDEX, &RUNNING);
    const animate_call *with = *(animate_call **)lua_touserdata(L, -1);
    if (!with) gait_lua_error(L, "a rig can be used only in `animate`");
    gait_figure_model *model = with->model;
    const gait_rig *rig = &model->model->rig;
    gait_lua_check_table(L, 1, "self");
    const char *word = gait_lua_check_string(L, 2, "word");
    gait_lua_check_table(L, 3, "clip");
    gait_clip_layer layer = {(uint32_t)field_in_range(L, 3, "index", 1.0, rig->clip_count) - 1,
                             (float)gait_lua_check_range(L, 4, "time", -1e9, 1e9), 1.0f};
    double scale = field_in_range(L, 1, "scale", 0.01, 100.0) * with->height / model->fit.height;
    gait_quat facing = gait_figure_facing(field_in_range(L, 1, "yaw", -1e9, 1e9));

    gait_script_charge(L, (size_t)rig->node_count * 100);
    gait_poser_mix(&model->poser, &layer, 1);
    gait_vec3 point;
    if (!gait_poser_locate(&model->poser, word, &point)) return 0;
    point = v3_sub(point, gait_fit_anchor(rig, &model->fit, model->strides, &layer, 1));
    gait_lua_push_vec3(L, gait_quat_rotate(facing, v3_scale(point, scale)));
    return 1;
}

static void offer_to_locate(lua_State *L, animate_call *with)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &RUNNING) == LUA_TNIL) {
        lua_pop(L, 1);
        *(animate_call **)lua_newuserdatauv(L, sizeof(animate_call *), 0) = NULL;
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &RUNNING);
    }
    with->running = (animate_call **)lua_touserdata(L, -1);
    *with->running = with;
    lua_pop(L, 1);
}

static void push_new_rig(lua_State *L, const animate_call *with)
{
    lua_createtable(L, 0, 10);
    lua_pushcfunction(L, l_locate);
    lua_setfield(L, -2, "locate");
    gait_lua_push_vec3(L, GAIT_ZERO);
    lua_setfield(L, -2, "offset");
    gait_lua_push_quat(L, GAIT_NO_ROTATION);
    lua_setfield(L, -2, "rotation");
    push_clips(L, with);
    lua_setfield(L, -2, "clips");
    lua_newtable(L);
    lua_setfield(L, -2, "layers");
    lua_newtable(L);
    lua_setfield(L, -2, "state");
    set_number(L, "height", with->height);
    set_number(L, "scale", 1.0);
    set_number(L, "squash", 1.0);
    set_number(L, "yaw", with->model->fit.yaw);
}

/* Rigs are kept by collider slot, and slots are reused, so they cannot pile up. Under the slot's
 * negative is what the rig was made for. */
static void push_rig(lua_State *L, void *user)
{
    animate_call *with = user;
    offer_to_locate(L, with);
    uint64_t hash = gait_hash_integer(with->model->model->hash, with->id.generation);
    hash = gait_hash_double(hash, with->model->fit.yaw);
    lua_Integer made_for = (lua_Integer)(gait_hash_double(hash, with->height) >> 1);
    lua_Integer slot = with->id.slot;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, "gait.rigs");
    lua_rawgeti(L, -1, -slot);
    bool current = lua_isinteger(L, -1) && lua_tointeger(L, -1) == made_for;
    lua_pop(L, 1);
    if (!current) {
        push_new_rig(L, with);
        lua_rawseti(L, -2, slot);
        lua_pushinteger(L, made_for);
        lua_rawseti(L, -2, -slot);
    }
    lua_rawgeti(L, -1, slot);
    lua_remove(L, -2);
}

/* The script has returned by now, so the place named is where its function starts. */
static void refuse(lua_State *L, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *cause = lua_pushvfstring(L, format, arguments);
    va_end(arguments);
    int at = lua_gettop(L);
    while (at > 0 && !lua_isfunction(L, at)) at--;
    lua_Debug function = {.source = "=?"};
    if (at > 0) {
        lua_pushvalue(L, at);
        lua_getinfo(L, ">S", &function);
    }
    lua_pushfstring(L, "%s:%d: after `animate`, %s", function.source + 1, function.linedefined,
                    cause);
    lua_error(L);
}

static int push_raw_field(lua_State *L, const char *name)
{
    lua_pushstring(L, name);
    return lua_rawget(L, -2);
}

static double read_number(lua_State *L, const char *owner, const char *name, double low,
                          double high)
{
    bool is_number = push_raw_field(L, name) == LUA_TNUMBER;
    double value = lua_tonumber(L, -1);
    if (!is_number || !(value >= low && value <= high)) {
        refuse(L, "%s.%s must be a number from %f to %f, but is %s", owner, name, low, high,
               is_number ? lua_tostring(L, -1) : luaL_typename(L, -1));
    }
    lua_pop(L, 1);
    return value;
}

/* (table, pose) */
static int l_read_posture(lua_State *L)
{
    gait_pose *posture = lua_touserdata(L, 2);
    posture->position = gait_lua_option_vec3(L, 1, "offset", GAIT_ZERO);
    posture->rotation = gait_lua_option_rotation(L, 1, "rotation", GAIT_NO_ROTATION);
    return 0;
}

/* The `offset` and `rotation` of the table on top. */
static gait_pose read_posture(lua_State *L, const char *owner)
{
    gait_pose posture;
    lua_pushcfunction(L, l_read_posture);
    lua_pushvalue(L, -2);
    lua_pushlightuserdata(L, &posture);
    if (lua_pcall(L, 2, 0, 0) != LUA_OK) refuse(L, "in %s, %s", owner, lua_tostring(L, -1));
    return posture;
}

static gait_clip_layer read_layer(lua_State *L, const gait_rig *rig)
{
    if (!lua_istable(L, -1) || push_raw_field(L, "clip") != LUA_TTABLE) {
        refuse(L, "each of rig.layers must be a table whose `clip` is in rig.clips");
    }
    gait_clip_layer layer = {
        .clip = (uint32_t)read_number(L, "clip", "index", 1.0, rig->clip_count) - 1};
    lua_pop(L, 1);
    layer.time = (float)read_number(L, "layer", "time", -1e9, 1e9);
    layer.weight = (float)read_number(L, "layer", "weight", 0.0, 1e9);
    return layer;
}

static void read_rig(lua_State *L, void *user)
{
    animate_call *with = user;
    gait_figure_motion motion = {0};
    motion.scale = read_number(L, "rig", "scale", 0.01, 100.0);
    motion.squash = read_number(L, "rig", "squash", 0.01, 100.0);
    motion.yaw = read_number(L, "rig", "yaw", -1e9, 1e9);
    if (push_raw_field(L, "layers") != LUA_TTABLE || lua_rawlen(L, -1) > GAIT_MAX_CLIP_LAYERS) {
        refuse(L, "rig.layers must be a list of at most %d", GAIT_MAX_CLIP_LAYERS);
    }
    motion.layer_count = (size_t)lua_rawlen(L, -1);
    gait_pose mixed = {GAIT_ZERO, GAIT_NO_ROTATION};
    double total = 0.0;
    for (size_t i = 0; i < motion.layer_count; i++) {
        lua_rawgeti(L, -1, (lua_Integer)i + 1);
        motion.layers[i] = read_layer(L, &with->model->model->rig);
        gait_pose own = read_posture(L, "a layer");
        double weight = (double)motion.layers[i].weight;
        total += weight;
        if (weight > 0.0) {
            mixed = (gait_pose){v3_lerp(mixed.position, own.position, weight / total),
                                gait_quat_slerp(mixed.rotation, own.rotation, weight / total)};
        }
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    gait_pose whole = read_posture(L, "the rig");
    motion.posture =
        (gait_pose){v3_add(whole.position, gait_quat_rotate(whole.rotation, mixed.position)),
                    gait_quat_multiply(whole.rotation, mixed.rotation)};
    with->motion = motion;
}

void gait_figure_animate(gait_game *game, size_t index, gait_figure_model *model, double height,
                         double dt, gait_figure_motion *motion)
{
    animate_call with = {model, gait_character_collider(gait_game_figure(game, index).character),
                         height, *motion, NULL};
    if (gait_game_animate(game, index, dt, &(gait_rig_access){push_rig, read_rig, &with})) {
        *motion = with.motion;
    }
    if (with.running) *with.running = NULL;
}
