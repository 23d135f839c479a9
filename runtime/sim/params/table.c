#include "sim/params/table.h"

#include "sim/params/lua_curve.h"
#include <math.h>
#include <string.h>

/* The metatable's slots: descriptions by position, and by name. */
enum { IN_ORDER = 1, BY_NAME };

/* A description's slots. CURVE is the one that scripts are given, which tuning changes in place. */
enum { NAME = 1, DEFAULT, HEADING, UNIT, TIP, MIN, MAX, STEP, CHOICES, CURVE, SLOTS = CURVE };

enum { MAX_NESTING = 8 };

static const char *string_slot(lua_State *L, int table, int slot)
{
    const char *string = lua_rawgeti(L, table, slot) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    lua_pop(L, 1);
    return string;
}

static double number_slot(lua_State *L, int table, int slot, double fallback)
{
    double number = lua_rawgeti(L, table, slot) == LUA_TNUMBER ? lua_tonumber(L, -1) : fallback;
    lua_pop(L, 1);
    return number;
}

/* Pops a description. */
static gait_param pop_description(lua_State *L)
{
    int table = lua_gettop(L);
    gait_param param = {.name = string_slot(L, table, NAME),
                        .heading = string_slot(L, table, HEADING),
                        .unit = string_slot(L, table, UNIT),
                        .tip = string_slot(L, table, TIP),
                        .min = number_slot(L, table, MIN, -HUGE_VAL),
                        .max = number_slot(L, table, MAX, HUGE_VAL),
                        .step = number_slot(L, table, STEP, 0.0)};
    if (lua_rawgeti(L, table, CHOICES) == LUA_TTABLE)
        param.choice_count = (size_t)lua_rawlen(L, -1);
    for (size_t i = 0; i < param.choice_count; i++) {
        param.choices[i] = string_slot(L, table + 1, (int)i + 1);
    }
    lua_rawgeti(L, table, DEFAULT);
    param.value = param.file_value = gait_param_value_at(L, -1);
    lua_settop(L, table - 1);
    return param;
}

static void push_descriptions(lua_State *L, int params, int slot)
{
    lua_getmetatable(L, params);
    lua_rawgeti(L, -1, slot);
    lua_remove(L, -2);
}

size_t gait_params_count(lua_State *L, int params)
{
    push_descriptions(L, params, IN_ORDER);
    size_t count = (size_t)lua_rawlen(L, -1);
    lua_pop(L, 1);
    return count;
}

gait_param gait_params_describe(lua_State *L, int params, size_t index)
{
    push_descriptions(L, params, IN_ORDER);
    lua_rawgeti(L, -1, (lua_Integer)index + 1);
    lua_remove(L, -2);
    return pop_description(L);
}

bool gait_params_find(lua_State *L, int params, const char *name, gait_param *param)
{
    push_descriptions(L, params, BY_NAME);
    bool found = lua_getfield(L, -1, name) == LUA_TTABLE;
    if (found) *param = pop_description(L);
    lua_pop(L, found ? 1 : 2);
    return found;
}

/* The range is the slider's. A number typed into a script may go past it, and widens it. */
static void widen_range(lua_State *L, int description, double number)
{
    lua_pushnumber(L, gait_min(number_slot(L, description, MIN, -HUGE_VAL), number));
    lua_rawseti(L, description, MIN);
    lua_pushnumber(L, gait_max(number_slot(L, description, MAX, HUGE_VAL), number));
    lua_rawseti(L, description, MAX);
}

static void set_default(lua_State *L, int description, gait_param_value value)
{
    gait_param_value_push(L, value);
    lua_rawseti(L, description, DEFAULT);
    if (value.type == GAIT_PARAM_NUMBER) widen_range(L, description, value.number);
    for (size_t i = 0; value.type == GAIT_PARAM_CURVE && i < value.curve.count; i++)
        widen_range(L, description, value.curve.keys[i].y);
}

void gait_params_set_default(lua_State *L, int params, const gait_param *param,
                             gait_param_value value)
{
    push_descriptions(L, params, BY_NAME);
    lua_getfield(L, -1, param->name);
    set_default(L, lua_gettop(L), value);
    lua_pop(L, 2);
}

