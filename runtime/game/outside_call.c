/* A trusted script may change a game through its handles. Each such call is journalled as a method
 * and its arguments, so that rewinding, resimulating and recordings stay right. */
#include "game/history/edit.h"
#include "game/history/history.h"
#include "script/script.h"
#include "sim/actors/actor.h"

enum { MAX_ARGUMENTS = 16 };

/* The registry key of the last call's result. */
static const char RESULT;

static void call_member(lua_State *L, void *user)
{
    const gait_record *record = user;
    gait_error error;
    if (!gait_lua_decode(L, record->data, record->size, 0, &error))
        luaL_error(L, "%s", error.message);
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_getfield(L, 1, "n");
    lua_Integer count = lua_tointeger(L, -1);
    if (count < 1 || count > MAX_ARGUMENTS) luaL_error(L, "a call has too many arguments");
    luaL_checkstack(L, MAX_ARGUMENTS + 2, NULL);
    lua_settop(L, 1);
    for (lua_Integer i = 1; i <= count; i++) lua_rawgeti(L, 1, i);
    luaL_checktype(L, 2, LUA_TUSERDATA);

    if (record->number != 0) {
        lua_settop(L, 4);
        lua_setfield(L, 2, record->name);
        lua_pushnil(L);
    } else {
        lua_getfield(L, 2, record->name);
        lua_insert(L, 2);
        lua_call(L, (int)count, 1);
    }
    lua_rawsetp(L, LUA_REGISTRYINDEX, &RESULT);
    gait_actors_sweep(gait_game_of(L), L);
}

bool gait_edit_apply_call(gait_game *game, const gait_record *record, gait_error *error)
{
    gait_error ignored;
    gait_script_begin(game->sim->script, GAIT_BUDGET_BUILD);
    bool called =
        gait_game_has_begun(game) &&
        gait_script_protect(game->sim->L, call_member, (void *)record, error ? error : &ignored);
    gait_script_end(game->sim->script);
    return called;
}

/* Returns where in the journal the call starts. */
static uint64_t journal_call(gait_game *game, lua_State *L, const char *member, bool is_field)
{
    int count = is_field ? 3 : lua_gettop(L) < MAX_ARGUMENTS ? lua_gettop(L) : MAX_ARGUMENTS;
    if (game->recording) gait_lua_error(L, "a replay cannot be changed");
    lua_createtable(L, count, 1);
    for (int i = 1; i <= count; i++) {
        lua_pushvalue(L, i);
        lua_rawseti(L, -2, i);
    }
    lua_pushinteger(L, count);
    lua_setfield(L, -2, "n");

    gait_text bytes = {0};
    gait_error error;
    bool added = gait_lua_encode(L, lua_gettop(L), GAIT_COPY_STRICT, &bytes, &error);
    lua_pop(L, 1);
    if (added) gait_history_resume(game);
    uint64_t start = gait_journal_end(&game->journal);
    gait_record record = {.kind = GAIT_RECORD_CALL,
                          .name = member,
                          .data = bytes.bytes,
                          .size = bytes.size,
                          .number = is_field};
    added = added && gait_journal_add(&game->journal, &record, &error);
    gait_text_free(&bytes);
    if (!added) gait_lua_error(L, "this cannot be given to a game from outside: %s", error.message);
    game->version++;
    return start;
}

void gait_edit_note_call(gait_game *game, lua_State *L, const char *member, bool is_field)
{
    journal_call(game, L, member, is_field);
    game->history.cursor = gait_journal_end(&game->journal);
}

void gait_edit_forward_call(gait_game *game, lua_State *L, const char *member, bool is_field)
{
    uint64_t start = journal_call(game, L, member, is_field);
    /* The call may add to the journal, which would move the record from under it. */
    gait_text bytes = {0};
    gait_text_add(&bytes, gait_journal_at(&game->journal, start),
                  (size_t)(gait_journal_end(&game->journal) - start));
    gait_record record;
    gait_error error = {GAIT_ERROR_MEMORY, "out of memory"};
    game->edit_loaded = game->sim->view_placed = false;
    bool called = !bytes.failed && gait_record_read(bytes.bytes, bytes.size, &record) &&
                  gait_edit_apply_call(game, &record, &error);
    gait_text_free(&bytes);
    if (!called) {
        gait_history_take_back(game, start);
        luaL_error(L, "%s", error.message);
    }
    gait_edit_commit(game);

    lua_State *home = game->sim->L;
    lua_rawgetp(home, LUA_REGISTRYINDEX, &RESULT);
    bool copied = gait_lua_copy(home, lua_gettop(home), L, 0, &error);
    lua_pop(home, 1);
    if (!copied) gait_lua_error(L, "%s", error.message);
}
