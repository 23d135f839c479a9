#include "methods.h"

enum { MAX_ACTIONS = 64, MAX_CONTACTS = 8, MAX_ANIMATOR_VALUES = 64 };

/* `params` has texts by name. */
static const gait_host_param *to_params(method_call *call, const godot_variant *params,
                                        uint32_t *count)
{
    const godot_variant *names = hold(call, call_bare(params, "keys"));
    *count = (uint32_t)length_of(names);
    gait_host_param *list = hold_memory(call, *count, sizeof *list);
    if (!list) *count = 0;
    for (uint32_t i = 0; i < *count; i++) {
        list[i].name = hold_text(call, hold(call, look_up(names, from_int(i))));
        list[i].value = hold_text(call, field(call, params, list[i].name));
    }
    return list;
}

/* Gives its number, or 0. */
static godot_variant add_player(method_call *call)
{
    const godot_variant *from = call->arguments[0];
    const char *preset = hold_text(call, field(call, from, "preset"));
    gait_host_player_desc desc = {
        .style = hold_text(call, field(call, from, "style")),
        .preset = *preset ? preset : NULL,
        .position = to_vec3(field(call, from, "position")),
        .yaw = to_float(field(call, from, "yaw")),
        .name = hold_text(call, field(call, from, "name")),
        .user = (uint64_t)to_int(field(call, from, "user")),
    };
    desc.params = to_params(call, field(call, from, "params"), &desc.param_count);
    uint32_t player = gait_host_add_player(call->host, &desc, call->error);
    call->self->added += player != 0;
    return from_int(player);
}

static godot_variant remove_player(method_call *call)
{
    bool removed = gait_host_remove_player(call->host, index_argument(call, 0));
    call->self->added -= removed;
    return from_bool(removed);
}

static godot_variant set_style(method_call *call)
{
    const char *style = hold_text(call, call->arguments[1]);
    return from_bool(gait_host_set_style(call->host, index_argument(call, 0), style, call->error));
}

static godot_variant get_style(method_call *call)
{
    godot_variant style = empty(GODOT_DICTIONARY);
    gait_host_style_info info;
    if (!gait_host_get_style(call->host, index_argument(call, 0), &info)) return style;
    put(&style, "rate", from_float(info.rate));
    return style;
}

static godot_variant get_actions(method_call *call)
{
    gait_host_action_info list[MAX_ACTIONS];
    uint32_t count = gait_host_actions(call->host, index_argument(call, 0), list, MAX_ACTIONS);
    godot_variant actions = empty(GODOT_DICTIONARY);
    for (uint32_t i = 0; i < count && i < MAX_ACTIONS; i++) {
        godot_variant action = empty(GODOT_DICTIONARY);
        put(&action, "keys", from_text(list[i].key));
        put(&action, "bit", from_int((int64_t)list[i].bit));
        put(&actions, list[i].name, action);
    }
    return actions;
}

static godot_variant set_input(method_call *call)
{
    gait_host_input input = {
        .move_x = to_float(call->arguments[1]),
        .move_y = to_float(call->arguments[2]),
        .yaw = to_float(call->arguments[3]),
        .pitch = to_float(call->arguments[4]),
        .actions = (uint64_t)to_int(call->arguments[5]),
    };
    return from_bool(gait_host_set_input(call->host, index_argument(call, 0), &input, call->error));
}

static godot_variant teleport_player(method_call *call)
{
    gait_vec3 position = to_vec3(call->arguments[1]);
    return from_bool(
        gait_host_teleport_player(call->host, index_argument(call, 0), &position, call->error));
}

static godot_variant launch_player(method_call *call)
{
    gait_vec3 velocity = to_vec3(call->arguments[1]);
    return from_bool(
        gait_host_launch_player(call->host, index_argument(call, 0), &velocity, call->error));
}

static godot_variant face_player(method_call *call)
{
    double yaw = to_float(call->arguments[1]);
    return from_bool(gait_host_face_player(call->host, index_argument(call, 0), yaw, call->error));
}

static godot_variant respawn_player(method_call *call)
{
    return from_bool(gait_host_respawn_player(call->host, index_argument(call, 0), call->error));
}

static godot_variant set_spawn(method_call *call)
{
    gait_vec3 position = to_vec3(call->arguments[1]);
    return from_bool(gait_host_set_spawn(call->host, index_argument(call, 0), &position,
                                         to_float(call->arguments[2]), call->error));
}

