#include "view/copies.h"

#include "script/vm/tables.h"
#include "sim/params/lua_curve.h"
#include "sim/params/table.h"
#include "sim/scripts/definition.h"
#include "sim/scripts/errors.h"

enum { MAX_STYLES = 64 };

/* Registry keys: { [stamp] = style } and { [reference] = state }. */
static const char STYLES, STATES;

static void clear_registry(lua_State *L, const void *key)
{
    lua_pushnil(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, key);
}

void gait_copies_forget_styles(gait_frame_copies *copies, lua_State *L)
{
    clear_registry(L, &STYLES);
    gait_lua_forget_upvalues(L);
    copies->style_count = 0;
}

static void push_reference(lua_State *from, const void *unused, uint64_t reference)
{
    (void)unused;
    lua_rawgeti(from, LUA_REGISTRYINDEX, (lua_Integer)reference);
}

void gait_copies_push_state(gait_frame_copies *copies, lua_State *L, int reference)
{
    uint64_t version = gait_sim_version(copies->sim);
    if (copies->states_version != version) clear_registry(L, &STATES);
    copies->states_version = version;
    gait_push_registry_table(L, &STATES, false);
    if (lua_rawgeti(L, -1, reference) != LUA_TNIL) return;
    lua_pop(L, 1);
    gait_lua_push_lazy_copy(
        L, (gait_copy_root){gait_sim_lua(copies->sim), push_reference, .id = (uint64_t)reference});
    lua_pushvalue(L, -1);
    lua_rawseti(L, -3, reference);
}

/* Pops a value, whose name is under it. A curve changes in place, as in the simulation. */
static void set_param(lua_State *L, int params)
{
    int value = lua_gettop(L);
    lua_pushvalue(L, value - 1);
    lua_rawget(L, params);
    if (gait_lua_test(L, value, &gait_lua_curve_type) &&
        gait_lua_test(L, -1, &gait_lua_curve_type)) {
        gait_curve curve = gait_lua_check_curve(L, value, "");
        gait_lua_set_curve(L, -1, &curve);
    } else {
        lua_pushvalue(L, value - 1);
        lua_pushvalue(L, value);
        lua_rawset(L, params);
    }
    lua_settop(L, value - 1);
}

/* The style's copy is on top. */
static void copy_params(lua_State *L, lua_State *from, const gait_style *style)
{
    int top = lua_gettop(L);
    if (style->params != LUA_NOREF && lua_getfield(L, top, "params") == LUA_TTABLE) {
        lua_rawgeti(from, LUA_REGISTRYINDEX, style->params);
        bool copied = gait_lua_copy(from, lua_gettop(from), L, 0, NULL);
        lua_pop(from, 1);
        for (lua_pushnil(L); copied && lua_next(L, top + 2);) set_param(L, top + 1);
    }
    lua_settop(L, top);
}

double gait_copies_reading(lua_State *L, const gait_style *style, const char *name)
{
    int top = lua_gettop(L);
    bool has_copy = lua_rawgetp(L, LUA_REGISTRYINDEX, &STYLES) == LUA_TTABLE &&
                    lua_rawgeti(L, -1, (lua_Integer)style->stamp) == LUA_TTABLE;
    double x = (double)NAN;
    for (lua_pushnil(L); has_copy && isnan(x) && lua_next(L, top + 2); lua_pop(L, 1)) {
        if (gait_is_params(L, -1)) x = gait_params_reading(L, -1, name);
    }
    lua_settop(L, top);
    return x;
}

void gait_copies_push_function(gait_frame_copies *copies, lua_State *L, const gait_style *style,
                               const char *name)
{
    lua_State *from = gait_sim_lua(copies->sim);
    if (copies->style_count == MAX_STYLES) gait_copies_forget_styles(copies, L);
    gait_push_registry_table(L, &STYLES, false);
    int styles = lua_gettop(L);
    if (lua_rawgeti(L, styles, (lua_Integer)style->stamp) == LUA_TNIL) {
        gait_definition_run(L, style->path, GAIT_LOADING_COPY);
        luaL_checktype(L, -1, LUA_TTABLE);
        lua_pushvalue(L, -1);
        lua_rawseti(L, styles, (lua_Integer)style->stamp);
        copies->style_count++;
    }
    copy_params(L, from, style);
    lua_getfield(L, -1, name);
    lua_replace(L, styles);
    lua_settop(L, styles);

    lua_rawgeti(from, LUA_REGISTRYINDEX, style->table);
    lua_pushstring(from, name);
    gait_error error;
    bool copied = lua_rawget(from, -2) != LUA_TFUNCTION ||
                  gait_lua_copy_upvalues(from, lua_gettop(from), L, styles, &error);
    lua_pop(from, 2);
    if (!copied) gait_raise(L, &error);
}
