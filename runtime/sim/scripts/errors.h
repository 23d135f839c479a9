/* Raising an error at the line that its reader can mend, when no line of a script is running. */
#ifndef GAIT_SIM_SCRIPTS_ERRORS_H
#define GAIT_SIM_SCRIPTS_ERRORS_H

#include "script/script.h"

/* Raises a message that already says where it is from. */
_Noreturn void gait_raise(lua_State *L, const gait_error *error);

/* A failure of the world's step is placed at the line that last made something that moves. */
void gait_note_moving_collider(lua_State *L);
_Noreturn void gait_raise_from_step(lua_State *L, const gait_error *error);

/* Fills `error` with `cause`, at the line of `script` that mentions the `field` that it names. */
void gait_place_in_source(const gait_source_provider *sources, const char *script,
                          const char *cause, gait_error *error);

/* The same, in one of the script's modules unless `module` is NULL. */
void gait_place_in_module(const gait_source_provider *sources, const char *script,
                          const char *module, const char *cause, gait_error *error);

/* The line after this one, or the end of the text. */
const char *gait_next_line(const char *line);

#endif
