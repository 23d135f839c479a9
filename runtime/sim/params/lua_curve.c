#include "sim/params/lua_curve.h"

#include "sim/params/curve_text.h"
#include "sim/scripts/context.h"
#include <string.h>

/* All doubles, as a plain type must be. Keys that are not in use are zero. */
typedef struct {
    double count;
    gait_curve_key keys[GAIT_MAX_CURVE_KEYS];
} curve_object;

/* Its user values. */
enum { READ_X = 1, READ_TICK };

static gait_curve curve_of(const curve_object *object)
{
    gait_curve curve = {.count = (size_t)object->count};
    memcpy(curve.keys, object->keys, sizeof curve.keys);
    return curve;
}

static const curve_object *check_object(lua_State *L)
{
    return gait_lua_check(L, 1, "curve", &gait_lua_curve_type);
}

void gait_lua_set_curve(lua_State *L, int index, const gait_curve *curve)
{
    curve_object *object = gait_lua_test(L, index, &gait_lua_curve_type);
    *object = (curve_object){.count = (double)curve->count};
    memcpy(object->keys, curve->keys, curve->count * sizeof curve->keys[0]);
}

void gait_lua_push_curve(lua_State *L, const gait_curve *curve)
{
    gait_lua_new(L, &gait_lua_curve_type, sizeof(curve_object));
    gait_lua_set_curve(L, -1, curve);
}

static gait_curve_key check_key(lua_State *L, int list, lua_Integer position, const char *name)
{
    int key = lua_gettop(L) + 1;
    if (lua_geti(L, list, position) != LUA_TTABLE || luaL_len(L, key) != 2 ||
        lua_geti(L, key, 1) != LUA_TNUMBER || lua_geti(L, key, 2) != LUA_TNUMBER) {
        gait_lua_error(L, "key %d of `%s` must be two numbers, as in { 0.3, 9 }", (int)position,
                       name);
    }
    /* Adding zero turns -0 into 0, which is what its text would read back as. */
    gait_curve_key read = {lua_tonumber(L, -2) + 0.0, lua_tonumber(L, -1) + 0.0};
    lua_settop(L, key - 1);
    return read;
}

gait_curve gait_lua_check_curve(lua_State *L, int index, const char *name)
{
    const curve_object *object = gait_lua_test(L, index, &gait_lua_curve_type);
    if (object) return curve_of(object);
    if (!lua_istable(L, index))
        gait_lua_type_error(L, index, name, "a list of keys such as { { 0, 1 }, { 1, 5 } }");

    index = lua_absindex(L, index);
    lua_Integer count = luaL_len(L, index);
    /* # may stop at a nil, and the keys after it must not be lost without a word. */
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        lua_Integer position = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        if (position < 1 || position > count)
            gait_lua_error(L, "`%s` must be a list of keys, with no gaps and no names", name);
    }
    gait_curve curve = {.count = count > 0 && count <= GAIT_MAX_CURVE_KEYS ? (size_t)count : 0};
    for (size_t i = 0; i < curve.count; i++)
        curve.keys[i] = check_key(L, index, (lua_Integer)i + 1, name);
    gait_error error;
    if (!gait_curve_check(&curve, name, &error)) gait_lua_error(L, "%s", error.message);
    return curve;
}

double gait_lua_curve_reading(lua_State *L, int index)
{
    if (!gait_lua_test(L, index, &gait_lua_curve_type)) return (double)NAN;
    index = lua_absindex(L, index);
    bool was_read = lua_getiuservalue(L, index, READ_TICK) == LUA_TNUMBER &&
                    (uint64_t)lua_tointeger(L, -1) == gait_context_of(L)->time->ticks;
    lua_getiuservalue(L, index, READ_X);
    double x = was_read ? lua_tonumber(L, -1) : (double)NAN;
    lua_pop(L, 2);
    return x;
}

