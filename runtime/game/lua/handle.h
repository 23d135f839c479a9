/* A game in a trusted state. */
#ifndef GAIT_GAME_LUA_HANDLE_H
#define GAIT_GAME_LUA_HANDLE_H

#include "game/replay/replay.h"
#include "sim/lua/fields.h"

typedef struct {
    gait_game *game; /* NULL once it is closed */
    gait_replay *replay;
    gait_lua_world *world;
    gait_lua_view *view;
} gait_lua_game;

/* Its user values. */
enum { GAIT_GAME_WORLD = 1, GAIT_GAME_VIEW, GAIT_GAME_USER_VALUES = GAIT_GAME_VIEW };

/* The base of gait.Game. It has no members: it is what checks look for. */
extern const gait_lua_type gait_lua_game_handle_type;

/* The game at index 1. Raises if it is closed. */
gait_game *gait_lua_check_game(lua_State *L);

/* A tick that the game's history reaches. */
uint64_t gait_lua_check_tick(lua_State *L, int index, const char *name, gait_game *game);

/* Pushes true, or false and any `message`. Returns how many values that is. */
int gait_lua_push_outcome(lua_State *L, bool ok, const char *message);

#endif
