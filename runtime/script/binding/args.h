/* Checking what a script passes to a binding. A mistake raises an error such as
 *     walk.lua:12: world:raycast: `origin` must be a vec3 or {x, y, z}, not a string
 * Raising skips the rest of the binding, so check everything before changing anything.
 *
 * check_ reads the value at `index`, which messages call `name`. opt_ gives `fallback` for nil.
 * option_ does the same for the field `name` of the table at `table`, which may itself be nil. */
#ifndef GAIT_SCRIPT_BINDING_ARGS_H
#define GAIT_SCRIPT_BINDING_ARGS_H

#include "base/math/quat.h"
#include "script/binding/type.h"

/* No number or coordinate given to a binding may be larger, so that squares fit in a float. */
#define GAIT_LUA_NUMBER_LIMIT 1e12

/* Raises "file:line: function: " and the rest, formatted as by printf. */
_Noreturn void gait_lua_error(lua_State *L, const char *format, ...) GAIT_PRINTF(2, 3);

/* Raises "`name` must be `expected`, not" what is at `index`. */
_Noreturn void gait_lua_type_error(lua_State *L, int index, const char *name, const char *expected);

/* Raises "unknown `what` `word`: did you mean ...?". `names` ends in NULL. */
_Noreturn void gait_lua_unknown(lua_State *L, const char *what, const char *word,
                                const char *const *names);

/* Numbers are finite, and strings are never taken for them. A size is not negative. */
double gait_lua_check_number(lua_State *L, int index, const char *name);
double gait_lua_check_size(lua_State *L, int index, const char *name);
double gait_lua_check_positive(lua_State *L, int index, const char *name);
double gait_lua_check_range(lua_State *L, int index, const char *name, double low, double high);
lua_Integer gait_lua_check_integer(lua_State *L, int index, const char *name, lua_Integer low,
                                   lua_Integer high);
bool gait_lua_check_boolean(lua_State *L, int index, const char *name);

/* Has no zero byte. Lives as long as the Lua value. */
const char *gait_lua_check_string(lua_State *L, int index, const char *name);

/* The position of the string among `choices`, which end in NULL. */
int gait_lua_check_choice(lua_State *L, int index, const char *name, const char *const *choices);

void gait_lua_check_table(lua_State *L, int index, const char *name);
void gait_lua_check_function(lua_State *L, int index, const char *name);

/* A vec3, {1, 2, 3} or {x = 1, y = 2, z = 3}. */
gait_vec3 gait_lua_check_vec3(lua_State *L, int index, const char *name);

/* The same, scaled to unit length. One of no length is an error. */
gait_vec3 gait_lua_check_direction(lua_State *L, int index, const char *name);

/* A quat or {pitch, yaw, roll}. */
gait_quat gait_lua_check_rotation(lua_State *L, int index, const char *name);

/* sRGB, each from 0 to 1. */
typedef struct {
    float r, g, b, a;
} gait_lua_color;

/* {r, g, b [, a]}, a vec3, "#rrggbb" or "#rrggbbaa". */
gait_lua_color gait_lua_check_color(lua_State *L, int index, const char *name);

double gait_lua_opt_number(lua_State *L, int index, const char *name, double fallback);
double gait_lua_opt_size(lua_State *L, int index, const char *name, double fallback);
bool gait_lua_opt_boolean(lua_State *L, int index, const char *name, bool fallback);
const char *gait_lua_opt_string(lua_State *L, int index, const char *name, const char *fallback);
gait_vec3 gait_lua_opt_vec3(lua_State *L, int index, const char *name, gait_vec3 fallback);
gait_quat gait_lua_opt_rotation(lua_State *L, int index, const char *name, gait_quat fallback);
gait_lua_color gait_lua_opt_color(lua_State *L, int index, const char *name,
                                  gait_lua_color fallback);

/* Checks that the value is nil, or a table whose keys are all among `fields` or `more`. Both end in
 * NULL, and `more` may be NULL. Returns whether there is a table. */
bool gait_lua_check_options(lua_State *L, int index, const char *name, const char *const *fields,
                            const char *const *more);

/* Pushes the field and returns true, or pushes nothing if it is nil. Runs no script code. */
bool gait_lua_option(lua_State *L, int table, const char *name);

/* Pushes the field, nil or not, and returns its index; for one that is required:
 *     radius = gait_lua_check_size(L, gait_lua_push_option(L, 2, "radius"), "radius"); */
int gait_lua_push_option(lua_State *L, int table, const char *name);

double gait_lua_option_number(lua_State *L, int table, const char *name, double fallback);
double gait_lua_option_size(lua_State *L, int table, const char *name, double fallback);
bool gait_lua_option_boolean(lua_State *L, int table, const char *name, bool fallback);
const char *gait_lua_option_string(lua_State *L, int table, const char *name, const char *fallback);
gait_vec3 gait_lua_option_vec3(lua_State *L, int table, const char *name, gait_vec3 fallback);
gait_quat gait_lua_option_rotation(lua_State *L, int table, const char *name, gait_quat fallback);
gait_lua_color gait_lua_option_color(lua_State *L, int table, const char *name,
                                     gait_lua_color fallback);

/* Every state has these two types. Their objects are a gait_vec3 and a gait_quat. */
extern const gait_lua_type gait_lua_vec3_type, gait_lua_quat_type;

void gait_lua_push_vec3(lua_State *L, gait_vec3 v);
void gait_lua_push_quat(lua_State *L, gait_quat q);

/* luaL_tolstring, but the same on every run. `size` may be NULL. */
const char *gait_lua_push_text(lua_State *L, int index, size_t *size);

/* As {r, g, b, a}. */
void gait_lua_push_color(lua_State *L, gait_lua_color color);

#endif