/* curve(x) -> y */
static int l_call(lua_State *L)
{
    const curve_object *self = check_object(L);
    if (lua_type(L, 2) != LUA_TNUMBER)
        gait_lua_type_error(L, 2, "x", "a number to read a curve at");
    double x = lua_tonumber(L, 2);
    if (isnan(x)) gait_lua_error(L, "a curve cannot be read at NaN");
    const gait_context *context = gait_context_of(L);
    if (context) {
        lua_pushnumber(L, x);
        lua_setiuservalue(L, 1, READ_X);
        lua_pushinteger(L, (lua_Integer)context->time->ticks);
        lua_setiuservalue(L, 1, READ_TICK);
    }
    lua_pushnumber(L, gait_curve_at(self->keys, (size_t)self->count, x));
    return 1;
}

/* curve[i] -> { x, y } | nil */
static int l_index(lua_State *L)
{
    const curve_object *self = check_object(L);
    if (lua_type(L, 2) != LUA_TNUMBER)
        gait_lua_error(L, "a curve has no fields: call it, as in speed(0.5), or take a key, [1]");
    lua_Integer position = lua_tointeger(L, 2);
    if (position < 1 || position > (lua_Integer)self->count) return 0;
    lua_createtable(L, 2, 0);
    lua_pushnumber(L, self->keys[position - 1].x);
    lua_rawseti(L, -2, 1);
    lua_pushnumber(L, self->keys[position - 1].y);
    lua_rawseti(L, -2, 2);
    return 1;
}

static int l_new_index(lua_State *L)
{
    gait_lua_error(L, "a curve cannot be changed: make another with gait.curve");
}

static int l_length(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)check_object(L)->count);
    return 1;
}

static int l_equal(lua_State *L)
{
    const curve_object *left = gait_lua_test(L, 1, &gait_lua_curve_type),
                       *right = gait_lua_test(L, 2, &gait_lua_curve_type);
    gait_curve a = left ? curve_of(left) : (gait_curve){0};
    gait_curve b = right ? curve_of(right) : (gait_curve){0};
    lua_pushboolean(L, gait_curves_equal(&a, &b));
    return 1;
}

static int l_tostring(lua_State *L)
{
    gait_curve curve = curve_of(check_object(L));
    gait_script_charge(L, 1000 * curve.count);
    gait_text text = {0};
    char literal[GAIT_CURVE_TEXT_SIZE];
    gait_curve_write(&text, &curve);
    gait_copy_cut(literal, sizeof literal, text.failed ? "curve" : text.bytes);
    gait_text_free(&text);
    lua_pushstring(L, literal);
    return 1;
}

static bool accepts(const double *values, size_t count)
{
    curve_object object;
    if (count * sizeof *values != sizeof object) return false;
    memcpy(&object, values, sizeof object);
    if (!(object.count >= 1.0 && object.count <= GAIT_MAX_CURVE_KEYS)) return false;
    gait_curve curve = curve_of(&object);
    return gait_curve_check(&curve, "", NULL);
}

static const luaL_Reg METAMETHODS[] = {
    {"__call", l_call},  {"__index", l_index}, {"__newindex", l_new_index},
    {"__len", l_length}, {"__eq", l_equal},    {"__tostring", l_tostring},
    {NULL, NULL}};

const gait_lua_type gait_lua_curve_type = {
    .name = "curve",
    .metamethods = METAMETHODS,
    .user_values = READ_TICK,
    .plain = accepts,
};

/* gait.curve(keys) -> curve */
static int l_curve(lua_State *L)
{
    lua_settop(L, 1);
    if (gait_lua_test(L, 1, &gait_lua_curve_type)) return 1;
    gait_curve curve = gait_lua_check_curve(L, 1, "keys");
    gait_script_charge(L, 20 * curve.count);
    gait_lua_push_curve(L, &curve);
    return 1;
}

void gait_lua_open_curve(lua_State *L)
{
    gait_lua_register(L, &gait_lua_curve_type);
    gait_lua_set_functions(L, "gait", (const luaL_Reg[]){{"curve", l_curve}, {NULL, NULL}});
}
