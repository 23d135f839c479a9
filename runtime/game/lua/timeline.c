#include "game/lua/timeline.h"

#include "game/history/snapshot.h"
#include "game/lua/handle.h"
#include "game/reload.h"
#include "sim/hash.h"
#include <inttypes.h>

/* game:hash() -> string */
static int l_hash(lua_State *L)
{
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64,
             gait_sim_hash(gait_game_sim(gait_lua_check_game(L))));
    lua_pushstring(L, digits);
    return 1;
}

/* A number of ticks to go back from `now`. */
static uint64_t check_ticks_back(lua_State *L, gait_game *game, uint64_t now)
{
    uint64_t ticks = (uint64_t)gait_lua_check_integer(L, 2, "ticks", 0, LUA_MAXINTEGER);
    uint64_t reach = now - gait_timeline_of(gait_game_history(game)).first;
    if (ticks > reach) {
        gait_lua_error(L, "`ticks` is %" PRIu64 ", but history reaches back only %" PRIu64, ticks,
                       reach);
    }
    return ticks;
}

/* game:rewind(ticks) */
static int l_rewind(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_error error;
    if (!gait_timeline_rewind(gait_game_history(game),
                              check_ticks_back(L, game, gait_game_ticks(game)), &error)) {
        gait_lua_error(L, "%s", error.message);
    }
    lua_pushboolean(L, true);
    return 1;
}

/* game:resimulate(ticks) -> true | false, message */
static int l_resimulate(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    uint64_t interrupted = gait_game_history(game)->redo.interrupted;
    uint64_t now = interrupted ? interrupted : gait_game_ticks(game);
    uint64_t from = now - check_ticks_back(L, game, now);
    gait_game_reload(game, NULL);
    gait_error error;
    bool ok = gait_timeline_resimulate(gait_game_history(game), from, now, &error);
    if (!ok && error.status == GAIT_ERROR_ARGUMENT) gait_lua_error(L, "%s", error.message);
    return gait_lua_push_outcome(L, ok, error.message);
}

/* game:seek(tick) */
static int l_seek(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_timeline_seek(gait_game_history(game), gait_lua_check_tick(L, 2, "tick", game));
    return 0;
}

static int free_snapshot(lua_State *L)
{
    gait_game_snapshot **snapshot = gait_lua_check(L, 1, "self", &gait_lua_snapshot_type);
    lua_getiuservalue(L, 1, 1);
    const gait_lua_game *owner = gait_lua_test(L, lua_gettop(L), &gait_lua_game_handle_type);
    gait_game_snapshot_free(owner && owner->game ? gait_game_history(owner->game) : NULL,
                            *snapshot);
    *snapshot = NULL;
    return 0;
}

/* Its user value is its game, so that no later one can be taken for that. */
const gait_lua_type gait_lua_snapshot_type = {
    .name = "snapshot",
    .class_name = "gait.Snapshot",
    .metamethods = (const luaL_Reg[]){{"__gc", free_snapshot}, {NULL, NULL}},
    .user_values = 1,
};

/* game:snapshot() -> snapshot */
static int l_snapshot(lua_State *L)
{
    /* Lua cannot see what a snapshot weighs, and would let dropped ones pile up. A finalizer may
     * close the game, so it is looked up afterwards. */
    lua_gc(L, LUA_GCSTEP, (int)(gait_sim_size(gait_game_sim(gait_lua_check_game(L))) >> 10));
    gait_game_snapshot **snapshot = gait_lua_new(L, &gait_lua_snapshot_type, sizeof(void *));
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    gait_error error;
    *snapshot = gait_game_snapshot_take(gait_game_history(gait_lua_check_game(L)), &error);
    if (!*snapshot) gait_lua_error(L, "%s", error.message);
    return 1;
}

/* game:restore(snapshot) */
static int l_restore(lua_State *L)
{
    gait_history *history = gait_game_history(gait_lua_check_game(L));
    gait_game_snapshot **snapshot = gait_lua_check(L, 2, "snapshot", &gait_lua_snapshot_type);
    lua_getiuservalue(L, 2, 1);
    if (!*snapshot || !lua_rawequal(L, 1, -1)) gait_lua_error(L, "`snapshot` is of another game");
    gait_error error;
    if (!gait_game_snapshot_restore(history, *snapshot, &error))
        gait_lua_error(L, "%s", error.message);
    lua_pushboolean(L, true);
    return 1;
}

