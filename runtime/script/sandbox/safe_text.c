#include "script/sandbox/safe_text.h"

#include "base/text/text.h"
#include "script/binding/raise.h"
#include "script/binding/type.h"
#include "script/sandbox/wrap.h"
#include "script/vm/watchdog.h"
#include <lualib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { PRINT_PRICE = 20000, PRINTED_BYTE_PRICE = 50, RESULT_PRICE = 8 };

/* Objects are numbered as they are first shown. Not so a handle, which would then get another
 * number each time that the collector had taken its Lua value. */
static uint64_t label_of(lua_State *L, int index)
{
    const gait_lua_type *handle = gait_identified_type(gait_lua_type_of(L, index));
    if (handle) return gait_handle_hash(handle, (gait_lua_header *)lua_touserdata(L, index) + 1);
    gait_push_slot(L, GAIT_SLOT_LABELS);
    lua_pushvalue(L, index);
    lua_rawget(L, -2);
    uint64_t label = (uint64_t)lua_tointeger(L, -1);
    if (label == 0) {
        label = ++gait_script_head_of(L)->label;
        lua_pushvalue(L, index);
        lua_pushinteger(L, (lua_Integer)label);
        lua_rawset(L, -4);
    }
    lua_pop(L, 2);
    return label;
}

static const char *push_label(lua_State *L, int index)
{
    char text[24];
    snprintf(text, sizeof text, "0x%08llx", (unsigned long long)label_of(L, index));
    return lua_pushstring(L, text);
}

static bool is_object(lua_State *L, int index)
{
    return lua_type(L, index) > LUA_TSTRING;
}

const char *gait_lua_push_text(lua_State *L, int index, size_t *size)
{
    index = lua_absindex(L, index);
    int top = lua_gettop(L);
    if (lua_type(L, index) == LUA_TNUMBER && isnan(lua_tonumber(L, index))) {
        /* Processors disagree on its sign. */
        lua_pushliteral(L, "nan");
    } else if (is_object(L, index) && luaL_getmetafield(L, index, "__tostring") == LUA_TNIL) {
        bool is_named = luaL_getmetafield(L, index, "__name") == LUA_TSTRING;
        const char *kind = is_named ? lua_tostring(L, -1) : luaL_typename(L, index);
        lua_pushfstring(L, "%s: %s", kind, push_label(L, index));
    } else {
        luaL_tolstring(L, index, NULL);
    }
    lua_copy(L, -1, top + 1);
    lua_settop(L, top + 1);
    return lua_tolstring(L, -1, size);
}

static int l_tostring(lua_State *L)
{
    luaL_checkany(L, 1);
    gait_lua_push_text(L, 1, NULL);
    return 1;
}

static int l_print(lua_State *L)
{
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) luaL_addchar(&line, '\t');
        gait_lua_push_text(L, i, NULL);
        gait_script_charge(L, lua_rawlen(L, -1) * PRINTED_BYTE_PRICE);
        luaL_addvalue(&line);
    }
    gait_script_charge(L, PRINT_PRICE);

    gait_text text = {0};
    gait_text_add_printable(&text, luaL_buffaddr(&line), luaL_bufflen(&line));
    if (!text.failed) gait_script_print(L, text.bytes);
    gait_text_free(&text);
    return 0;
}

/* Processors disagree on a NaN's sign, which formatting and packing would show. */
static void settle_nans(lua_State *L)
{
    for (int i = lua_gettop(L); i > 1; i--) {
        if (lua_type(L, i) != LUA_TNUMBER || !isnan(lua_tonumber(L, i))) continue;
        lua_pushnumber(L, (double)NAN);
        lua_replace(L, i);
    }
}

/* Turns what %s and %p would show into strings first. */
static int l_format(lua_State *L)
{
    size_t size = 0;
    const char *format = luaL_checklstring(L, 1, &size);
    int count = lua_gettop(L), argument = 1;
    luaL_Buffer edited;
    char *letters = memcpy(luaL_buffinitsize(L, &edited, size), format, size);
    for (size_t at = 0; at < size; at++) {
        if (format[at] != '%' || format[++at] == '%') continue;
        at += strspn(format + at, "-+ #.0123456789");
        if (++argument > count || (format[at] != 's' && format[at] != 'p')) continue;
        if (format[at] == 's') {
            gait_lua_push_text(L, argument, NULL);
        } else if (is_object(L, argument)) {
            push_label(L, argument);
        } else {
            lua_pushliteral(L, "(null)");
        }
        letters[at] = 's';
        lua_replace(L, argument);
        gait_script_charge(L, lua_rawlen(L, argument));
    }
    luaL_pushresultsize(&edited, size);
    lua_replace(L, 1);
    settle_nans(L);
    return gait_call_wrapped(L);
}

