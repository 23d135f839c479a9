#include "script/sandbox/patterns.h"

#include "script/binding/type.h"
#include "script/sandbox/match.h"
#include "script/vm/watchdog.h"
#include <string.h>

/* Returns whether the pattern is anchored. */
static bool start_matcher(gait_matcher *m, lua_State *L, int text, int pattern, bool may_anchor)
{
    size_t text_size = 0, pattern_size = 0;
    m->L = L;
    m->text = luaL_checklstring(L, text, &text_size);
    m->text_end = m->text + text_size;
    m->pattern = luaL_checklstring(L, pattern, &pattern_size);
    m->pattern_end = m->pattern + pattern_size;
    m->capture_count = 0;
    bool anchored = may_anchor && *m->pattern == '^';
    m->pattern += anchored;
    return anchored;
}

/* From 0; it may be past the end. */
static lua_Integer start_offset(const gait_matcher *m, int index)
{
    lua_Integer first = luaL_optinteger(m->L, index, 1), size = m->text_end - m->text;
    return first > 0 ? first - 1 : first == 0 || first < -size ? 0 : size + first;
}

/* With no captures, the first is the whole match. */
static void push_capture(const gait_matcher *m, int index, gait_capture whole)
{
    if (index > 0 && index >= m->capture_count) {
        luaL_error(m->L, "invalid capture index %%%d in replacement string", index + 1);
    }
    gait_capture capture = m->capture_count == 0 ? whole : m->captures[index];
    if (!capture.end) luaL_error(m->L, "unfinished capture");
    if (capture.is_position) {
        lua_pushinteger(m->L, capture.start - m->text + 1);
    } else {
        lua_pushlstring(m->L, capture.start, (size_t)(capture.end - capture.start));
    }
}

static int push_captures(const gait_matcher *m, gait_capture whole)
{
    int count = m->capture_count ? m->capture_count : 1;
    luaL_checkstack(m->L, count, "too many captures");
    for (int i = 0; i < count; i++) push_capture(m, i, whole);
    return count;
}

static const char *match_plainly(const gait_matcher *m, const char *at)
{
    ptrdiff_t size = m->pattern_end - m->pattern, same = 0;
    if (size > m->text_end - at) return NULL;
    while (same < size && at[same] == m->pattern[same]) same++;
    gait_script_charge(m->L, (uint64_t)same + 2);
    return same == size ? at + size : NULL;
}

static bool has_magic(const gait_matcher *m)
{
    for (const char *at = m->pattern; at < m->pattern_end; at++) {
        if (*at && strchr("^$*+?.([%-", *at)) return true;
    }
    return false;
}

static int search(lua_State *L, bool gives_positions)
{
    gait_matcher m;
    bool plain = gives_positions && lua_toboolean(L, 4);
    bool anchored = start_matcher(&m, L, 1, 2, !plain);
    plain = plain || (gives_positions && !anchored && !has_magic(&m));
    for (lua_Integer offset = start_offset(&m, 3); offset <= m.text_end - m.text; offset++) {
        const char *at = m.text + offset, *end = plain ? match_plainly(&m, at) : gait_match(&m, at);
        gait_capture whole = {at, end, false};
        if (end && !gives_positions) return push_captures(&m, whole);
        if (end) {
            lua_pushinteger(L, offset + 1);
            lua_pushinteger(L, end - m.text);
            return 2 + (m.capture_count ? push_captures(&m, whole) : 0);
        }
        if (anchored) break;
    }
    lua_pushnil(L);
    return 1;
}

static int l_find(lua_State *L)
{
    return search(L, true);
}

static int l_match(lua_State *L)
{
    return search(L, false);
}