/* game:trail([first [, last]]) -> { sample... } */
static int l_trail(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_timeline timeline = gait_timeline_of(gait_game_history(game));
    uint64_t first =
        lua_isnoneornil(L, 2) ? timeline.first : gait_lua_check_tick(L, 2, "first", game);
    uint64_t last = lua_isnoneornil(L, 3) ? timeline.last : gait_lua_check_tick(L, 3, "last", game);
    lua_newtable(L);
    for (uint64_t tick = first;
         tick <= last && gait_trail_sample(&gait_game_history(game)->trail, tick); tick++) {
        gait_sample sample = *gait_trail_sample(&gait_game_history(game)->trail, tick);
        lua_newtable(L);
        lua_pushinteger(L, (lua_Integer)tick);
        lua_setfield(L, -2, "tick");
        gait_lua_put_number(L, "time", sample.time);
        gait_lua_put_vec3(L, "position", sample.position);
        gait_lua_put_vec3(L, "velocity", sample.velocity);
        gait_lua_put_number(L, "yaw", sample.yaw);
        gait_lua_put_boolean(L, "grounded", sample.grounded);
        gait_lua_put_boolean(L, "took_off", sample.took_off);
        gait_lua_put_boolean(L, "landed", sample.landed);
        gait_lua_put_boolean(L, "teleported", sample.teleported);
        gait_lua_append(L);
    }
    return 1;
}

static int get_history(lua_State *L)
{
    gait_timeline timeline = gait_timeline_of(gait_game_history(gait_lua_check_game(L)));
    const char *names[] = {"first", "last", "bytes", "state_bytes"};
    const uint64_t values[] = {timeline.first, timeline.last, timeline.bytes, timeline.state_bytes};
    lua_newtable(L);
    for (size_t i = 0; i < GAIT_COUNT(names); i++) {
        lua_pushinteger(L, (lua_Integer)values[i]);
        lua_setfield(L, -2, names[i]);
    }
    return 1;
}

/* Frees `contents`. */
static int push_written(lua_State *L, bool written, gait_text *contents, const gait_error *error)
{
    char said[4096];
    gait_copy_cut(said, sizeof said, contents->bytes ? contents->bytes : "");
    gait_text_free(contents);
    if (!written) gait_lua_error(L, "%s", error->message);
    lua_pushboolean(L, true);
    if (*said) lua_pushstring(L, said);
    return *said ? 2 : 1;
}

/* game:save(path [, first [, last]]) -> true, contents */
static int l_save(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    const char *path = gait_lua_check_string(L, 2, "path");
    gait_timeline_run_waiting(gait_game_history(game));
    lua_Integer end = (lua_Integer)gait_game_history(game)->last_tick;
    gait_stretch stretch = GAIT_WHOLE_RUN;
    if (!lua_isnoneornil(L, 3))
        stretch.first = (uint64_t)gait_lua_check_integer(L, 3, "first", 0, end);
    if (!lua_isnoneornil(L, 4))
        stretch.last =
            (uint64_t)gait_lua_check_integer(L, 4, "last", (lua_Integer)stretch.first + 1, end);
    gait_text contents = {0};
    gait_error error;
    bool saved = gait_recorder_save(gait_game_recorder(game), path, stretch, &contents, &error);
    return push_written(L, saved, &contents, &error);
}

/* game:record(path) */
static int l_record(lua_State *L)
{
    gait_recorder *recorder = gait_game_recorder(gait_lua_check_game(L));
    const char *path = gait_lua_check_string(L, 2, "path");
    gait_error error;
    return push_written(L, gait_recorder_start(recorder, path, &error), &(gait_text){0}, &error);
}

/* game:stop_recording() -> true, contents */
static int l_stop_recording(lua_State *L)
{
    gait_recorder *recorder = gait_game_recorder(gait_lua_check_game(L));
    gait_timeline_run_waiting(gait_game_history(gait_lua_check_game(L)));
    gait_text contents = {0};
    gait_error error;
    return push_written(L, gait_recorder_stop(recorder, &contents, &error), &contents, &error);
}

static const luaL_Reg METHODS[] = {
    {"hash", l_hash},
    {"rewind", l_rewind},
    {"resimulate", l_resimulate},
    {"seek", l_seek},
    {"snapshot", l_snapshot},
    {"restore", l_restore},
    {"trail", l_trail},
    {"save", l_save},
    {"record", l_record},
    {"stop_recording", l_stop_recording},
    {NULL, NULL},
};

static const gait_lua_field FIELDS[] = {{"history", get_history, NULL}, {NULL, NULL, NULL}};

const gait_lua_members gait_lua_timeline_members = {FIELDS, METHODS};
