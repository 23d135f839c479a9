/* A parameter's value. All that depends on its type is in value.c, so a new type goes there and
 * into the panel's fields. */
#ifndef GAIT_SIM_PARAMS_VALUE_H
#define GAIT_SIM_PARAMS_VALUE_H

#include "base/math/curve.h"
#include "script/script.h"
#include "sim/params/number_text.h"

enum { GAIT_PARAM_TEXT_SIZE = 64 };

typedef enum {
    GAIT_PARAM_NUMBER,
    GAIT_PARAM_BOOLEAN,
    GAIT_PARAM_TEXT,
    GAIT_PARAM_CURVE
} gait_param_type;

typedef struct {
    gait_param_type type;
    union {
        double number;
        bool boolean;
        char text[GAIT_PARAM_TEXT_SIZE];
        gait_curve curve;
    };
} gait_param_value;

gait_param_value gait_param_number(double number);
gait_param_value gait_param_boolean(bool boolean);
gait_param_value gait_param_text(const char *text); /* cut to fit */

/* "number", "boolean", "text" or "curve". */
const char *gait_param_type_name(gait_param_type type);

bool gait_param_values_equal(gait_param_value a, gait_param_value b);

/* ---- As text. Messages call the parameter `name`. ---- */

/* Reads a value as a person types it: 6.5, true, speed, {{0, 1}, {1, 5}}. Fails with
 * GAIT_ERROR_ARGUMENT. */
bool gait_param_value_parse(gait_param_type type, const char *name, const char *text,
                            gait_param_value *value, gait_error *error);

/* Adds it as a Lua literal, with any string between two of `quote`. */
void gait_param_value_write(gait_text *text, gait_param_value value, char quote);

/* Adds a Lua string of any length. */
void gait_text_add_quoted(gait_text *text, const char *string, char quote);

/* ---- As bytes, which recordings hold. They do not give the type. ---- */

void gait_param_value_encode(gait_text *bytes, gait_param_value value);

/* Moves `at` past the value. False if there is none of this type. */
bool gait_param_value_decode(gait_param_type type, const char **at, const char *end,
                             gait_param_value *value);

/* ---- In Lua ---- */

/* Pushes a whole number as an integer, as it would be if written in the script. */
void gait_param_value_push(lua_State *L, gait_param_value value);

/* The type of a plain Lua value: a number, a boolean or a string. Raises for any other. */
gait_param_type gait_param_type_check(lua_State *L, int index, const char *name);

/* Raises unless the Lua value is of this type. */
gait_param_value gait_param_value_check(lua_State *L, int index, const char *name,
                                        gait_param_type type);

/* For a Lua value that gait_param_value_push could have made. */
gait_param_value gait_param_value_at(lua_State *L, int index);

#endif
