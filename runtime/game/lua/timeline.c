/* A game's past and its recordings, for a trusted script. */
#include "game/lua/handle.h"
#include <inttypes.h>

/* game:hash() -> string */
static int l_hash(lua_State *L)
{
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, gait_game_hash(gait_api_check_game(L)));
    lua_pushstring(L, digits);
    return 1;
}

/* A number of ticks to go back from `now`. */
static uint64_t check_ticks_back(lua_State *L, const gait_game *game, uint64_t now)
{
    uint64_t ticks = (uint64_t)gait_lua_check_integer(L, 2, "ticks", 0, LUA_MAXINTEGER);
    uint64_t reach = now - gait_game_timeline(game).first;
    if (ticks > reach) {
        gait_lua_error(L, "`ticks` is %" PRIu64 ", but history reaches back only %" PRIu64, ticks,
                       reach);
    }
    return ticks;
}

static uint64_t check_tick(lua_State *L, int index, const char *name, const gait_game *game)
{
    gait_timeline timeline = gait_game_timeline(game);
    return (uint64_t)gait_lua_check_integer(L, index, name, (lua_Integer)timeline.first,
                                            (lua_Integer)timeline.last);
}

/* game:rewind(ticks) */
static int l_rewind(lua_State *L)
{
    gait_game *game = gait_api_check_game(L);
    gait_error error;
    if (!gait_game_rewind(game, check_ticks_back(L, game, gait_game_ticks(game)), &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    lua_pushboolean(L, true);
    return 1;
}

/* game:resimulate(ticks) -> true | false, message */
static int l_resimulate(lua_State *L)
{
    gait_game *game = gait_api_check_game(L);
    uint64_t now = game->history.interrupted ? game->history.interrupted : gait_game_ticks(game);
    uint64_t from = now - check_ticks_back(L, game, now);
    gait_game_reload(game, NULL);
    gait_error error;
    bool well = gait_game_resimulate(game, from, now, &error);
    if (!well && error.status == GAIT_ERROR_ARGUMENT) gait_lua_error(L, "%s", error.message);
    lua_pushboolean(L, well);
    if (!well) lua_pushstring(L, error.message);
    return well ? 1 : 2;
}

/* game:seek(tick) */
static int l_seek(lua_State *L)
{
    gait_game *game = gait_api_check_game(L);
    gait_game_seek(game, check_tick(L, 2, "tick", game));
    return 0;
}

/* game:trail([first [, last]]) -> { sample... } */
static int l_trail(lua_State *L)
{
    const gait_game *game = gait_api_check_game(L);
    gait_timeline timeline = gait_game_timeline(game);
    uint64_t first = lua_isnoneornil(L, 2) ? timeline.first : check_tick(L, 2, "first", game);
    uint64_t last = lua_isnoneornil(L, 3) ? timeline.last : check_tick(L, 3, "last", game);
    lua_newtable(L);
    for (uint64_t tick = first; tick <= last && gait_game_sample(game, tick); tick++) {
        gait_sample sample = *gait_game_sample(game, tick);
        lua_newtable(L);
        lua_pushinteger(L, (lua_Integer)tick);
        lua_setfield(L, -2, "tick");
        gait_api_put_number(L, "time", sample.time);
        gait_api_put_vec3(L, "position", sample.position);
        gait_api_put_vec3(L, "velocity", sample.velocity);
        gait_api_put_number(L, "yaw", sample.yaw);
        gait_api_put_boolean(L, "grounded", sample.grounded);
        gait_api_put_boolean(L, "took_off", sample.took_off);
        gait_api_put_boolean(L, "landed", sample.landed);
        gait_api_put_boolean(L, "teleported", sample.teleported);
        gait_api_append(L);
    }
    return 1;
}

static int get_history(lua_State *L)
{
    gait_timeline timeline = gait_game_timeline(gait_api_check_game(L));
    const char *names[] = {"first", "last", "bytes", "state_bytes"};
    const uint64_t values[] = {timeline.first, timeline.last, timeline.bytes, timeline.state_bytes};
    lua_newtable(L);
    for (size_t i = 0; i < GAIT_COUNT(names); i++) {
        lua_pushinteger(L, (lua_Integer)values[i]);
        lua_setfield(L, -2, names[i]);
    }
    return 1;
}

static int write_recording(lua_State *L, bool (*write)(gait_game *, const char *, gait_error *))
{
    gait_game *game = gait_api_check_game(L);
    gait_error error;
    if (!write(game, gait_lua_check_string(L, 2, "path"), &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    lua_pushboolean(L, true);
    return 1;
}

/* game:save(path) */
static int l_save(lua_State *L)
{
    return write_recording(L, gait_game_save);
}

/* game:record(path) */
static int l_record(lua_State *L)
{
    return write_recording(L, gait_game_record);
}

/* game:stop_recording() */
static int l_stop_recording(lua_State *L)
{
    gait_error error;
    if (!gait_game_stop_recording(gait_api_check_game(L), &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    return 0;
}

static const luaL_Reg METHODS[] = {
    {"hash", l_hash},
    {"rewind", l_rewind},
    {"resimulate", l_resimulate},
    {"seek", l_seek},
    {"trail", l_trail},
    {"save", l_save},
    {"record", l_record},
    {"stop_recording", l_stop_recording},
    {NULL, NULL},
};

const gait_lua_type gait_lua_game_timeline_type = {
    .name = "game",
    .class_name = "gait.Game",
    .base = &gait_lua_game_tuning_type,
    .fields = (const gait_lua_field[]){{"history", get_history, NULL}, {NULL, NULL, NULL}},
    .methods = METHODS};