static godot_variant get_player(method_call *call)
{
    godot_variant player = empty(GODOT_DICTIONARY);
    gait_host_player_state state;
    if (!gait_host_get_player(call->host, index_argument(call, 0), &state)) return player;
    put(&player, "position", from_vec3(state.position));
    put(&player, "previous_position", from_vec3(state.previous_position));
    put(&player, "velocity", from_vec3(state.velocity));
    put(&player, "basis", from_quat(state.basis));
    put(&player, "yaw", from_float(state.yaw));
    put(&player, "previous_yaw", from_float(state.previous_yaw));
    put(&player, "view_yaw", from_float(state.view_yaw));
    put(&player, "radius", from_float(state.radius));
    put(&player, "height", from_float(state.height));
    put(&player, "box", from_bool(state.box));
    put(&player, "grounded", from_bool(state.grounded));
    put(&player, "ground", from_int((int64_t)state.ground.user));
    put(&player, "move", from_text(state.move));
    put(&player, "clip", from_text(state.clip));
    put(&player, "visible", from_bool(state.visible));
    return player;
}

static godot_variant get_contacts(method_call *call)
{
    gait_host_hit hits[MAX_CONTACTS];
    uint32_t count = gait_host_contacts(call->host, index_argument(call, 0), hits, MAX_CONTACTS);
    godot_variant contacts = empty(GODOT_ARRAY);
    for (uint32_t i = 0; i < count && i < MAX_CONTACTS; i++) {
        godot_variant contact = empty(GODOT_DICTIONARY);
        put(&contact, "user", from_int((int64_t)hits[i].object.user));
        put(&contact, "normal", from_vec3(hits[i].normal));
        put(&contact, "below", from_bool(hits[i].below));
        append(&contacts, contact);
    }
    return contacts;
}

static godot_variant get_animator_values(method_call *call)
{
    gait_host_value list[MAX_ANIMATOR_VALUES];
    uint32_t count =
        gait_host_animator_values(call->host, index_argument(call, 0), list, MAX_ANIMATOR_VALUES);
    godot_variant values = empty(GODOT_DICTIONARY);
    for (uint32_t i = 0; i < count && i < MAX_ANIMATOR_VALUES; i++)
        put(&values, list[i].name, from_value(&list[i]));
    return values;
}

static godot_variant get_state_value(method_call *call)
{
    gait_host_value value;
    const char *name = hold_text(call, call->arguments[1]);
    bool found = gait_host_state_value(call->host, index_argument(call, 0), name, &value);
    return found ? from_value(&value) : (godot_variant){0};
}

/* clang-format off */
#define PLAYER {"player", GODOT_INT}
const host_method player_methods[] = {
    {"add_player", add_player, GODOT_INT, {{"player", GODOT_DICTIONARY}}},
    {"remove_player", remove_player, GODOT_BOOL, {PLAYER}},
    {"set_style", set_style, GODOT_BOOL, {PLAYER, {"style", GODOT_STRING}}},
    {"get_style", get_style, GODOT_DICTIONARY, {PLAYER}},
    {"get_actions", get_actions, GODOT_DICTIONARY, {PLAYER}},
    {"set_input", set_input, GODOT_BOOL, {PLAYER, {"move_x", GODOT_FLOAT}, {"move_y", GODOT_FLOAT},
        {"yaw", GODOT_FLOAT}, {"pitch", GODOT_FLOAT}, {"actions", GODOT_INT}}},
    {"teleport_player", teleport_player, GODOT_BOOL, {PLAYER, {"position", GODOT_VECTOR3}}},
    {"launch_player", launch_player, GODOT_BOOL, {PLAYER, {"velocity", GODOT_VECTOR3}}},
    {"face_player", face_player, GODOT_BOOL, {PLAYER, {"yaw", GODOT_FLOAT}}},
    {"respawn_player", respawn_player, GODOT_BOOL, {PLAYER}},
    {"set_spawn", set_spawn, GODOT_BOOL, {PLAYER, {"position", GODOT_VECTOR3}, {"yaw", GODOT_FLOAT}}},
    {"get_player", get_player, GODOT_DICTIONARY, {PLAYER}},
    {"get_contacts", get_contacts, GODOT_ARRAY, {PLAYER}},
    {"get_animator_values", get_animator_values, GODOT_DICTIONARY, {PLAYER}},
    {"get_state_value", get_state_value, GODOT_NIL, {PLAYER, {"name", GODOT_STRING}}},
    {0},
};
/* clang-format on */
