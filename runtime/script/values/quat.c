#include "script/values/quat.h"

#include "base/math/exact_math.h"
#include "script/binding/args.h"
#include "script/binding/names.h"
#include "script/binding/options.h"
#include "script/binding/type.h"
#include "script/values/vec3.h"
#include "script/vm/new_value.h"
#include <stdio.h>

typedef struct {
    gait_lua_header header;
    gait_quat value;
} boxed_quat;

void gait_lua_push_quat(lua_State *L, gait_quat q)
{
    boxed_quat *box = gait_lua_new_value(L, sizeof *box, GAIT_SLOT_QUAT);
    *box = (boxed_quat){{&gait_lua_quat_type, gait_next_serial(L)}, q};
}

gait_quat gait_lua_check_rotation(lua_State *L, int index, const char *name)
{
    const gait_quat *q = gait_lua_test(L, index, &gait_lua_quat_type);
    if (q) return *q;
    static const char *const PARTS[] = {"pitch", "yaw", "roll"};
    double angles[3] = {0};
    gait_lua_read_parts(L, index, name, "a quat or {pitch, yaw, roll}", PARTS, 3, angles);
    return gait_quat_euler(angles[0], angles[1], angles[2]);
}

GAIT_DEFINE_OPTIONAL(gait_quat, rotation)

static int push(lua_State *L, gait_quat q)
{
    gait_lua_push_quat(L, q);
    return 1;
}

static int push_number(lua_State *L, double value)
{
    lua_pushnumber(L, value);
    return 1;
}

static gait_quat self(lua_State *L)
{
    return *(gait_quat *)gait_lua_check(L, 1, "self", &gait_lua_quat_type);
}

static int l_euler(lua_State *L)
{
    double pitch = gait_lua_check_number(L, 1, "pitch"), yaw = gait_lua_check_number(L, 2, "yaw");
    return push(L, gait_quat_euler(pitch, yaw, gait_lua_opt_number(L, 3, "roll", 0.0)));
}

static int l_about(lua_State *L)
{
    gait_vec3 axis = gait_lua_check_direction(L, 1, "axis");
    return push(L, gait_quat_about(axis, gait_lua_check_number(L, 2, "degrees")));
}

static int l_between(lua_State *L)
{
    gait_vec3 from = gait_lua_check_direction(L, 1, "from");
    return push(L, gait_quat_between(from, gait_lua_check_direction(L, 2, "to")));
}

static int l_multiply(lua_State *L)
{
    const gait_quat *a = gait_lua_check(L, 1, "left", &gait_lua_quat_type);
    const gait_quat *b = gait_lua_test(L, 2, &gait_lua_quat_type);
    /* Rounding would stretch a rotation that is multiplied every tick. */
    if (b) return push(L, gait_quat_normalized(gait_quat_multiply(*a, *b)));
    gait_lua_push_vec3(L, gait_quat_rotate(*a, gait_lua_check_vec3(L, 2, "right")));
    return 1;
}

static int l_equal(lua_State *L)
{
    const gait_quat *a = gait_lua_test(L, 1, &gait_lua_quat_type);
    const gait_quat *b = gait_lua_test(L, 2, &gait_lua_quat_type);
    lua_pushboolean(L, a && b &&
                           (gait_quat_equal(*a, *b) ||
                            gait_quat_equal(*a, (gait_quat){-b->x, -b->y, -b->z, -b->w})));
    return 1;
}

static int l_slerp(lua_State *L)
{
    gait_quat a = self(L), b = gait_lua_check_rotation(L, 2, "other");
    return push(L, gait_quat_slerp(a, b, gait_lua_check_number(L, 3, "t")));
}

static int l_rotate_toward(lua_State *L)
{
    gait_quat from = self(L), target = gait_lua_check_rotation(L, 2, "target");
    double step = gait_lua_check_size(L, 3, "degrees"), angle = gait_quat_angle(from, target);
    return push(L, angle <= step ? target : gait_quat_slerp(from, target, step / angle));
}

static int l_angle(lua_State *L)
{
    gait_quat a = self(L);
    return push_number(L, gait_quat_angle(a, gait_lua_check_rotation(L, 2, "other")));
}

static int l_inverse(lua_State *L)
{
    return push(L, gait_quat_inverse(self(L)));
}

static double degrees_of(double sine, double cosine)
{
    return gait_degrees(gait_atan2(sine, cosine)) + 0.0;
}

/* As pitch, yaw and roll. */
static gait_vec3 angles_of(gait_quat q)
{
    gait_vec3 ahead = gait_quat_rotate(q, GAIT_FORWARD), right = gait_quat_rotate(q, GAIT_RIGHT);
    double level = sqrt(ahead.x * ahead.x + ahead.z * ahead.z), pitch = degrees_of(ahead.y, level);
    /* Looking straight up or down, yaw and roll are the same turn. */
    if (level < 1e-9) return v3(pitch, degrees_of(-right.z, right.x), 0.0);
    return v3(pitch, degrees_of(-ahead.x, -ahead.z),
              degrees_of(right.y, gait_quat_rotate(q, GAIT_UP).y));
}

static int l_angles(lua_State *L)
{
    gait_vec3 angles = angles_of(self(L));
    return push_number(L, angles.x) + push_number(L, angles.y) + push_number(L, angles.z);
}

static double rounded(double degrees)
{
    return round(degrees * 1e6) / 1e6 + 0.0;
}

static int l_tostring(lua_State *L)
{
    gait_vec3 angles = angles_of(self(L));
    char text[96];
    snprintf(text, sizeof text, "quat.euler(%.9g, %.9g, %.9g)", rounded(angles.x),
             rounded(angles.y), rounded(angles.z));
    lua_pushstring(L, text);
    return 1;
}

static int get_part(lua_State *L)
{
    gait_quat q = self(L);
    char name = lua_tostring(L, 2)[0];
    return push_number(L, name == 'x' ? q.x : name == 'y' ? q.y : name == 'z' ? q.z : q.w);
}

static const gait_lua_field FIELDS[] = {
    {"x", get_part, NULL}, {"y", get_part, NULL}, {"z", get_part, NULL}, {"w", get_part, NULL}, {0},
};

static const luaL_Reg METHODS[] = {
    {"slerp", l_slerp},   {"rotate_toward", l_rotate_toward},
    {"angle", l_angle},   {"inverse", l_inverse},
    {"angles", l_angles}, {0},
};

static const luaL_Reg METAMETHODS[] = {
    {"__mul", l_multiply}, {"__eq", l_equal}, {"__tostring", l_tostring}, {0}};

/* Bindings take a quat's length on trust. */
static bool accepts(const double *values, size_t count)
{
    double square = 0.0;
    for (size_t i = 0; i < count; i++) square += values[i] * values[i];
    return count == 4 && fabs(square - 1.0) < 1e-6;
}

const gait_lua_type gait_lua_quat_type = {
    .name = "quat",
    .class_name = "quat",
    .fields = FIELDS,
    .methods = METHODS,
    .metamethods = METAMETHODS,
    .plain = accepts,
};

void gait_open_quat(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"euler", l_euler}, {"about", l_about}, {"between", l_between}, {0}};
    gait_push_metatable(L, &gait_lua_quat_type);
    gait_set_slot(L, GAIT_SLOT_QUAT);
    gait_lua_set_functions(L, "quat", FUNCTIONS);
    lua_pushcfunction(L, l_multiply);
    gait_name_function(L, "quat", " ", "*");
    lua_getglobal(L, "quat");
    push(L, GAIT_NO_ROTATION);
    lua_setfield(L, -2, "identity");
    lua_pop(L, 2);
}
