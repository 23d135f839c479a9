#include "game/lua/fields.h"

#include "character/settings.h"
#include "game/actions.h"
#include "game/lua/handle.h"
#include "sim/scripts/watches.h"

static int get_world(lua_State *L)
{
    gait_lua_check_game(L);
    lua_getiuservalue(L, 1, GAIT_GAME_WORLD);
    return 1;
}

static int get_view(lua_State *L)
{
    gait_lua_check_game(L);
    lua_getiuservalue(L, 1, GAIT_GAME_VIEW);
    return 1;
}

static int get_player(lua_State *L)
{
    const gait_game *game = gait_lua_check_game(L);
    gait_lua_push_collider(L, gait_game_scene(game), gait_game_player(game)->id);
    return 1;
}

static int get_ticks(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)gait_game_ticks(gait_lua_check_game(L)));
    return 1;
}

static int get_time(lua_State *L)
{
    lua_pushnumber(L, gait_game_time(gait_lua_check_game(L)));
    return 1;
}

static int get_rate(lua_State *L)
{
    double rate = gait_game_rate(gait_lua_check_game(L));
    if (rate == floor(rate)) {
        lua_pushinteger(L, (lua_Integer)rate);
    } else {
        lua_pushnumber(L, rate);
    }
    return 1;
}

static int get_error(lua_State *L)
{
    const gait_problem *problem = gait_game_problem(gait_lua_check_game(L));
    lua_pushstring(L, problem ? problem->message : NULL);
    return 1;
}

static int get_problem(lua_State *L)
{
    const gait_problem *problem = gait_game_problem(gait_lua_check_game(L));
    if (!problem) {
        lua_pushnil(L);
        return 1;
    }
    lua_newtable(L);
    gait_lua_put_string(L, "file", problem->file);
    lua_pushinteger(L, problem->line);
    lua_setfield(L, -2, "line");
    gait_lua_put_string(L, "source_line", problem->source_line);
    gait_lua_put_string(L, "cause", problem->cause);
    gait_lua_put_boolean(L, "pauses", gait_game_is_stopped(gait_lua_check_game(L)));
    return 1;
}

/* Adds the watches of one of the game's states to the table on top. */
static void add_watches(lua_State *L, lua_State *from)
{
    if (!gait_watches_push(from)) return;
    gait_error error;
    bool copied = gait_lua_copy(from, lua_gettop(from), L, 0, &error);
    lua_pop(from, 1);
    if (!copied) gait_lua_error(L, "%s", error.message);
    for (lua_pushnil(L); lua_next(L, -2);) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, -5);
    }
    lua_pop(L, 1);
}

static int get_watches(lua_State *L)
{
    const gait_game *game = gait_lua_check_game(L);
    lua_newtable(L);
    add_watches(L, gait_sim_lua(gait_game_sim(game)));
    add_watches(L, gait_viewer_lua(gait_game_viewer(game)));
    return 1;
}

static int get_log(lua_State *L)
{
    const gait_outputs *outputs = gait_game_outputs(gait_lua_check_game(L));
    uint64_t count = outputs->log_count;
    lua_newtable(L);
    for (uint64_t i = count > GAIT_LOG_LINES ? count - GAIT_LOG_LINES : 0; i < count; i++) {
        lua_pushstring(L, gait_outputs_log_line(outputs, i)->text);
        gait_lua_append(L);
    }
    return 1;
}

static int get_sounds(lua_State *L)
{
    const gait_outputs *outputs = gait_game_outputs(gait_lua_check_game(L));
    lua_newtable(L);
    for (uint64_t i = outputs->sounds_taken; i < outputs->sounds_asked; i++) {
        const gait_sound_request *sound = &outputs->sounds[i % GAIT_MAX_SOUNDS];
        lua_newtable(L);
        gait_lua_put_string(L, "name", sound->name);
        if (sound->placed) gait_lua_put_vec3(L, "position", sound->position);
        gait_lua_put_number(L, "volume", sound->volume);
        gait_lua_put_number(L, "pitch", sound->pitch);
        gait_lua_append(L);
    }
    return 1;
}

