#include "script/values/vec3.h"

#include "base/math/exact_math.h"
#include "script/binding/args.h"
#include "script/binding/names.h"
#include "script/binding/options.h"
#include "script/binding/type.h"
#include "script/vm/new_value.h"
#include <stdio.h>

typedef struct {
    gait_lua_header header;
    gait_vec3 value;
} boxed_vec3;

GAIT_VM_INLINE int push(lua_State *L, gait_vec3 v)
{
    boxed_vec3 *box = gait_lua_new_value(L, sizeof *box, GAIT_SLOT_VEC3);
    *box = (boxed_vec3){{&gait_lua_vec3_type, gait_next_serial(L)}, v};
    return 1;
}

void gait_lua_push_vec3(lua_State *L, gait_vec3 v)
{
    if (gait_vec3_is_up(v)) {
        gait_push_slot(L, GAIT_SLOT_UP);
    } else {
        push(L, v);
    }
}

gait_vec3 gait_lua_check_vec3(lua_State *L, int index, const char *name)
{
    const gait_vec3 *v = gait_lua_test(L, index, &gait_lua_vec3_type);
    if (v) {
        gait_lua_check_magnitude(L, name, v->x);
        gait_lua_check_magnitude(L, name, v->y);
        gait_lua_check_magnitude(L, name, v->z);
        return *v;
    }
    static const char *const PARTS[] = {"x", "y", "z"};
    double values[3] = {0};
    gait_lua_read_parts(L, index, name, "a vec3 or {x, y, z}", PARTS, 3, values);
    return v3(values[0], values[1], values[2]);
}

gait_vec3 gait_lua_check_direction(lua_State *L, int index, const char *name)
{
    gait_vec3 v = gait_lua_check_vec3(L, index, name);
    /* A tiny vector's squares would lose their digits. */
    if (v3_length_squared(v) < 0x1p-900) v = v3_scale(v, 0x1p600);
    if (v3_equal(v, GAIT_ZERO)) gait_lua_error(L, "`%s` has no length", name);
    return v3_normalized(v);
}

GAIT_DEFINE_OPTIONAL(gait_vec3, vec3)

static inline const gait_vec3 *test(lua_State *L, int index)
{
    const boxed_vec3 *box = lua_touserdata(L, index);
    return box && box->header.type == &gait_lua_vec3_type ? &box->value : NULL;
}

static inline gait_vec3 vector(lua_State *L, int index, const char *name)
{
    const gait_vec3 *v = test(L, index);
    return v ? *v : gait_lua_check_vec3(L, index, name);
}

static inline gait_vec3 self(lua_State *L)
{
    const gait_vec3 *v = test(L, 1);
    return v ? *v : *(gait_vec3 *)gait_lua_check(L, 1, "self", &gait_lua_vec3_type);
}

/* Any finite number will do here; the limit on size is for what reaches the world. */
static inline double number(lua_State *L, int index, const char *name)
{
    if (lua_type(L, index) == LUA_TNUMBER) {
        double value = lua_tonumber(L, index);
        if (isfinite(value)) return value;
    }
    return gait_lua_check_number(L, index, name);
}

static int push_number(lua_State *L, double value)
{
    lua_pushnumber(L, value);
    return 1;
}

/* vec3(x, y, z), vec3{x, y, z} or vec3(). The table `vec3` comes first. */
static int l_new(lua_State *L)
{
    int count = lua_gettop(L) - 1;
    if (count == 0) return push(L, GAIT_ZERO);
    if (count == 1 && lua_type(L, 2) != LUA_TNUMBER) return push(L, vector(L, 2, "x"));
    double x = number(L, 2, "x"), y = number(L, 3, "y"), z = number(L, 4, "z");
    return push(L, v3(x, y, z));
}

static int l_add(lua_State *L)
{
    gait_vec3 a = vector(L, 1, "left"), b = vector(L, 2, "right");
    return push(L, v3_add(a, b));
}

static int l_subtract(lua_State *L)
{
    gait_vec3 a = vector(L, 1, "left"), b = vector(L, 2, "right");
    return push(L, v3_sub(a, b));
}

