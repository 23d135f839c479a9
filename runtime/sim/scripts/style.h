/* Loading styles into the simulation, and reading the tables that scripts return. */
#ifndef GAIT_SIM_SCRIPTS_STYLE_H
#define GAIT_SIM_SCRIPTS_STYLE_H

#include "game/state.h"

/* These three raise. */
gait_style *gait_style_load(gait_game *game, lua_State *L, const char *path, bool shared);
void gait_style_reload(gait_game *game, lua_State *L, gait_style *style);
gait_style *gait_style_shared(gait_game *game, lua_State *L, const char *path); /* for actors */

void gait_style_free(gait_game *game, lua_State *L, gait_style *style); /* accepts NULL */

/* Gives the player's style the simulation's tuned values. */
void gait_style_tune(gait_game *game, lua_State *L, const gait_style *style);

/* Pushes the style's function of that name and returns true, or pushes nothing. */
bool gait_style_function(lua_State *L, const gait_style *style, const char *name);

/* Runs the file and pushes what it returns. Raises. */
void gait_run_script_file(gait_game *game, lua_State *L, const char *path, gait_loading how);

/* The rest are for a `read` of gait_read_script_table, with the table at index 1. */

/* Checks that it is a table with the function `needed`, and logs fields that look like slips. */
void gait_table_check(gait_game *game, lua_State *L, const char *kind, const char *needed,
                      const char *const *fields);

bool gait_table_has_function(lua_State *L, const char *field);

/* Replaces `*string` with a copy of the field, or with NULL if there is none. */
void gait_table_string(lua_State *L, const char *field, const gait_allocator *allocator,
                       char **string);

/* A reference to its `params`, or LUA_NOREF. */
int gait_table_params(lua_State *L);

#endif
