/* Checking what a script passes to a binding. Each function reads the value at `index`, which
 * messages call `name`. Raising skips the rest of the binding, so check everything before changing
 * anything. */
#ifndef GAIT_SCRIPT_BINDING_ARGS_H
#define GAIT_SCRIPT_BINDING_ARGS_H

#include "script/binding/raise.h"
#include <math.h>

/* No number or coordinate given to a binding may be larger, so that squares fit in a float. */
#define GAIT_LUA_NUMBER_LIMIT 1e12

_Noreturn void gait_lua_refuse_number(lua_State *L, const char *name, double value);

/* Raises unless `value` is within GAIT_LUA_NUMBER_LIMIT. */
static inline void gait_lua_check_magnitude(lua_State *L, const char *name, double value)
{
    if (!(fabs(value) <= GAIT_LUA_NUMBER_LIMIT)) gait_lua_refuse_number(L, name, value);
}

/* Numbers are finite, and strings are never taken for them. A size is not negative. */
static inline double gait_lua_check_number(lua_State *L, int index, const char *name)
{
    if (lua_type(L, index) != LUA_TNUMBER) gait_lua_type_error(L, index, name, "a number");
    double value = lua_tonumber(L, index);
    gait_lua_check_magnitude(L, name, value);
    return value;
}

static inline double gait_lua_check_size(lua_State *L, int index, const char *name)
{
    double value = gait_lua_check_number(L, index, name);
    if (value < 0.0) gait_lua_error(L, "`%s` must not be negative, but is %g", name, value);
    return value;
}

double gait_lua_check_positive(lua_State *L, int index, const char *name);
double gait_lua_check_range(lua_State *L, int index, const char *name, double low, double high);
lua_Integer gait_lua_check_integer(lua_State *L, int index, const char *name, lua_Integer low,
                                   lua_Integer high);

static inline bool gait_lua_check_boolean(lua_State *L, int index, const char *name)
{
    if (!lua_isboolean(L, index)) gait_lua_type_error(L, index, name, "true or false");
    return lua_toboolean(L, index);
}

/* Has no zero byte. Lives as long as the Lua value. */
const char *gait_lua_check_string(lua_State *L, int index, const char *name);

/* The position of `word` among `names`, which end in NULL or are NULL; or -1. */
int gait_name_position(const char *word, const char *const *names);

/* The position of the string among `choices`, which end in NULL. */
int gait_lua_check_choice(lua_State *L, int index, const char *name, const char *const *choices);

void gait_lua_check_table(lua_State *L, int index, const char *name);
void gait_lua_check_function(lua_State *L, int index, const char *name);

/* gait_lua_test, but it raises. `name` is the argument's; for "self", it suggests a colon. */
static inline void *gait_lua_check(lua_State *L, int index, const char *name,
                                   const gait_lua_type *type)
{
    void *object = gait_lua_test(L, index, type);
    if (!object) gait_lua_refuse_object(L, index, name, type);
    return object;
}

/* Reads a table of three numbers, or up to `most`, given in order or by their `parts`' names. */
void gait_lua_read_parts(lua_State *L, int index, const char *name, const char *expected,
                         const char *const *parts, int most, double *values);

#endif
