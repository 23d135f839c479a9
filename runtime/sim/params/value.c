#include "sim/params/value.h"

#include "base/memory/bytes.h"
#include "base/text/scan.h"
#include "sim/params/curve_text.h"
#include "sim/params/lua_curve.h"
#include <math.h>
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
    static const char *const NAMES[] = {"number", "boolean", "text", "curve"};
    return NAMES[type];
}

bool gait_param_values_equal(gait_param_value a, gait_param_value b)
{
    if (a.type != b.type) return false;
    switch (a.type) {
    case GAIT_PARAM_NUMBER: return a.number == b.number;
    case GAIT_PARAM_BOOLEAN: return a.boolean == b.boolean;
    case GAIT_PARAM_TEXT: return strcmp(a.text, b.text) == 0;
    case GAIT_PARAM_CURVE: return gait_curves_equal(&a.curve, &b.curve);
    }
    return false;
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
    case GAIT_PARAM_CURVE:
        *value = (gait_param_value){.type = type};
        return gait_curve_parse(text, name, &value->curve, error);
    }
    return false;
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
    case GAIT_PARAM_NUMBER: gait_number_write(text, value.number); break;
    case GAIT_PARAM_BOOLEAN: gait_text_format(text, "%s", value.boolean ? "true" : "false"); break;
    case GAIT_PARAM_TEXT: gait_text_add_quoted(text, value.text, quote); break;
    case GAIT_PARAM_CURVE: gait_curve_write(text, &value.curve); break;
    }
}

static void encode_double(gait_text *bytes, double number)
{
    char bits[8];
    gait_bytes_put(bits, gait_double_to_bits(number), sizeof bits);
    gait_text_add(bytes, bits, sizeof bits);
}

static double decode_double(const char **at)
{
    *at += 8;
    return gait_double_from_bits(gait_bytes_get(*at - 8, 8));
}

/* The bytes are a double and then a string. Most values use one of the two, and the other is zero.
 * A curve has its number of keys and the word "curve", so that it passes for no other type, and
 * then the x and y of each key. */
void gait_param_value_encode(gait_text *bytes, gait_param_value value)
{
    double number = 0.0;
    const char *text = "";
    switch (value.type) {
    case GAIT_PARAM_NUMBER: number = value.number; break;
    case GAIT_PARAM_BOOLEAN: number = value.boolean; break;
    case GAIT_PARAM_TEXT: text = value.text; break;
    case GAIT_PARAM_CURVE:
        number = (double)value.curve.count;
        text = "curve";
        break;
    }
    encode_double(bytes, number);
    gait_text_add(bytes, text, strlen(text) + 1);
    for (size_t i = 0; value.type == GAIT_PARAM_CURVE && i < value.curve.count; i++) {
        encode_double(bytes, value.curve.keys[i].x);
        encode_double(bytes, value.curve.keys[i].y);
    }
}

static bool decode_keys(double count, const char **at, const char *end, gait_curve *curve)
{
    if (!(count >= 1.0 && count <= GAIT_MAX_CURVE_KEYS && 16.0 * count <= (double)(end - *at)))
        return false;
    curve->count = (size_t)count;
    for (size_t i = 0; i < curve->count; i++) {
        curve->keys[i].x = decode_double(at);
        curve->keys[i].y = decode_double(at);
    }
    return gait_curve_check(curve, "", NULL);
}

bool gait_param_value_decode(gait_param_type type, const char **at, const char *end,
                             gait_param_value *value)
{
    if (end - *at <= 8) return false;
    const char *text = *at + 8, *zero = memchr(text, 0, (size_t)(end - text));
    if (!zero || zero - text >= GAIT_PARAM_TEXT_SIZE) return false;
    double number = decode_double(at);
    *at = zero + 1;
    switch (type) {
    case GAIT_PARAM_NUMBER: *value = gait_param_number(number); return !*text;
    case GAIT_PARAM_BOOLEAN:
        *value = gait_param_boolean(number == 1.0);
        return !*text && (number == 0.0 || number == 1.0);
    case GAIT_PARAM_TEXT: *value = gait_param_text(text); return number == 0.0;
    case GAIT_PARAM_CURVE:
        *value = (gait_param_value){.type = type};
        return strcmp(text, "curve") == 0 && decode_keys(number, at, end, &value->curve);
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
    case GAIT_PARAM_CURVE: gait_lua_push_curve(L, &value.curve); break;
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
    case GAIT_PARAM_CURVE:
        return (gait_param_value){type, .curve = gait_lua_check_curve(L, index, name)};
    }
    return gait_param_value_at(L, index);
}

gait_param_value gait_param_value_at(lua_State *L, int index)
{
    switch (lua_type(L, index)) {
    case LUA_TNUMBER: return gait_param_number(lua_tonumber(L, index));
    case LUA_TBOOLEAN: return gait_param_boolean(lua_toboolean(L, index));
    case LUA_TUSERDATA:
        return (gait_param_value){GAIT_PARAM_CURVE, .curve = gait_lua_check_curve(L, index, "")};
    default: return gait_param_text(lua_tostring(L, index));
    }
}