/* A number stands for itself on every axis. */
static inline gait_vec3 factor(lua_State *L, int index, const char *name)
{
    int type = lua_type(L, index);
    if (type == LUA_TNUMBER) {
        double value = lua_tonumber(L, index);
        if (!isfinite(value)) gait_lua_check_number(L, index, name);
        return v3(value, value, value);
    }
    const gait_vec3 *v = test(L, index);
    if (v) return *v;
    if (type != LUA_TTABLE) gait_lua_type_error(L, index, name, "a number or a vec3");
    return gait_lua_check_vec3(L, index, name);
}

static int l_multiply(lua_State *L)
{
    const gait_vec3 *left = test(L, 1);
    gait_vec3 a = left ? *left : factor(L, 1, "left"), b = factor(L, 2, "right");
    return push(L, v3(a.x * b.x, a.y * b.y, a.z * b.z));
}

static int l_divide(lua_State *L)
{
    gait_vec3 a = factor(L, 1, "left"), b = factor(L, 2, "right");
    if (b.x == 0.0 || b.y == 0.0 || b.z == 0.0) gait_lua_error(L, "division by zero");
    return push(L, v3(a.x / b.x, a.y / b.y, a.z / b.z));
}

static int l_negate(lua_State *L)
{
    return push(L, v3_negate(self(L)));
}

static int l_equal(lua_State *L)
{
    const gait_vec3 *a = test(L, 1), *b = test(L, 2);
    lua_pushboolean(L, a && b && v3_equal(*a, *b));
    return 1;
}

static int l_tostring(lua_State *L)
{
    /* Adding zero turns -0 into 0. */
    gait_vec3 v = v3_add(self(L), GAIT_ZERO);
    char text[96];
    snprintf(text, sizeof text, "vec3(%.9g, %.9g, %.9g)", v.x, v.y, v.z);
    lua_pushstring(L, text);
    return 1;
}

static int l_length(lua_State *L)
{
    return push_number(L, v3_length(self(L)));
}

static int l_length_squared(lua_State *L)
{
    return push_number(L, v3_length_squared(self(L)));
}

static int l_normalized(lua_State *L)
{
    return push(L, v3_normalized(self(L)));
}

static int l_dot(lua_State *L)
{
    gait_vec3 a = self(L);
    return push_number(L, v3_dot(a, vector(L, 2, "other")));
}

static int l_cross(lua_State *L)
{
    gait_vec3 a = self(L);
    return push(L, v3_cross(a, vector(L, 2, "other")));
}

static int l_distance(lua_State *L)
{
    gait_vec3 a = self(L);
    return push_number(L, v3_distance(a, vector(L, 2, "other")));
}

static int l_angle(lua_State *L)
{
    gait_vec3 a = self(L), b = vector(L, 2, "other");
    double sine = v3_length(v3_cross(a, b)), cosine = v3_dot(a, b);
    if (sine == 0.0 && cosine == 0.0) return push_number(L, 0.0);
    return push_number(L, gait_degrees(gait_atan2(sine, cosine)));
}

static int l_lerp(lua_State *L)
{
    gait_vec3 a = self(L), b = vector(L, 2, "other");
    double t = number(L, 3, "t");
    return push(L, t == 1.0 ? b : v3_lerp(a, b, t));
}

static int l_move_toward(lua_State *L)
{
    gait_vec3 from = self(L), target = vector(L, 2, "target");
    double step = number(L, 3, "distance"), distance = v3_distance(from, target);
    if (distance <= step || distance == 0.0) return push(L, target);
    return push(L, v3_lerp(from, target, step / distance));
}

static int l_clamp_length(lua_State *L)
{
    gait_vec3 v = self(L);
    double most = number(L, 2, "max"), length = v3_length(v);
    if (most < 0.0) gait_lua_check_size(L, 2, "max");
    return push(L, length > most ? v3_scale(v, most / length) : v);
}

static int l_flat(lua_State *L)
{
    gait_vec3 v = self(L);
    return push(L, v3(v.x, 0.0, v.z));
}

static int l_with_x(lua_State *L)
{
    gait_vec3 v = self(L);
    return push(L, v3(number(L, 2, "x"), v.y, v.z));
}