/* Its upvalues are the text, the pattern, where to go on, and where the last match ended. */
static int next_match(lua_State *L)
{
    gait_matcher m;
    start_matcher(&m, L, lua_upvalueindex(1), lua_upvalueindex(2), false);
    lua_Integer last_end = lua_tointeger(L, lua_upvalueindex(4));
    for (lua_Integer offset = lua_tointeger(L, lua_upvalueindex(3)); offset <= m.text_end - m.text;
         offset++) {
        const char *at = m.text + offset, *end = gait_match(&m, at);
        if (!end || end - m.text == last_end) continue;
        lua_pushinteger(L, end - m.text);
        lua_copy(L, -1, lua_upvalueindex(3));
        lua_replace(L, lua_upvalueindex(4));
        return push_captures(&m, (gait_capture){at, end, false});
    }
    return 0;
}

static int l_gmatch(lua_State *L)
{
    gait_matcher m;
    start_matcher(&m, L, 1, 2, false);
    lua_Integer offset = start_offset(&m, 3);
    lua_settop(L, 2);
    lua_pushinteger(L, offset);
    lua_pushinteger(L, -1);
    lua_pushcclosure(L, next_match, 4);
    return 1;
}

enum { REPLACEMENT = 3 };

static void add_template(const gait_matcher *m, luaL_Buffer *out, gait_capture whole)
{
    size_t size = 0;
    const char *letters = lua_tolstring(m->L, REPLACEMENT, &size);
    for (size_t i = 0; i < size; i++) {
        size_t before = luaL_bufflen(out);
        if (letters[i] != '%' || letters[++i] == '%') {
            luaL_addchar(out, letters[i]);
        } else if (letters[i] == '0') {
            luaL_addlstring(out, whole.start, (size_t)(whole.end - whole.start));
        } else if (letters[i] >= '1' && letters[i] <= '9') {
            push_capture(m, letters[i] - '1', whole);
            luaL_addvalue(out);
        } else {
            luaL_error(m->L, "invalid use of '%%' in replacement string");
        }
        gait_script_charge(m->L, luaL_bufflen(out) - before + 4);
    }
}

static void add_replacement(const gait_matcher *m, luaL_Buffer *out, gait_capture whole)
{
    lua_State *L = m->L;
    if (lua_isstring(L, REPLACEMENT)) {
        add_template(m, out, whole);
        return;
    }
    if (lua_istable(L, REPLACEMENT)) {
        push_capture(m, 0, whole);
        lua_gettable(L, REPLACEMENT);
    } else {
        lua_pushvalue(L, REPLACEMENT);
        lua_call(L, push_captures(m, whole), 1);
    }
    if (!lua_toboolean(L, -1)) {
        lua_pop(L, 1);
        lua_pushlstring(L, whole.start, (size_t)(whole.end - whole.start));
    }
    if (!lua_isstring(L, -1)) {
        luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    }
    gait_script_charge(L, lua_rawlen(L, -1));
    luaL_addvalue(out);
}

static int l_gsub(lua_State *L)
{
    gait_matcher m;
    bool anchored = start_matcher(&m, L, 1, 2, true);
    bool is_usable = lua_isstring(L, REPLACEMENT) || lua_istable(L, REPLACEMENT) ||
                     lua_isfunction(L, REPLACEMENT);
    luaL_argexpected(L, is_usable, REPLACEMENT, "string/function/table");
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER), count = 0;

    luaL_Buffer out;
    luaL_buffinit(L, &out);
    const char *at = m.text, *last_end = NULL;
    while (count < most) {
        const char *end = gait_match(&m, at);
        if (end && end != last_end) {
            count++;
            add_replacement(&m, &out, (gait_capture){at, end, false});
            at = last_end = end;
        } else if (at < m.text_end) {
            luaL_addchar(&out, *at++);
        } else {
            break;
        }
        if (anchored) break;
    }
    luaL_addlstring(&out, at, (size_t)(m.text_end - at));
    luaL_pushresult(&out);
    lua_pushinteger(L, count);
    return 2;
}

void gait_open_patterns(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"find", l_find}, {"match", l_match}, {"gmatch", l_gmatch}, {"gsub", l_gsub}, {0}};
    gait_lua_set_functions(L, "string", FUNCTIONS);
}