static void push_curve(lua_State *L, int params, size_t index)
{
    push_descriptions(L, params, IN_ORDER);
    lua_rawgeti(L, -1, (lua_Integer)index + 1);
    lua_rawgeti(L, -1, CURVE);
    lua_replace(L, -3);
    lua_pop(L, 1);
}

/* By comparing names, since to push one could allocate in a simulation's memory. */
double gait_params_reading(lua_State *L, int params, const char *name)
{
    int top = lua_gettop(L);
    double x = (double)NAN;
    push_descriptions(L, params, IN_ORDER);
    for (lua_Integer i = 1; lua_rawgeti(L, top + 1, i) == LUA_TTABLE; i++, lua_settop(L, top + 1)) {
        if (strcmp(string_slot(L, top + 2, NAME), name) != 0) continue;
        lua_rawgeti(L, top + 2, CURVE);
        x = gait_lua_curve_reading(L, top + 3);
    }
    lua_settop(L, top);
    return x;
}

static void set_value(lua_State *L, int params, size_t index, const gait_param *param)
{
    params = lua_absindex(L, params);
    lua_pushstring(L, param->name);
    if (param->value.type == GAIT_PARAM_CURVE) {
        push_curve(L, params, index);
        gait_lua_set_curve(L, -1, &param->value.curve);
    } else {
        gait_param_value_push(L, param->value);
    }
    lua_rawset(L, params);
}

void gait_params_apply(lua_State *L, int params, const gait_script_map *tuning, const char *script)
{
    params = lua_absindex(L, params);
    for (size_t i = 0, count = gait_params_count(L, params); i < count; i++) {
        gait_param param = gait_params_describe(L, params, i);
        gait_param_take_tuning(&param, tuning, script);
        set_value(L, params, i, &param);
    }
}

static const char *check_text(lua_State *L, int index, const char *name)
{
    gait_param_value_check(L, index, name, GAIT_PARAM_TEXT);
    return lua_tostring(L, index);
}

size_t gait_params_names(lua_State *L, int params, const char *names[GAIT_MAX_PARAMS])
{
    size_t count = gait_params_count(L, params);
    for (size_t i = 0; i < count; i++) names[i] = gait_params_describe(L, params, i).name;
    return count;
}

_Noreturn void gait_params_raise_unknown(lua_State *L, int params, const char *name)
{
    const char *names[GAIT_MAX_PARAMS + 1] = {NULL};
    gait_params_names(L, params, names);
    gait_lua_unknown(L, "parameter", name, names);
}

/* Reading or writing a name that was never declared. */
static int l_unknown(lua_State *L)
{
    gait_params_raise_unknown(L, 1, gait_lua_check_string(L, 2, "name"));
}

bool gait_is_params(lua_State *L, int index)
{
    if (!lua_istable(L, index) || !lua_getmetatable(L, index)) return false;
    lua_pushliteral(L, "__index");
    lua_rawget(L, -2);
    bool ours = lua_tocfunction(L, -1) == l_unknown;
    lua_pop(L, 2);
    return ours;
}

static void copy_choices(lua_State *L, int entry, int description)
{
    if (!gait_lua_option(L, entry, "choices")) return;
    int list = lua_gettop(L);
    gait_lua_check_table(L, list, "choices");
    int count = lua_rawlen(L, list) > GAIT_MAX_CHOICES ? 0 : (int)lua_rawlen(L, list);
    if (count == 0) gait_lua_error(L, "`choices` must list 1 to %d strings", GAIT_MAX_CHOICES);
    lua_createtable(L, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, list, i);
        check_text(L, lua_gettop(L), "choices");
        lua_rawseti(L, -2, i);
    }
    lua_rawseti(L, description, CHOICES);
    lua_pop(L, 1);
}

static void push_default(lua_State *L, int entry, const char *name)
{
    int type = lua_rawgeti(L, entry, 2), value = lua_gettop(L);
    if (!gait_lua_option(L, entry, "curve")) {
        if (type == LUA_TTABLE || gait_lua_test(L, value, &gait_lua_curve_type)) {
            gait_lua_error(L,
                           "`%s` must be a number, a boolean or a string, or else have "
                           "curve = { { 0, 1 }, { 1, 5 } }",
                           name);
        }
        gait_param_type_check(L, value, name);
        return;
    }
    if (type != LUA_TNIL) gait_lua_error(L, "`%s` has a curve, so it takes no other value", name);
    gait_curve curve = gait_lua_check_curve(L, value + 1, name);
    lua_settop(L, value - 1);
    gait_lua_push_curve(L, &curve);
}

