#include "script/binding/suggest.h"

#include "base/text/text.h"
#include <string.h>

void gait_suggest(gait_suggestion *suggestion, const char *name)
{
    if (strcmp(name, suggestion->word) == 0) return;
    /* Ties go by the alphabet, since tables offer their keys in no fixed order. */
    const char *best = suggestion->best ? suggestion->best : name;
    bool is_first = strcmp(name, best) < 0;
    const char *both[] = {is_first ? name : best, is_first ? best : name};
    suggestion->best = gait_closest_name(suggestion->word, both, 2);
}

void gait_suggest_keys(gait_suggestion *suggestion, lua_State *L, int table)
{
    table = lua_absindex(L, table);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) == LUA_TSTRING) gait_suggest(suggestion, lua_tostring(L, -2));
    }
}

const char *gait_push_suggestion(lua_State *L, const gait_suggestion *suggestion)
{
    return lua_pushfstring(L, suggestion->best ? ": did you mean `%s`?" : "", suggestion->best);
}
