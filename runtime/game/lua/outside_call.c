#include "game/lua/outside_call.h"

#include "game/history/edit.h"
#include "sim/edit.h"

/* Returns where in the journal the call starts. */
static uint64_t journal_call(gait_history *history, lua_State *L, const char *member, bool is_field)
{
    int count = is_field                                  ? 3
                : lua_gettop(L) < GAIT_MAX_CALL_ARGUMENTS ? lua_gettop(L)
                                                          : GAIT_MAX_CALL_ARGUMENTS;
    gait_error error;
    if (!gait_edit_allowed(history, &error)) gait_lua_error(L, "%s", error.message);
    lua_createtable(L, count, 1);
    for (int i = 1; i <= count; i++) {
        lua_pushvalue(L, i);
        lua_rawseti(L, -2, i);
    }
    lua_pushinteger(L, count);
    lua_setfield(L, -2, "n");

    gait_text bytes = {0};
    bool added = gait_lua_encode(L, lua_gettop(L), GAIT_COPY_STRICT, &bytes, &error);
    lua_pop(L, 1);
    if (added) gait_edit_resume(history);
    uint64_t start = gait_journal_end(&history->run->journal);
    gait_record record = {.kind = GAIT_RECORD_CALL,
                          .name = member,
                          .data = bytes.bytes,
                          .size = bytes.size,
                          .number = is_field};
    added = added && gait_journal_add(&history->run->journal, &record, &error);
    gait_text_free(&bytes);
    if (!added) gait_lua_error(L, "this cannot be given to a game from outside: %s", error.message);
    history->run->state->edited = true;
    return start;
}

static void note_call(void *user, lua_State *L, const char *member, bool is_field)
{
    gait_history *history = user;
    journal_call(history, L, member, is_field);
    history->cursor = gait_journal_end(&history->run->journal);
}

static void forward_call(void *user, lua_State *L, const char *member, bool is_field)
{
    gait_history *history = user;
    gait_run *run = history->run;
    uint64_t start = journal_call(history, L, member, is_field);
    gait_edit_mark(history);

    /* The call may add to the journal, which would move the record from under it. */
    gait_text bytes = {0};
    gait_record record;
    gait_error error;
    bool called =
        gait_journal_copy(&run->journal, start, gait_journal_end(&run->journal), &bytes, &error) &&
        gait_record_read(bytes.bytes, bytes.size, &record) && gait_run_call(run, &record, &error);
    gait_text_free(&bytes);
    if (!called) {
        gait_history_take_back(history, start);
        luaL_error(L, "%s", error.message);
    }
    gait_edit_commit(history);
    gait_sim_push_result(run->sim, L);
}

static void push_state(void *history, lua_State *L, int reference)
{
    gait_lua_push_foreign(L, gait_sim_lua(((gait_history *)history)->run->sim), reference, 0);
}

gait_foreign_hooks gait_outside_hooks(gait_history *history)
{
    return (gait_foreign_hooks){note_call, forward_call, push_state, history};
}
