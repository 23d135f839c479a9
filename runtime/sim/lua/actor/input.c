#include "sim/lua/actor/input.h"

#include "base/math/exact_math.h"
#include "sim/scripts/context.h"
#include <string.h>

/* What may be named: some actions, and the axes from `first_axis` up to `end_axis`. */
typedef struct {
    const gait_action_names *actions;
    gait_actions known;
    int first_axis, end_axis;
} input_names;

static gait_script_input *check_input(lua_State *L)
{
    return gait_lua_check(L, 1, "self", &gait_lua_input_type);
}

#define NUMBER_GETTER(name, member)                \
    static int get_##name(lua_State *L)            \
    {                                              \
        lua_pushnumber(L, check_input(L)->member); \
        return 1;                                  \
    }

NUMBER_GETTER(move_x, now.move_x)
NUMBER_GETTER(move_y, now.move_y)
NUMBER_GETTER(yaw, now.yaw)
NUMBER_GETTER(pitch, now.pitch)
NUMBER_GETTER(look_x, look_x)
NUMBER_GETTER(look_y, look_y)
NUMBER_GETTER(scroll, scroll)

static _Noreturn void raise_unknown(lua_State *L, const char *what, const char *word,
                                    const input_names *allowed)
{
    const char *names[GAIT_MAX_ACTIONS + GAIT_AXES + 1];
    size_t count = 0;
    for (int axis = allowed->first_axis; axis < allowed->end_axis; axis++)
        names[count++] = gait_axis_names[axis];
    for (int action = 0; action < allowed->actions->count; action++) {
        if (allowed->known & gait_action_bit(action))
            names[count++] = allowed->actions->names[action];
    }
    names[count] = NULL;
    gait_lua_unknown(L, what, word, names);
}

static gait_actions find_action(lua_State *L, const char *what, const char *name,
                                const input_names *allowed)
{
    int action = gait_action_find(allowed->actions, name);
    if (action < 0 || !(allowed->known & gait_action_bit(action)))
        raise_unknown(L, what, name, allowed);
    return gait_action_bit(action);
}

/* Lua has one copy of each short string, so the usual names are known by their addresses. */
static inline int place_of_name(lua_State *L, int index, const gait_lua_name *names, int count)
{
    const gait_vm_value *value = gait_vm_at(L, index);
    for (int i = 0; i < count && value->tag == GAIT_VM_SHORT_STRING; i++) {
        if (value->bits.pointer == names[i]) return i;
    }
    return -1;
}

static inline gait_actions check_action(lua_State *L, int index, gait_script_input *input)
{
    const gait_context *context = gait_script_owner(L); /* no trusted script has an input */
    int built_in = place_of_name(L, index, context->names.actions, GAIT_BUILTIN_ACTIONS);
    gait_actions action = built_in >= 0
                              ? gait_action_bit(built_in)
                              : find_action(L, "action", gait_lua_check_string(L, index, "action"),
                                            &(input_names){context->actions, input->known, 0, 0});
    input->asked |= action;
    return action;
}

