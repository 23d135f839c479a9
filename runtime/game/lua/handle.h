/* What the files behind api/game.h share. */
#ifndef GAIT_GAME_LUA_HANDLE_H
#define GAIT_GAME_LUA_HANDLE_H

#include "game/lua/game.h"
#include "game/recording/replay.h"
#include "game/state.h"
#include "sim/handles/handles.h"

extern const gait_lua_type gait_lua_game_world_type, gait_lua_player_type, gait_lua_animator_type,
    gait_lua_input_type, gait_lua_view_type, gait_lua_game_type;

/* A game in a trusted state. Its user values are its world and its view. */
typedef struct {
    gait_game *game; /* NULL once it is closed */
    gait_replay *replay;
    gait_lua_world *world;
} gait_lua_game;

enum { GAIT_GAME_WORLD = 1, GAIT_GAME_VIEW, GAIT_GAME_USER_VALUES = GAIT_GAME_VIEW };

/* The game at index 1. Raises if it is closed. */
gait_game *gait_api_check_game(lua_State *L);

/* Pushes this state's handle for the game's world. */
gait_lua_world *gait_api_new_game_world(lua_State *L, gait_game *game);

typedef struct {
    const gait_lua_world *world;
    gait_game *game;
    gait_actor *actor;
} gait_lua_actor;

/* The player or an actor. */
gait_lua_actor gait_api_check_actor(lua_State *L, int index);

/* Call it before changing one. It raises in frame code. For a trusted script it makes the running
 * call in the simulation instead, and returns true. */
bool gait_api_forwarded(lua_State *L, gait_lua_actor self, const char *member, bool is_field);

int gait_api_get_animator(lua_State *L);

gait_script_input *gait_api_new_input(lua_State *L);

/* Reads { move_y = 1, yaw = 90, jump = true }, or nil. What it leaves out is released, but for the
 * yaw and pitch. `frame` is NULL for a tick's; a frame's has the mouse and no other axes. */
void gait_api_read_input(lua_State *L, int index, const gait_game *game, gait_input *input,
                         gait_frame_input *frame);

/* Pushes a view of `*game`, or in a view state, where `game` is NULL, of its own. */
void gait_api_new_view(lua_State *L, gait_game *const *game);

/* The members of gait.Game come from several files, each type based on the one before. */
extern const gait_lua_type gait_lua_game_fields_type, gait_lua_game_tuning_type,
    gait_lua_game_timeline_type;

/* Raises unless each { name = value } in the table at `index` is of its parameter's type. */
void gait_api_check_param_types(lua_State *L, int index, gait_game *game);

void gait_api_open_tasks(lua_State *L);
void gait_api_open_output(lua_State *L);

/* These fill the table on top. */

static inline void gait_api_put_string(lua_State *L, const char *name, const char *value)
{
    lua_pushstring(L, value);
    lua_setfield(L, -2, name);
}

static inline void gait_api_put_number(lua_State *L, const char *name, double value)
{
    lua_pushnumber(L, value);
    lua_setfield(L, -2, name);
}

static inline void gait_api_put_boolean(lua_State *L, const char *name, bool value)
{
    lua_pushboolean(L, value);
    lua_setfield(L, -2, name);
}

static inline void gait_api_put_vec3(lua_State *L, const char *name, gait_vec3 value)
{
    gait_lua_push_vec3(L, value);
    lua_setfield(L, -2, name);
}

/* Pops a value onto the end of the list below it. */
static inline void gait_api_append(lua_State *L)
{
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

#endif
