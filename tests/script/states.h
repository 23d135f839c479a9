/* Lua states for tests, and running text in them. */
#ifndef GAIT_TESTS_SCRIPT_STATES_H
#define GAIT_TESTS_SCRIPT_STATES_H

#include "script/script.h"

/* `arena` may be NULL. */
lua_State *open_state(gait_script_kind kind, gait_arena *arena);
void close_state(lua_State *L);

/* Runs `code` as the file test.lua, and pushes its result. */
bool try_code(lua_State *L, const char *code, gait_error *error);

/* The same, failing the test on an error. */
void run_code(lua_State *L, const char *code);

/* Pops a value and gives it to the function that `code` returns, failing the test on an error. */
void check_top(lua_State *L, const char *code);

#endif
