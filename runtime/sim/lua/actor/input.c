#include "sim/lua/actor/input.h"

#include "base/math/exact_math.h"
#include "sim/scripts/context.h"
#include <string.h>

static const char *const TICK_AXES[] = {"move_x", "move_y", "yaw", "pitch", NULL};
static const char *const FRAME_AXES[] = {"look_x", "look_y", "scroll", NULL};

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
                                    const gait_action_names *actions, gait_actions known,
                                    const char *const *axes)
{
    const char *names[GAIT_MAX_ACTIONS + GAIT_COUNT(TICK_AXES)];
    size_t count = 0;
    for (; axes && axes[count]; count++) names[count] = axes[count];
    for (int action = 0; action < actions->count; action++) {
        if (known & gait_action_bit(action)) names[count++] = actions->names[action];
    }
    names[count] = NULL;
    gait_lua_unknown(L, what, word, names);
}

static gait_actions check_action(lua_State *L, gait_script_input *input)
{
    const gait_action_names *actions = gait_context_of(L)->actions;
    const char *name = gait_lua_check_string(L, 2, "action");
    int action = gait_action_find(actions, name);
    if (action < 0 || !(input->known & gait_action_bit(action))) {
        raise_unknown(L, "action", name, actions, input->known, NULL);
    }
    input->asked |= gait_action_bit(action);
    return gait_action_bit(action);
}

/* input:down(action) -> boolean */
static int l_down(lua_State *L)
{
    gait_script_input *input = check_input(L);
    lua_pushboolean(L, (input->now.down & check_action(L, input)) != 0);
    return 1;
}

/* input:pressed(action) -> boolean */
static int l_pressed(lua_State *L)
{
    gait_script_input *input = check_input(L);
    lua_pushboolean(L, (input->now.down & ~input->before & check_action(L, input)) != 0);
    return 1;
}

/* input:released(action) -> boolean */
static int l_released(lua_State *L)
{
    gait_script_input *input = check_input(L);
    lua_pushboolean(L, (~input->now.down & input->before & check_action(L, input)) != 0);
    return 1;
}

/* input:wish() -> vec3 */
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

void gait_lua_read_input(lua_State *L, int index, const gait_action_names *actions,
                         gait_actions known, gait_input *input, gait_frame_input *frame)
{
    input->move_x = input->move_y = 0.0;
    input->down = 0;
    if (lua_isnoneornil(L, index)) return;
    gait_lua_check_table(L, index, "input");
    const char *const *axes = frame ? FRAME_AXES : TICK_AXES;
    double *tick_values[] = {&input->move_x, &input->move_y, &input->yaw, &input->pitch};
    double *frame_values[] = {frame ? &frame->look_x : NULL, frame ? &frame->look_y : NULL,
                              frame ? &frame->scroll : NULL, NULL};

    size_t cursor = 0;
    for (lua_pushnil(L); gait_lua_next(L, index, &cursor); lua_pop(L, 1)) {
        int value = lua_gettop(L), axis = 0;
        if (lua_type(L, value - 1) != LUA_TSTRING) {
            gait_lua_error(L, "`input` takes named fields, as in { move_y = 1, jump = true }");
        }
        const char *name = lua_tostring(L, value - 1);
        while (axes[axis] && (*axes[axis] != *name || strcmp(axes[axis], name) != 0)) axis++;
        if (axes[axis]) {
            *(frame ? frame_values : tick_values)[axis] = gait_lua_check_number(L, value, name);
            continue;
        }
        int action = gait_action_find(actions, name);
        if (action < 0 || !(known & gait_action_bit(action)))
            raise_unknown(L, "field", name, actions, known, axes);
        if (gait_lua_check_boolean(L, value, name)) input->down |= gait_action_bit(action);
    }
    input->move_x = gait_clamp(input->move_x, -1.0, 1.0);
    input->move_y = gait_clamp(input->move_y, -1.0, 1.0);
    if (frame) frame->down = input->down;
}