static gait_actions check_listed_actions(lua_State *L, gait_script_input *input)
{
    gait_actions actions = 0;
    int list = gait_push_contents(L, 2);
    for (int i = 1; lua_rawgeti(L, list, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        if (i > GAIT_MAX_ACTIONS)
            gait_lua_error(L, "`action` lists more than %d", GAIT_MAX_ACTIONS);
        actions |= check_action(L, list + 1, input);
    }
    return actions;
}

/* A name, or a list of them. */
static inline gait_actions check_actions(lua_State *L, gait_script_input *input)
{
    return lua_istable(L, 2) ? check_listed_actions(L, input) : check_action(L, 2, input);
}

/* input:down(action) -> boolean */
static int l_down(lua_State *L)
{
    gait_script_input *input = check_input(L);
    lua_pushboolean(L, (input->now.down & check_actions(L, input)) != 0);
    return 1;
}

/* input:pressed(action) -> boolean */
static int l_pressed(lua_State *L)
{
    gait_script_input *input = check_input(L);
    lua_pushboolean(L, (input->now.down & ~input->before & check_actions(L, input)) != 0);
    return 1;
}

/* input:released(action) -> boolean */
static int l_released(lua_State *L)
{
    gait_script_input *input = check_input(L);
    lua_pushboolean(L, (~input->now.down & input->before & check_actions(L, input)) != 0);
    return 1;
}

/* input:wish([speed]) -> vec3 */
static int l_wish(lua_State *L)
{
    const gait_script_input *input = check_input(L);
    double right = input->now.move_x, forward = input->now.move_y;
    gait_vec3 wish = GAIT_ZERO;
    if (right != 0.0 || forward != 0.0) {
        double sine, cosine, length = sqrt(gait_max(right * right + forward * forward, 1.0));
        gait_sin_cos_degrees(input->now.yaw, &sine, &cosine);
        /* Adding zero keeps a minus sign off a zero. */
        wish = v3((right * cosine - forward * sine) / length + 0.0, 0.0,
                  (-right * sine - forward * cosine) / length + 0.0);
        const gait_walker *walker = gait_scene_walker(gait_context_of(L)->scene, input->character);
        if (walker && !gait_quat_equal(walker->state->basis, GAIT_NO_ROTATION)) {
            wish = gait_quat_rotate(walker->state->basis, wish);
        }
    }
    if (!lua_isnoneornil(L, 2)) wish = v3_scale(wish, gait_lua_check_number(L, 2, "speed"));
    gait_lua_push_vec3(L, wish);
    return 1;
}

static const gait_lua_field FIELDS[] = {
    {"move_x", get_move_x, NULL}, {"move_y", get_move_y, NULL}, {"yaw", get_yaw, NULL},
    {"pitch", get_pitch, NULL},   {"look_x", get_look_x, NULL}, {"look_y", get_look_y, NULL},
    {"scroll", get_scroll, NULL}, {NULL, NULL, NULL},
};

static const luaL_Reg METHODS[] = {
    {"down", l_down}, {"pressed", l_pressed}, {"released", l_released},
    {"wish", l_wish}, {NULL, NULL},
};

const gait_lua_type gait_lua_input_type = {
    .name = "input", .class_name = "gait.Input", .fields = FIELDS, .methods = METHODS};

/* The axis that the key under the top value names, or -1 with `action` set. */
static int read_key(lua_State *L, const input_names *allowed, gait_actions *action)
{
    const gait_context *context = gait_context_of(L);
    if (context && allowed->first_axis == 0) {
        int axis = place_of_name(L, -2, context->names.axes, GAIT_TICK_AXES);
        if (axis >= 0) return axis;
        int built_in = place_of_name(L, -2, context->names.actions, GAIT_BUILTIN_ACTIONS);
        *action = built_in >= 0 ? gait_action_bit(built_in) : 0;
        if (*action) return -1;
    }
    if (lua_type(L, -2) != LUA_TSTRING)
        gait_lua_error(L, "`input` takes named fields, as in { move_y = 1, jump = true }");
    const char *name = lua_tostring(L, -2);
    for (int axis = allowed->first_axis; axis < allowed->end_axis; axis++) {
        if (*gait_axis_names[axis] == *name && strcmp(gait_axis_names[axis], name) == 0)
            return axis;
    }
    *action = find_action(L, "field", name, allowed);
    return -1;
}

/* Sets the axes that the table names, and returns the actions that it holds down. */
static gait_actions read_fields(lua_State *L, int index, const input_names *allowed, double *axes)
{
    if (lua_isnoneornil(L, index)) return 0;
    if (!lua_istable(L, index)) gait_lua_type_error(L, index, "input", "a table");
    gait_actions down = 0, action = 0;
    size_t cursor = 0;
    for (lua_pushnil(L); gait_lua_next(L, index, &cursor); lua_pop(L, 1)) {
        int axis = read_key(L, allowed, &action);
        if (axis >= 0) {
            axes[axis] = gait_lua_check_number(L, -1, gait_axis_names[axis]);
        } else if (gait_lua_check_boolean(L, -1, lua_tostring(L, -2))) {
            down |= action;
        }
    }
    return down;
}

void gait_lua_read_input(lua_State *L, int index, const gait_action_names *actions,
                         gait_actions known, gait_input *input)
{
    double axes[GAIT_AXES] = {0.0, 0.0, input->yaw, input->pitch};
    gait_actions down =
        read_fields(L, index, &(input_names){actions, known, 0, GAIT_TICK_AXES}, axes);
    *input = (gait_input){gait_clamp(axes[0], -1.0, 1.0), gait_clamp(axes[1], -1.0, 1.0), axes[2],
                          axes[3], down};
}

gait_frame_input gait_lua_check_frame_input(lua_State *L, int index,
                                            const gait_action_names *actions, gait_actions known)
{
    double axes[GAIT_AXES] = {0};
    gait_actions down =
        read_fields(L, index, &(input_names){actions, known, GAIT_TICK_AXES, GAIT_AXES}, axes);
    const double *own = axes + GAIT_TICK_AXES;
    return (gait_frame_input){own[0], own[1], own[2], down};
}
