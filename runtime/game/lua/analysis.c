#include "game/lua/analysis.h"

#include "game/lua/handle.h"
#include <inttypes.h>

static void put_integer(lua_State *L, const char *name, uint64_t value)
{
    lua_pushinteger(L, (lua_Integer)value);
    lua_setfield(L, -2, name);
}

static const gait_lane_list *read_lanes(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_timeline_run_waiting(gait_game_history(game));
    return gait_game_lanes(game);
}

static void push_spans(lua_State *L, const gait_lane *lane)
{
    lua_newtable(L);
    for (size_t i = 0; i < lane->spans.count; i++) {
        const gait_span *span = &lane->spans.items[i];
        lua_newtable(L);
        put_integer(L, "first", span->ticks.first);
        put_integer(L, "last", span->ticks.last);
        if (span->kind == GAIT_WATCH_TEXT) gait_lua_put_string(L, "value", span->text);
        if (span->kind == GAIT_WATCH_NUMBER) gait_lua_put_number(L, "value", span->number);
        if (span->kind == GAIT_WATCH_BOOLEAN) gait_lua_put_boolean(L, "value", span->number != 0);
        gait_lua_append(L);
    }
}

static void put_lanes(lua_State *L, const char *name, const gait_lane_list *lanes,
                      gait_lane_kind kind)
{
    lua_newtable(L);
    for (size_t i = 0; i < lanes->count; i++) {
        if (lanes->items[i]->kind != kind) continue;
        push_spans(L, lanes->items[i]);
        lua_setfield(L, -2, lanes->items[i]->name);
    }
    lua_setfield(L, -2, name);
}

/* Finalizers wait while this runs: one could close or tick the game whose lists are being read. */
static int without_collector(lua_State *L, lua_CFunction push)
{
    bool was_running = lua_gc(L, LUA_GCISRUNNING) == 1;
    lua_gc(L, LUA_GCSTOP);
    int count = push(L);
    if (was_running) lua_gc(L, LUA_GCRESTART);
    return count;
}

static int push_lanes(lua_State *L)
{
    const gait_lane_list *lanes = read_lanes(L);
    lua_newtable(L);
    push_spans(L, lanes->items[0]);
    lua_setfield(L, -2, "move");
    put_lanes(L, "actions", lanes, GAIT_LANE_ACTION);
    put_lanes(L, "watches", lanes, GAIT_LANE_WATCH);
    return 1;
}

/* game:lanes() -> { move, actions, watches } */
static int l_lanes(lua_State *L)
{
    gait_lua_check_game(L);
    return without_collector(L, push_lanes);
}

static int push_change(lua_State *L, bool forward)
{
    gait_game *game = gait_lua_check_game(L);
    uint64_t tick =
        lua_isnoneornil(L, 2) ? gait_game_ticks(game) : gait_lua_check_tick(L, 2, "tick", game);
    if (!gait_lane_list_step(read_lanes(L), NULL, forward, &tick)) return 0;
    lua_pushinteger(L, (lua_Integer)tick);
    return 1;
}

/* game:next_change([tick]) -> tick | nil */
static int l_next_change(lua_State *L)
{
    if (push_change(L, true) == 0) lua_pushnil(L);
    return 1;
}

/* game:previous_change([tick]) -> tick | nil */
static int l_previous_change(lua_State *L)
{
    if (push_change(L, false) == 0) lua_pushnil(L);
    return 1;
}

/* game:move_press(action, tick, first [, last]) -> true | false, message */
static int l_move_press(lua_State *L)
{
    gait_game *game = gait_lua_check_game(L);
    gait_history *history = gait_game_history(game);
    const char *name = gait_lua_check_string(L, 2, "action");
    uint64_t tick = gait_lua_check_tick(L, 3, "tick", game);
    gait_press_move move = {.action = gait_action_find(gait_sim_actions(gait_game_sim(game)), name),
                            .to.first = gait_lua_check_tick(L, 4, "first", game)};
    const gait_span *press =
        move.action < 0 ? NULL : gait_lane_at(&gait_game_lanes(game)->actions[move.action], tick);
    if (!press) gait_lua_error(L, "`%.64s` is not held at tick %" PRIu64, name, tick);
    move.from = press->ticks;
    move.to.last = lua_isnoneornil(L, 5) ? move.to.first + (move.from.last - move.from.first)
                                         : gait_lua_check_tick(L, 5, "last", game);
    gait_error error;
    if (!gait_press_check(history, move, &error)) gait_lua_error(L, "%s", error.message);
    bool ok = gait_timeline_move_press(history, move, gait_press_move_start(history, move),
                                       UINT64_MAX, &error);
    return gait_lua_push_outcome(L, ok, error.message);
}

static int push_rows(lua_State *L)
{
    const gait_inspector *inspector = gait_game_inspect(gait_lua_check_game(L), true);
    const char *keys[GAIT_TREE_DEPTH];
    lua_newtable(L);
    for (size_t i = 0; i < inspector->rows.count; i++) {
        const gait_state_row *row = &inspector->rows.items[i];
        keys[row->depth] = (row->now ? row->now : row->before)->key;
        lua_newtable(L);
        lua_pushliteral(L, "");
        for (int depth = 0; depth <= row->depth; depth++) {
            lua_pushfstring(L, "%s%s", depth > 0 && *keys[depth] != '[' ? "." : "", keys[depth]);
            lua_concat(L, 2);
        }
        lua_setfield(L, -2, "path");
        gait_lua_put_string(L, "text", row->now ? row->now->text : "nil");
        gait_lua_put_boolean(L, "changed", row->changed);
        if (row->changed) gait_lua_put_string(L, "was", row->before ? row->before->text : "nil");
        gait_lua_append(L);
    }
    return 1;
}

/* game:inspect() -> { row... } */
static int l_inspect(lua_State *L)
{
    gait_lua_check_game(L);
    return without_collector(L, push_rows);
}

static const luaL_Reg METHODS[] = {
    {"lanes", l_lanes},
    {"next_change", l_next_change},
    {"previous_change", l_previous_change},
    {"move_press", l_move_press},
    {"inspect", l_inspect},
    {NULL, NULL},
};

const gait_lua_members gait_lua_analysis_members = {.methods = METHODS};
