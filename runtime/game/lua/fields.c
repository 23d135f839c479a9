/* What a trusted script can read of a game. Tables are copies. */
#include "game/lua/handle.h"
#include "game/output/emit.h"
#include "script/script.h"

static int get_world(lua_State *L)
{
    gait_api_check_game(L);
    lua_getiuservalue(L, 1, GAIT_GAME_WORLD);
    return 1;
}

static int get_view(lua_State *L)
{
    gait_api_check_game(L);
    lua_getiuservalue(L, 1, GAIT_GAME_VIEW);
    return 1;
}

static int get_player(lua_State *L)
{
    const gait_simulation *sim = gait_api_check_game(L)->sim;
    gait_api_push_collider(L, sim->scene, gait_player(sim)->id);
    return 1;
}

static int get_ticks(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)gait_game_ticks(gait_api_check_game(L)));
    return 1;
}

static int get_time(lua_State *L)
{
    lua_pushnumber(L, gait_game_time(gait_api_check_game(L)));
    return 1;
}

static int get_rate(lua_State *L)
{
    double rate = gait_game_rate(gait_api_check_game(L));
    if (rate == floor(rate)) {
        lua_pushinteger(L, (lua_Integer)rate);
    } else {
        lua_pushnumber(L, rate);
    }
    return 1;
}

static int get_error(lua_State *L)
{
    const gait_problem *problem = gait_game_problem(gait_api_check_game(L));
    lua_pushstring(L, problem ? problem->message : NULL);
    return 1;
}

static int get_problem(lua_State *L)
{
    const gait_problem *problem = gait_game_problem(gait_api_check_game(L));
    if (!problem) {
        lua_pushnil(L);
        return 1;
    }
    lua_newtable(L);
    gait_api_put_string(L, "file", problem->file);
    lua_pushinteger(L, problem->line);
    lua_setfield(L, -2, "line");
    gait_api_put_string(L, "source_line", problem->source_line);
    gait_api_put_string(L, "cause", problem->cause);
    gait_api_put_boolean(L, "pauses", problem->pauses);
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
    const gait_game *game = gait_api_check_game(L);
    lua_newtable(L);
    add_watches(L, game->sim->L);
    add_watches(L, game->frame.L);
    return 1;
}

static int get_log(lua_State *L)
{
    const gait_game *game = gait_api_check_game(L);
    uint64_t count = gait_game_log_count(game);
    lua_newtable(L);
    for (uint64_t i = count > GAIT_LOG_LINES ? count - GAIT_LOG_LINES : 0; i < count; i++) {
        lua_pushstring(L, gait_game_log_line(game, i)->text);
        gait_api_append(L);
    }
    return 1;
}

static int get_sounds(lua_State *L)
{
    const gait_outputs *outputs = &gait_api_check_game(L)->outputs;
    lua_newtable(L);
    for (uint64_t i = outputs->sounds_taken; i < outputs->sounds_asked; i++) {
        const gait_sound_request *sound = &outputs->sounds[i % GAIT_MAX_SOUNDS];
        lua_newtable(L);
        gait_api_put_string(L, "name", sound->name);
        if (sound->placed) gait_api_put_vec3(L, "position", sound->position);
        gait_api_put_number(L, "volume", sound->volume);
        gait_api_put_number(L, "pitch", sound->pitch);
        gait_api_append(L);
    }
    return 1;
}

static int get_gizmos(lua_State *L)
{
    static const char *const KINDS[] = {"line", "ray", "sphere", "box", "capsule", "text"};
    size_t count;
    const gait_gizmo *gizmos = gait_game_gizmos(gait_api_check_game(L), &count);
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        const gait_gizmo *gizmo = &gizmos[i];
        const float *color = gizmo->color;
        lua_newtable(L);
        gait_api_put_string(L, "kind", KINDS[gizmo->kind]);
        gait_api_put_vec3(L, "a", gizmo->a);
        gait_api_put_vec3(L, "b", gizmo->b);
        gait_api_put_number(L, "radius", gizmo->radius);
        gait_api_put_string(L, "text", gizmo->text);
        gait_api_put_boolean(L, "always", gizmo->always);
        gait_lua_push_color(L, (gait_lua_color){color[0], color[1], color[2], color[3]});
        lua_setfield(L, -2, "color");
        gait_api_append(L);
    }
    return 1;
}

static int push_script(lua_State *L, gait_role role)
{
    gait_role_info info = gait_game_script(gait_api_check_game(L), role);
    lua_newtable(L);
    gait_api_put_string(L, "name", info.name);
    gait_api_put_string(L, "title", info.title);
    gait_api_put_string(L, "about", info.about);
    gait_api_put_string(L, "path", info.path);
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
    size_t count = gait_game_actions(gait_api_check_game(L), actions);
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        lua_newtable(L);
        gait_api_put_string(L, "name", actions[i].name);
        gait_api_put_string(L, "key", actions[i].key);
        gait_api_append(L);
    }
    return 1;
}

static int get_capsule(lua_State *L)
{
    const gait_style *style = gait_player(gait_api_check_game(L)->sim)->style;
    lua_newtable(L);
    if (!style) return 1;
    gait_api_put_number(L, "radius", style->capsule.radius);
    gait_api_put_number(L, "height", style->capsule.height);
    gait_api_put_number(L, "step", style->capsule.step);
    gait_api_put_number(L, "slope", style->capsule.slope);
    gait_api_put_number(L, "skin", style->capsule.skin);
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

const gait_lua_type gait_lua_game_fields_type = {
    .name = "game", .class_name = "gait.Game", .fields = FIELDS};