static int get_gizmos(lua_State *L)
{
    static const char *const KINDS[] = {"line", "ray", "sphere", "box", "capsule", "text"};
    const gait_outputs *outputs = gait_game_outputs(gait_lua_check_game(L));
    lua_newtable(L);
    for (size_t i = 0; i < outputs->gizmos.count; i++) {
        const gait_gizmo *gizmo = &outputs->gizmos.items[i];
        lua_newtable(L);
        gait_lua_put_string(L, "kind", KINDS[gizmo->kind]);
        gait_lua_put_vec3(L, "a", gizmo->a);
        gait_lua_put_vec3(L, "b", gizmo->b);
        gait_lua_put_number(L, "radius", gizmo->radius);
        gait_lua_put_string(L, "text", gizmo->text);
        gait_lua_put_boolean(L, "always", gizmo->always);
        gait_lua_push_color(L, gizmo->color);
        lua_setfield(L, -2, "color");
        gait_lua_append(L);
    }
    return 1;
}

static int push_script(lua_State *L, gait_role role)
{
    gait_role_info info = gait_game_script(gait_lua_check_game(L), role);
    lua_newtable(L);
    gait_lua_put_string(L, "name", info.name);
    gait_lua_put_string(L, "title", info.title);
    gait_lua_put_string(L, "about", info.about);
    gait_lua_put_string(L, "path", info.path);
    return 1;
}

static int get_style(lua_State *L)
{
    return push_script(L, GAIT_ROLE_STYLE);
}

static int get_camera(lua_State *L)
{
    return push_script(L, GAIT_ROLE_CAMERA);
}

static int get_level(lua_State *L)
{
    return push_script(L, GAIT_ROLE_LEVEL);
}

static int get_actions(lua_State *L)
{
    gait_action actions[GAIT_MAX_ACTIONS];
    gait_game *game = gait_lua_check_game(L);
    size_t count = gait_game_actions(game, actions);
    gait_actions used = gait_game_actions_used(game);
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        lua_newtable(L);
        gait_lua_put_string(L, "name", actions[i].name);
        gait_lua_put_string(L, "key", actions[i].key);
        lua_pushboolean(L, (used & gait_action_bit(actions[i].number)) != 0);
        lua_setfield(L, -2, "used");
        gait_lua_append(L);
    }
    return 1;
}

static int get_capsule(lua_State *L)
{
    const gait_style *style = gait_game_player(gait_lua_check_game(L))->style;
    lua_newtable(L);
    if (!style) return 1;
    gait_lua_put_number(L, "radius", style->capsule.radius);
    gait_lua_put_number(L, "height", style->capsule.height);
    gait_lua_put_number(L, "step", style->capsule.step);
    gait_lua_put_number(L, "slope", style->capsule.slope);
    gait_lua_put_number(L, "skin", style->capsule.skin);
    lua_pushstring(L, gait_character_shape_names[style->capsule.shape]);
    lua_setfield(L, -2, "shape");
    return 1;
}

static const gait_lua_field FIELDS[] = {
    {"player", get_player, NULL},   {"world", get_world, NULL},     {"view", get_view, NULL},
    {"ticks", get_ticks, NULL},     {"time", get_time, NULL},       {"rate", get_rate, NULL},
    {"error", get_error, NULL},     {"problem", get_problem, NULL}, {"watches", get_watches, NULL},
    {"log", get_log, NULL},         {"sounds", get_sounds, NULL},   {"gizmos", get_gizmos, NULL},
    {"style", get_style, NULL},     {"camera", get_camera, NULL},   {"level", get_level, NULL},
    {"actions", get_actions, NULL}, {"capsule", get_capsule, NULL}, {NULL, NULL, NULL},
};

const gait_lua_members gait_lua_game_fields = {.fields = FIELDS};
