#include "script/binding/raise.h"

#include "base/text/text.h"
#include "script/binding/names.h"
#include "script/vm/message.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_CAUSE = 768, NAMES_LISTED = 24 };

void gait_lua_error(lua_State *L, const char *format, ...)
{
    char cause[LONGEST_CAUSE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    luaL_checkstack(L, LUA_MINSTACK, NULL);
    gait_message_push_where(L);
    const char *name = gait_push_running_name(L);
    lua_pushfstring(L, "%s%s", *name ? ": " : "", cause);
    lua_concat(L, 3);
    lua_error(L);
    abort();
}

void gait_lua_type_error(lua_State *L, int index, const char *name, const char *expected)
{
    if (lua_isnoneornil(L, index)) gait_lua_error(L, "`%s` must be %s, not nil", name, expected);
    const gait_lua_type *type = gait_lua_type_of(L, index);
    const char *found = type ? type->name : luaL_typename(L, index);
    gait_lua_error(L, "`%s` must be %s, not %s %s", name, expected,
                   strchr("aeio", found[0]) ? "an" : "a", found);
}

void gait_lua_unknown(lua_State *L, const char *what, const char *word, const char *const *names)
{
    size_t count = 0;
    while (names[count]) count++;
    const char *closest = gait_closest_name(word, names, count);
    if (closest) gait_lua_error(L, "unknown %s `%.80s`: did you mean `%s`?", what, word, closest);
    if (count == 0 || count > NAMES_LISTED) gait_lua_error(L, "unknown %s `%.80s`", what, word);

    luaL_checkstack(L, NAMES_LISTED, NULL);
    for (size_t i = 0; i < count; i++) {
        lua_pushfstring(L, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    }
    lua_concat(L, (int)count);
    gait_lua_error(L, "unknown %s `%.80s`: use %s", what, word, lua_tostring(L, -1));
}

void gait_lua_refuse_object(lua_State *L, int index, const char *name, const gait_lua_type *type)
{
    const char *article = strchr("aeiou", type->name[0]) ? "an" : "a";
    if (strcmp(name, "self") == 0) {
        gait_lua_error(L, "`self` must be %s %s: call it with a colon, not a dot", article,
                       type->name);
    }
    char expected[64];
    snprintf(expected, sizeof expected, "%s %s", article, type->name);
    gait_lua_type_error(L, index, name, expected);
}
