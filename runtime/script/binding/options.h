/* Arguments and table fields that may be left out. opt_ gives `fallback` for nil. option_ does the
 * same for the field `name` of the table at `table`, which may itself be nil. */
#ifndef GAIT_SCRIPT_BINDING_OPTIONS_H
#define GAIT_SCRIPT_BINDING_OPTIONS_H

#include <lua.h>
#include <stdbool.h>

double gait_lua_opt_number(lua_State *L, int index, const char *name, double fallback);
double gait_lua_opt_size(lua_State *L, int index, const char *name, double fallback);
bool gait_lua_opt_boolean(lua_State *L, int index, const char *name, bool fallback);
const char *gait_lua_opt_string(lua_State *L, int index, const char *name, const char *fallback);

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
double gait_lua_option_range(lua_State *L, int table, const char *name, double low, double high,
                             double fallback);

/* Defines gait_lua_opt_KIND and gait_lua_option_KIND from gait_lua_check_KIND. */
#define GAIT_DEFINE_OPTIONAL(type, kind)                                                     \
    type gait_lua_opt_##kind(lua_State *L, int index, const char *name, type fallback)       \
    {                                                                                        \
        return lua_isnoneornil(L, index) ? fallback : gait_lua_check_##kind(L, index, name); \
    }                                                                                        \
    type gait_lua_option_##kind(lua_State *L, int table, const char *name, type fallback)    \
    {                                                                                        \
        int index = gait_lua_push_option(L, table, name);                                    \
        fallback = gait_lua_opt_##kind(L, index, name, fallback);                            \
        lua_pop(L, 1);                                                                       \
        return fallback;                                                                     \
    }

#endif