static int l_with_y(lua_State *L)
{
    gait_vec3 v = self(L);
    return push(L, v3(v.x, number(L, 2, "y"), v.z));
}

static int l_with_z(lua_State *L)
{
    gait_vec3 v = self(L);
    return push(L, v3(v.x, v.y, number(L, 2, "z")));
}

static int l_project_on_plane(lua_State *L)
{
    gait_vec3 v = self(L), normal = vector(L, 2, "normal");
    double square = v3_length_squared(normal);
    return push(L, square > 0.0 ? v3_along(v, normal, -v3_dot(v, normal) / square) : v);
}

static int l_unpack(lua_State *L)
{
    gait_vec3 v = self(L);
    return push_number(L, v.x) + push_number(L, v.y) + push_number(L, v.z);
}

static int get_x(lua_State *L)
{
    return push_number(L, self(L).x);
}

static int get_y(lua_State *L)
{
    return push_number(L, self(L).y);
}

static int get_z(lua_State *L)
{
    return push_number(L, self(L).z);
}

static int refuse_write(lua_State *L)
{
    gait_lua_error(L, "a vec3 is read only: make a new one, as in v = v:with_y(0)");
}

static const gait_lua_field FIELDS[] = {
    {"x", get_x, NULL}, {"y", get_y, NULL}, {"z", get_z, NULL}, {0}};

static const luaL_Reg METHODS[] = {
    {"length", l_length},
    {"length_squared", l_length_squared},
    {"normalized", l_normalized},
    {"dot", l_dot},
    {"cross", l_cross},
    {"distance", l_distance},
    {"angle", l_angle},
    {"lerp", l_lerp},
    {"move_toward", l_move_toward},
    {"clamp_length", l_clamp_length},
    {"flat", l_flat},
    {"with_x", l_with_x},
    {"with_y", l_with_y},
    {"with_z", l_with_z},
    {"project_on_plane", l_project_on_plane},
    {"unpack", l_unpack},
    {0},
};

static const luaL_Reg METAMETHODS[] = {
    {"__add", l_add},    {"__sub", l_subtract}, {"__mul", l_multiply},      {"__div", l_divide},
    {"__unm", l_negate}, {"__eq", l_equal},     {"__tostring", l_tostring}, {0},
};

static bool accepts(const double *values, size_t count)
{
    (void)values;
    return count == 3;
}

const gait_lua_type gait_lua_vec3_type = {
    .name = "vec3",
    .class_name = "vec3",
    .fields = FIELDS,
    .methods = METHODS,
    .metamethods = METAMETHODS,
    .plain = accepts,
};

static void set_constant(lua_State *L, const char *name, gait_vec3 v)
{
    push(L, v);
    lua_setfield(L, -2, name);
}

void gait_open_vec3(lua_State *L)
{
    static const luaL_Reg NAMES[] = {{"", l_new},        {" +", l_add},    {" -", l_subtract},
                                     {" *", l_multiply}, {" /", l_divide}, {0}};
    for (const luaL_Reg *named = NAMES; named->name; named++) {
        lua_pushcfunction(L, named->func);
        gait_name_function(L, "vec3", "", named->name);
        lua_pop(L, 1);
    }
    gait_push_metatable(L, &gait_lua_vec3_type);
    lua_pushcfunction(L, refuse_write);
    lua_setfield(L, -2, "__newindex");
    gait_set_slot(L, GAIT_SLOT_VEC3);

    push(L, GAIT_UP);
    gait_set_slot(L, GAIT_SLOT_UP);

    lua_newtable(L);
    set_constant(L, "zero", GAIT_ZERO);
    set_constant(L, "one", v3(1.0, 1.0, 1.0));
    set_constant(L, "up", GAIT_UP);
    set_constant(L, "down", GAIT_DOWN);
    set_constant(L, "forward", GAIT_FORWARD);
    set_constant(L, "back", v3(0.0, 0.0, 1.0));
    set_constant(L, "right", GAIT_RIGHT);
    set_constant(L, "left", v3(-1.0, 0.0, 0.0));
    lua_createtable(L, 0, 2);
    lua_pushcfunction(L, l_new);
    lua_setfield(L, -2, "__call");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
    lua_setglobal(L, "vec3");
}
