#include "script/sandbox/safe_math.h"

#include "base/math/exact_math.h"
#include "base/math/hash.h"
#include "script/binding/raise.h"
#include "script/binding/type.h"
#include <math.h>

static int push(lua_State *L, double value)
{
    lua_pushnumber(L, value);
    return 1;
}

static int l_sin(lua_State *L)
{
    return push(L, gait_sin(luaL_checknumber(L, 1)));
}

static int l_cos(lua_State *L)
{
    return push(L, gait_cos(luaL_checknumber(L, 1)));
}

static int l_tan(lua_State *L)
{
    return push(L, gait_tan(luaL_checknumber(L, 1)));
}

static int l_asin(lua_State *L)
{
    return push(L, gait_asin(luaL_checknumber(L, 1)));
}

static int l_acos(lua_State *L)
{
    return push(L, gait_acos(luaL_checknumber(L, 1)));
}

static int l_atan(lua_State *L)
{
    double y = luaL_checknumber(L, 1);
    return push(L, gait_atan2(y, luaL_optnumber(L, 2, 1.0)));
}

static int l_exp(lua_State *L)
{
    return push(L, gait_exp(luaL_checknumber(L, 1)));
}

static double whole_power(double base, double exponent)
{
    double result = 1.0;
    for (unsigned left = (unsigned)fabs(exponent); left > 0; left /= 2, base *= base) {
        if (left % 2) result *= base;
    }
    return exponent < 0.0 ? 1.0 / result : result;
}

static int l_log(lua_State *L)
{
    double x = luaL_checknumber(L, 1);
    if (lua_isnoneornil(L, 2)) return push(L, gait_log(x));
    double base = luaL_checknumber(L, 2), result = gait_log(x) / gait_log(base);
    /* So that math.log(1000, 10) is 3, and not a hair under. */
    double whole = round(result);
    return push(L, fabs(whole) < 2048.0 && whole_power(base, whole) == x ? whole : result);
}

/* ---- What Lua 5.3 had, and many libraries still use ---- */

static int l_pow(lua_State *L)
{
    double base = luaL_checknumber(L, 1);
    return push(L, gait_pow(base, luaL_checknumber(L, 2)));
}

static int l_log10(lua_State *L)
{
    lua_settop(L, 1);
    lua_pushinteger(L, 10);
    return l_log(L);
}

static int l_frexp(lua_State *L)
{
    int exponent = 0;
    double x = luaL_checknumber(L, 1);
    lua_pushnumber(L, isfinite(x) ? frexp(x, &exponent) : x);
    lua_pushinteger(L, exponent);
    return 2;
}

static int l_ldexp(lua_State *L)
{
    double x = luaL_checknumber(L, 1), exponent = (double)luaL_checkinteger(L, 2);
    return push(L, ldexp(x, (int)fmax(-4096.0, fmin(exponent, 4096.0))));
}

/* By way of a half, since e^x itself overflows a little sooner. */
static double half_exp(double x)
{
    if (x < 700.0) return 0.5 * gait_exp(x);
    double root = gait_exp(0.5 * x);
    return 0.5 * root * root;
}

static double hyperbolic_cosine(double x)
{
    return half_exp(x) + half_exp(-x);
}

/* Near zero the two powers would cancel, so the series is summed. */
static double hyperbolic_sine(double x)
{
    if (!(fabs(x) < 1.0)) return half_exp(x) - half_exp(-x);
    double sum = 1.0;
    for (int n = 19; n > 1; n -= 2) sum = 1.0 + sum * x * x / (n * (n - 1));
    return x * sum;
}

static int l_cosh(lua_State *L)
{
    return push(L, hyperbolic_cosine(luaL_checknumber(L, 1)));
}

static int l_sinh(lua_State *L)
{
    return push(L, hyperbolic_sine(luaL_checknumber(L, 1)));
}

static int l_tanh(lua_State *L)
{
    double x = luaL_checknumber(L, 1);
    return push(L, fabs(x) > 20.0 ? copysign(1.0, x) : hyperbolic_sine(x) / hyperbolic_cosine(x));
}

/* ---- Random numbers ---- */

/* Every number up to `most` is as likely as any other. */
static uint64_t draw_up_to(gait_random *random, uint64_t most)
{
    uint64_t mask = most;
    for (int shift = 1; shift < 64; shift *= 2) mask |= mask >> shift;
    for (;;) {
        uint64_t drawn = gait_random_bits(random) & mask;
        if (drawn <= most) return drawn;
    }
}

/* math.random([[low,] high]) */
static int l_random(lua_State *L)
{
    gait_random *random = gait_script_random(L);
    int count = lua_gettop(L);
    if (count == 0) return push(L, gait_random_between(random, 0.0, 1.0));
    if (count > 2) gait_lua_error(L, "it takes at most two numbers");
    lua_Integer low = count == 2 ? luaL_checkinteger(L, 1) : 1, high = luaL_checkinteger(L, count);
    if (count == 1 && high == 0) {
        low = LUA_MININTEGER;
        high = LUA_MAXINTEGER;
    }
    luaL_argcheck(L, low <= high, count, "interval is empty");
    uint64_t drawn = (uint64_t)low + draw_up_to(random, (uint64_t)high - (uint64_t)low);
    lua_pushinteger(L, (lua_Integer)drawn);
    return 1;
}

/* With no seed, where Lua would use the time, the numbers simply carry on. */
static int l_randomseed(lua_State *L)
{
    if (lua_isnone(L, 1)) return 0;
    gait_script_random(L)->state = gait_hash_double(GAIT_HASH_START, luaL_checknumber(L, 1));
    return 0;
}

void gait_open_safe_math(lua_State *L)
{
    static const luaL_Reg FUNCTIONS[] = {
        {"sin", l_sin},
        {"cos", l_cos},
        {"tan", l_tan},
        {"asin", l_asin},
        {"acos", l_acos},
        {"atan", l_atan},
        {"exp", l_exp},
        {"log", l_log},
        {"atan2", l_atan},
        {"pow", l_pow},
        {"log10", l_log10},
        {"frexp", l_frexp},
        {"ldexp", l_ldexp},
        {"cosh", l_cosh},
        {"sinh", l_sinh},
        {"tanh", l_tanh},
        {"random", l_random},
        {"randomseed", l_randomseed},
        {0},
    };
    gait_lua_set_functions(L, "math", FUNCTIONS);
}