/* Pushes a checked copy of { name, default, min = ... }, which the script cannot change later. */
static void push_description(lua_State *L, int entry, const char *heading)
{
    static const char *const FIELDS[] = {"unit", "tip",     "min",   "max",
                                         "step", "choices", "curve", NULL};
    lua_createtable(L, SLOTS, 0);
    int description = lua_gettop(L);
    lua_rawgeti(L, entry, 1);
    const char *name = check_text(L, description + 1, "name");
    lua_rawseti(L, description, NAME);

    push_default(L, entry, name);
    lua_rawseti(L, description, DEFAULT);
    lua_pushstring(L, heading);
    lua_rawseti(L, description, HEADING);

    for (lua_pushnil(L); lua_next(L, entry); lua_pop(L, 1)) {
        lua_Integer position = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        if (position == 1 || position == 2) continue;
        if (lua_type(L, -2) != LUA_TSTRING) {
            gait_lua_error(L, "`%s` takes one value, then named fields such as min = 0", name);
        }
        if (gait_name_position(lua_tostring(L, -2), FIELDS) >= 0) continue;
        const char *meant = gait_closest_name(lua_tostring(L, -2), FIELDS, GAIT_COUNT(FIELDS) - 1);
        gait_lua_error(L,
                       meant ? "unknown field `%s` in `%s`: did you mean `%s`?"
                             : "unknown field `%s` in `%s`: use %s",
                       lua_tostring(L, -2), name,
                       meant ? meant : "unit, tip, min, max, step, choices or curve");
    }
    for (int slot = UNIT; slot <= STEP; slot++) {
        const char *field = FIELDS[slot - UNIT];
        if (!gait_lua_option(L, entry, field)) continue;
        const char *label = lua_pushfstring(L, "%s.%s", name, field);
        if (slot <= TIP) gait_lua_check_string(L, description + 1, label);
        if (slot > TIP) gait_lua_check_number(L, description + 1, label);
        lua_pop(L, 1);
        lua_rawseti(L, description, slot);
    }
    copy_choices(L, entry, description);
}

/* The new table, and its two lists of descriptions, are at `params` and just above. */
static void add_entry(lua_State *L, int params, int entry, const char *heading)
{
    lua_Integer count = (lua_Integer)lua_rawlen(L, params + IN_ORDER);
    if (count == GAIT_MAX_PARAMS) gait_lua_error(L, "more than %d parameters", GAIT_MAX_PARAMS);
    push_description(L, entry, heading);
    int description = lua_gettop(L);
    lua_pushvalue(L, description);
    gait_param param = pop_description(L);
    if (lua_getfield(L, params, param.name) != LUA_TNIL) {
        gait_lua_error(L, "`%s` is declared twice", param.name);
    }
    if (param.choice_count > 0 && param.value.type != GAIT_PARAM_TEXT) {
        gait_lua_error(L, "`%s` has choices, so its value must be one of those strings",
                       param.name);
    }
    lua_rawgeti(L, description, DEFAULT);
    if (param.value.type == GAIT_PARAM_NUMBER || param.value.type == GAIT_PARAM_CURVE) {
        gait_param_value_check(L, lua_gettop(L), param.name, param.value.type);
        if (param.min > param.max) gait_lua_error(L, "`%s` has min above max", param.name);
        set_default(L, description, param.value);
    } else {
        gait_param_check(L, lua_gettop(L), &param);
    }
    gait_param_value_push(L, param.value);
    if (param.value.type == GAIT_PARAM_CURVE) {
        lua_pushvalue(L, -1);
        lua_rawseti(L, description, CURVE);
    }
    lua_setfield(L, params, param.name);
    lua_settop(L, description);
    lua_pushvalue(L, description);
    lua_setfield(L, params + BY_NAME, param.name);
    lua_rawseti(L, params + IN_ORDER, count + 1);
}

