/* Running the file of a style, a camera or a level, and reading the table that it returns. All of
 * these raise. */
#ifndef GAIT_SIM_SCRIPTS_DEFINITION_H
#define GAIT_SIM_SCRIPTS_DEFINITION_H

#include "sim/scripts/context.h"

/* Pushes what the file returns. The result changes with its path, its text or a module's. */
uint64_t gait_definition_run(lua_State *L, const char *path, gait_loading how);

/* The same for a style, which is also given its moves. Then it pushes the style's `require`. */
uint64_t gait_definition_run_style(lua_State *L, const char *path, gait_loading how);

/* Pushes a camera, which has been given its parts. */
void gait_definition_run_camera(lua_State *L, const char *path);

/* Runs `read` on the table at the top of the stack, which `script` returned. An error is placed at
 * the line that mentions the `field` that it names. */
void gait_definition_read(lua_State *L, const char *script, void (*read)(lua_State *L, void *user),
                          void *user);

/* The rest are for such a `read`, which has the table at index 1. */

/* Checks that it is a table with the function `needed`, and logs fields that look like slips. */
void gait_definition_check(lua_State *L, const char *kind, const char *needed,
                           const char *const *fields);

bool gait_definition_has_function(lua_State *L, const char *field);

/* Replaces `*string` with a copy of the field, or with NULL if there is none. */
void gait_definition_string(lua_State *L, const char *field, const gait_allocator *allocator,
                            char **string);

/* A reference to its `params`, or LUA_NOREF. */
int gait_definition_params(lua_State *L);

/* Reads `actions`, and returns them with the built-in ones. `keys` gets a reference for the next.
 */
gait_actions gait_definition_actions(lua_State *L, gait_action_names *names, int *keys);

/* The key that was given for an action, or NULL. It lasts as long as the reference. */
const char *gait_definition_key(lua_State *L, int keys, int action);

#endif