static int l_rep(lua_State *L)
{
    size_t size = 0, separator_size = 0;
    luaL_checklstring(L, 1, &size);
    lua_Integer count = luaL_checkinteger(L, 2);
    luaL_optlstring(L, 3, "", &separator_size);
    size_t each = size + separator_size;
    if (count > 0 && (uint64_t)count > (GAIT_STRING_LIMIT + separator_size) / (each ? each : 1)) {
        gait_lua_error(L, "that is too many copies: a string's limit is 1 MB");
    }
    gait_script_charge(L, count > 0 ? (uint64_t)count * RESULT_PRICE : 0);
    return gait_call_wrapped(L);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* What an option of string.pack means on a 64-bit Linux, where it would depend on the system. */
static const char *fixed_option(const char *option)
{
    if (is_digit(option[1])) return NULL;
    switch (*option) {
    case 'l': return "i8";
    case 'L':
    case 'T': return "I8";
    case 's': return "s8";
    case '!': return "!8";
    case '=': return "<";
    default: return NULL;
    }
}

/* For string.pack, unpack and packsize. */
static int call_with_fixed_sizes(lua_State *L)
{
    const char *format = luaL_checkstring(L, 1);
    gait_script_charge(L, lua_rawlen(L, 1) * RESULT_PRICE);
    luaL_Buffer fixed;
    luaL_buffinit(L, &fixed);
    luaL_addchar(&fixed, '<');
    for (; *format; format++) {
        const char *option = fixed_option(format);
        luaL_addlstring(&fixed, option ? option : format, option ? strlen(option) : 1);
    }
    luaL_pushresult(&fixed);
    lua_replace(L, 1);
    return gait_call_wrapped(L);
}

/* A format such as "c1000000000" pads without end. */
static int l_pack(lua_State *L)
{
    const char *format = luaL_checkstring(L, 1);
    size_t total = 0, number = 0;
    for (; *format && total + number <= GAIT_STRING_LIMIT; format++) {
        total += is_digit(*format) ? 0 : number;
        number = is_digit(*format) ? number * 10 + (size_t)(*format - '0') : 0;
    }
    if (total + number > GAIT_STRING_LIMIT) gait_lua_error(L, "a string's limit is 1 MB");
    settle_nans(L);
    return call_with_fixed_sizes(L);
}

static int charge_results(lua_State *L)
{
    int count = gait_call_wrapped(L);
    gait_script_charge(L, (uint64_t)count * RESULT_PRICE);
    return count;
}

static int charge_text(lua_State *L)
{
    if (lua_type(L, 1) == LUA_TSTRING) gait_script_charge(L, lua_rawlen(L, 1));
    return gait_call_wrapped(L);
}

void gait_open_safe_text(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {{"tostring", l_tostring}, {"print", l_print}, {0}};
    gait_lua_set_functions(L, "", FUNCTIONS);
    gait_wrap_function(L, LUA_STRLIBNAME, "format", l_format);
    gait_wrap_function(L, LUA_STRLIBNAME, "rep", l_rep);
    gait_wrap_function(L, LUA_STRLIBNAME, "pack", l_pack);
    gait_wrap_function(L, LUA_STRLIBNAME, "unpack", call_with_fixed_sizes);
    gait_wrap_function(L, LUA_STRLIBNAME, "packsize", call_with_fixed_sizes);
    gait_wrap_function(L, LUA_GNAME, "tonumber", charge_text);
    gait_wrap_function(L, LUA_UTF8LIBNAME, "len", charge_text);
    gait_wrap_function(L, LUA_STRLIBNAME, "byte", charge_results);
    gait_wrap_function(L, LUA_UTF8LIBNAME, "codepoint", charge_results);
}