/* True for a list of entries within the list, such as a module's own. */
static bool is_nested_list(lua_State *L, int table)
{
    bool nested = lua_rawgeti(L, table, 1) == LUA_TTABLE;
    nested =
        (lua_rawgeti(L, table, 2) == LUA_TTABLE && lua_rawgeti(L, -1, 1) == LUA_TSTRING) || nested;
    lua_settop(L, table);
    return nested;
}

static void add_list(lua_State *L, int params, int list, const char **heading, int depth)
{
    if (depth > MAX_NESTING) gait_lua_error(L, "lists are nested more than %d deep", MAX_NESTING);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    for (lua_Integer i = 1; lua_rawgeti(L, list, i) != LUA_TNIL; i++) {
        int item = lua_gettop(L);
        gait_script_charge(L, 500);
        if (lua_type(L, item) == LUA_TSTRING) {
            *heading = lua_tostring(L, item);
        } else if (!lua_istable(L, item)) {
            gait_lua_error(L, "item %d must be a heading or { name, value, ... }, not a %s", (int)i,
                           luaL_typename(L, item));
        } else if (is_nested_list(L, item)) {
            add_list(L, params, item, heading, depth + 1);
        } else {
            add_entry(L, params, item, *heading);
        }
        lua_settop(L, item - 1);
    }
    lua_pop(L, 1);
}

void gait_params_make(lua_State *L, int index)
{
    gait_lua_check_table(L, index, "list");
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_isinteger(L, -2)) continue;
        gait_lua_error(L, "each parameter is written { \"name\", value }, not name = value");
    }
    int params = lua_gettop(L) + 1;
    for (int slot = 0; slot <= BY_NAME; slot++) lua_newtable(L);
    const char *heading = "";
    add_list(L, params, index, &heading, 0);

    lua_createtable(L, 2, 3);
    lua_insert(L, params + 1);
    lua_rawseti(L, params + 1, BY_NAME);
    lua_rawseti(L, params + 1, IN_ORDER);
    static const luaL_Reg GUARDS[] = {{"__index", l_unknown}, {"__newindex", l_unknown}, {0}};
    luaL_setfuncs(L, GUARDS, 0);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    gait_lua_hide_from_hash(L, -1);
    lua_setmetatable(L, params);
}

/* Two scripts may share a parameter, if they mean the same by it. */
static void check_shared(lua_State *L, const gait_param *had, const gait_param *added)
{
    if (had->value.type != added->value.type) {
        gait_lua_error(L, "`%s` is already a %s, and cannot also be a %s", had->name,
                       gait_param_type_name(had->value.type),
                       gait_param_type_name(added->value.type));
    }
    if (*had->unit && *added->unit && strcmp(had->unit, added->unit) != 0) {
        gait_lua_error(L, "`%s` is already in %s, and cannot also be in %s", had->name, had->unit,
                       added->unit);
    }
}

void gait_params_extend(lua_State *L, int params, int list)
{
    if (!gait_is_params(L, params))
        gait_lua_error(L, "`params` must be made by gait.params{ ... }");
    gait_params_make(L, list);
    int more = lua_gettop(L), in_order = more + 1, by_name = more + 2, more_by_name = more + 3;
    push_descriptions(L, params, IN_ORDER);
    push_descriptions(L, params, BY_NAME);
    push_descriptions(L, more, BY_NAME);
    for (size_t i = 0, count = gait_params_count(L, more); i < count; i++) {
        gait_param added = gait_params_describe(L, more, i), had;
        if (gait_params_find(L, params, added.name, &had)) {
            check_shared(L, &had, &added);
            continue;
        }
        lua_Integer place = (lua_Integer)lua_rawlen(L, in_order) + 1;
        if (place > GAIT_MAX_PARAMS) gait_lua_error(L, "more than %d parameters", GAIT_MAX_PARAMS);
        lua_getfield(L, more_by_name, added.name);
        lua_pushvalue(L, -1);
        lua_setfield(L, by_name, added.name);
        lua_rawseti(L, in_order, place);
        lua_pushstring(L, added.name);
        lua_getfield(L, more, added.name);
        lua_rawset(L, params);
    }
    lua_settop(L, more - 1);
}
