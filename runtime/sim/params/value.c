#include "sim/params/value.h"

#include "base/memory/bytes.h"
#include "base/text/scan.h"
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

gait_param_value gait_param_number(double number)
{
    return (gait_param_value){GAIT_PARAM_NUMBER, .number = number};
}

gait_param_value gait_param_boolean(bool boolean)
{
    return (gait_param_value){GAIT_PARAM_BOOLEAN, .boolean = boolean};
}

gait_param_value gait_param_text(const char *text)
{
    gait_param_value value = {GAIT_PARAM_TEXT, .text = ""};
    gait_copy_cut(value.text, sizeof value.text, text);
    return value;
}

const char *gait_param_type_name(gait_param_type type)
{
    static const char *const NAMES[] = {"number", "boolean", "text"};
    return NAMES[type];
}

bool gait_param_values_equal(gait_param_value a, gait_param_value b)
{
    if (a.type != b.type) return false;
    switch (a.type) {
    case GAIT_PARAM_NUMBER: return a.number == b.number;
    case GAIT_PARAM_BOOLEAN: return a.boolean == b.boolean;
    case GAIT_PARAM_TEXT: return strcmp(a.text, b.text) == 0;
    }
    return false;
}

bool gait_number_parse(const char *text, double *number)
{
    char local[GAIT_PARAM_TEXT_SIZE], *end;
    size_t length = strlen(text);
    if (length == 0 || length >= sizeof local || strchr(text, ',')) return false;
    memcpy(local, text, length + 1);
    char *point = strchr(local, '.');
    if (point) *point = localeconv()->decimal_point[0];
    *number = strtod(local, &end);
    return *end == '\0' && isfinite(*number);
}

bool gait_param_value_parse(gait_param_type type, const char *name, const char *text,
                            gait_param_value *value, gait_error *error)
{
    switch (type) {
    case GAIT_PARAM_NUMBER:
        *value = gait_param_number(0.0);
        return gait_number_parse(text, &value->number) ||
               gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "`%s` must be a number such as 1.5, not \"%s\"", name, text);
    case GAIT_PARAM_BOOLEAN:
        *value = gait_param_boolean(gait_same_word(text, "true"));
        return value->boolean || gait_same_word(text, "false") ||
               gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be true or false", name);
    case GAIT_PARAM_TEXT:
        *value = gait_param_text(text);
        return strlen(text) < sizeof value->text ||
               gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be at most %d bytes long", name,
                         GAIT_PARAM_TEXT_SIZE - 1);
    }
    return false;
}

/* With the fewest digits that read back as the same number. */
static void write_number(gait_text *text, double number)
{
    char digits[40];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number) break;
    }
    char *point = strchr(digits, localeconv()->decimal_point[0]);
    if (point) *point = '.';
    gait_text_format(text, "%s", digits);
}

void gait_text_add_quoted(gait_text *text, const char *string, char quote)
{
    gait_text_add(text, &quote, 1);
    for (const char *at = string; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte < ' ' || byte == 127) {
            gait_text_format(text, "\\%03d", byte);
        } else {
            gait_text_format(text, *at == quote || *at == '\\' ? "\\%c" : "%c", *at);
        }
    }
    gait_text_add(text, &quote, 1);
}

void gait_param_value_write(gait_text *text, gait_param_value value, char quote)
{
    switch (value.type) {
    case GAIT_PARAM_NUMBER: write_number(text, value.number); break;
    case GAIT_PARAM_BOOLEAN: gait_text_format(text, "%s", value.boolean ? "true" : "false"); break;
    case GAIT_PARAM_TEXT: gait_text_add_quoted(text, value.text, quote); break;
    }
}

/* The bytes are a double and then a string. A value uses one of the two, and the other is zero. */
void gait_param_value_encode(gait_text *bytes, gait_param_value value)
{
    double number = 0.0;
    const char *text = "";
    switch (value.type) {
    case GAIT_PARAM_NUMBER: number = value.number; break;
    case GAIT_PARAM_BOOLEAN: number = value.boolean; break;
    case GAIT_PARAM_TEXT: text = value.text; break;
    }
    char bits[8];
    gait_bytes_put(bits, gait_double_to_bits(number), sizeof bits);
    gait_text_add(bytes, bits, sizeof bits);
    gait_text_add(bytes, text, strlen(text) + 1);
}

bool gait_param_value_decode(gait_param_type type, const char **at, const char *end,
                             gait_param_value *value)
{
    if (end - *at <= 8) return false;
    const char *text = *at + 8, *zero = memchr(text, 0, (size_t)(end - text));
    if (!zero || zero - text >= GAIT_PARAM_TEXT_SIZE) return false;
    double number = gait_double_from_bits(gait_bytes_get(*at, 8));
    *at = zero + 1;
    switch (type) {
    case GAIT_PARAM_NUMBER: *value = gait_param_number(number); return !*text;
    case GAIT_PARAM_BOOLEAN:
        *value = gait_param_boolean(number == 1.0);
        return !*text && (number == 0.0 || number == 1.0);
    case GAIT_PARAM_TEXT: *value = gait_param_text(text); return number == 0.0;
    }
    return false;
}

void gait_param_value_push(lua_State *L, gait_param_value value)
{
    switch (value.type) {
    case GAIT_PARAM_NUMBER:
        if (fabs(value.number) < 1e9 && value.number == floor(value.number)) {
            lua_pushinteger(L, (lua_Integer)value.number);
        } else {
            lua_pushnumber(L, value.number);
        }
        break;
    case GAIT_PARAM_BOOLEAN: lua_pushboolean(L, value.boolean); break;
    case GAIT_PARAM_TEXT: lua_pushstring(L, value.text); break;
    }
}

gait_param_type gait_param_type_check(lua_State *L, int index, const char *name)
{
    switch (lua_type(L, index)) {
    case LUA_TNUMBER: return GAIT_PARAM_NUMBER;
    case LUA_TBOOLEAN: return GAIT_PARAM_BOOLEAN;
    case LUA_TSTRING: return GAIT_PARAM_TEXT;
    default: gait_lua_type_error(L, index, name, "a number, a boolean or a string");
    }
}

gait_param_value gait_param_value_check(lua_State *L, int index, const char *name,
                                        gait_param_type type)
{
    switch (type) {
    case GAIT_PARAM_NUMBER: gait_lua_check_number(L, index, name); break;
    case GAIT_PARAM_BOOLEAN: gait_lua_check_boolean(L, index, name); break;
    case GAIT_PARAM_TEXT:
        if (strlen(gait_lua_check_string(L, index, name)) < GAIT_PARAM_TEXT_SIZE) break;
        gait_lua_error(L, "`%s` must be at most %d bytes long", name, GAIT_PARAM_TEXT_SIZE - 1);
    }
    return gait_param_value_at(L, index);
}

gait_param_value gait_param_value_at(lua_State *L, int index)
{
    switch (lua_type(L, index)) {
    case LUA_TNUMBER: return gait_param_number(lua_tonumber(L, index));
    case LUA_TBOOLEAN: return gait_param_boolean(lua_toboolean(L, index));
    default: return gait_param_text(lua_tostring(L, index));
    }
}
