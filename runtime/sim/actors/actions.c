#include "sim/actors/actions.h"
#include <string.h>

/* More than this many presses and releases between two ticks is a stuck game, not a player. */
enum { MAX_QUEUED_CHANGES = 32 };

void gait_actions_start(gait_action_names *actions)
{
    *actions = (gait_action_names){{"jump", "run", "crouch", "fire", "dash", "free_cursor"},
                                   GAIT_BUILTIN_ACTIONS};
}

int gait_action_find(const gait_action_names *actions, const char *name)
{
    for (int action = 0; action < actions->count; action++) {
        const char *known = actions->names[action];
        if (*known == *name && strcmp(known, name) == 0) return action;
    }
    return -1;
}

static bool is_action_name(const char *name)
{
    static const char *const AXES[] = {"move_x", "move_y", "yaw",   "pitch",
                                       "look_x", "look_y", "scroll"};
    for (size_t i = 0; i < GAIT_COUNT(AXES); i++) {
        if (strcmp(name, AXES[i]) == 0) return false;
    }
    return *name && strlen(name) < GAIT_ACTION_NAME_SIZE;
}

int gait_action_add(gait_action_names *actions, const char *name, gait_error *error)
{
    int action = gait_action_find(actions, name);
    if (action >= 0) return action;
    if (!is_action_name(name)) {
        gait_error_set(error, GAIT_ERROR_SCRIPT,
                       "`%s` cannot name an action: it must be 1 to %d bytes, and not an axis",
                       name, GAIT_ACTION_NAME_SIZE - 1);
        return -1;
    }
    if (actions->count == GAIT_MAX_ACTIONS) {
        gait_error_set(error, GAIT_ERROR_LIMIT, "`%s` is one too many: a game can have %d actions",
                       name, GAIT_MAX_ACTIONS);
        return -1;
    }
    memcpy(actions->names[actions->count], name, strlen(name) + 1);
    return actions->count++;
}

static gait_actions known_actions(const gait_game *game)
{
    const gait_style *style = gait_player(game->sim)->style;
    return style ? style->actions : gait_action_bit(GAIT_BUILTIN_ACTIONS) - 1;
}

int gait_game_action(const gait_game *game, const char *name)
{
    int action = gait_action_find(&game->actions, name);
    return action >= 0 && (known_actions(game) & gait_action_bit(action)) ? action : -1;
}

static const char *key_of(const gait_game *game, int action)
{
    const gait_style *style = gait_player(game->sim)->style;
    if (!style) return NULL;
    lua_State *L = game->sim->L;
    lua_rawgeti(L, LUA_REGISTRYINDEX, style->keys);
    lua_rawgeti(L, -1, action + 1);
    const char *key = lua_tostring(L, -1);
    lua_pop(L, 2);
    return key;
}

size_t gait_game_actions(const gait_game *game, gait_action actions[GAIT_MAX_ACTIONS])
{
    size_t count = 0;
    for (int number = 0; number < game->actions.count; number++) {
        if (!(known_actions(game) & gait_action_bit(number))) continue;
        gait_action action = {game->actions.names[number], key_of(game, number), number};
        size_t at = count++;
        for (; at > GAIT_BUILTIN_ACTIONS && strcmp(actions[at - 1].name, action.name) > 0; at--) {
            actions[at] = actions[at - 1];
        }
        actions[at] = action;
    }
    return count;
}

static double clamp_axis(double value)
{
    return isnan(value) ? 0.0 : gait_clamp(value, -1.0, 1.0);
}

void gait_game_move(gait_game *game, double move_x, double move_y)
{
    game->controls.move_x = clamp_axis(move_x);
    game->controls.move_y = clamp_axis(move_y);
}

void gait_game_press(gait_game *game, int action, bool down)
{
    if (action < 0 || action >= game->actions.count) return;
    gait_input_queue *controls = &game->controls;
    uint8_t *changes = &controls->changes[action];
    bool was_down = (controls->down >> action & 1) != (*changes & 1);
    if (down == was_down) return;
    *changes = (uint8_t)(*changes < MAX_QUEUED_CHANGES ? *changes + 1 : *changes - 1);
    controls->waiting |= gait_action_bit(action);
}

void gait_game_hold(gait_game *game, gait_actions down)
{
    gait_input_queue *controls = &game->controls;
    if (controls->waiting) memset(controls->changes, 0, sizeof controls->changes);
    controls->waiting = 0;
    int count = game->actions.count;
    controls->down = count < GAIT_MAX_ACTIONS ? down & (gait_action_bit(count) - 1) : down;
}

gait_actions gait_controls_take(gait_input_queue *controls)
{
    controls->down ^= controls->waiting;
    for (int action = 0; action < GAIT_MAX_ACTIONS && controls->waiting >> action; action++) {
        if (controls->changes[action] > 0 && --controls->changes[action] == 0) {
            controls->waiting &= ~gait_action_bit(action);
        }
    }
    return controls->down;
}

gait_record gait_input_encode(const gait_action_names *actions, const gait_input *before,
                              const gait_input *input, gait_toggled_names *names)
{
    gait_record record = {.kind = GAIT_RECORD_TICK,
                          .data = names->bytes,
                          .axes = {input->move_x, input->move_y, input->yaw, input->pitch}};
    const double old[] = {before->move_x, before->move_y, before->yaw, before->pitch};
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (gait_double_to_bits(old[axis]) != gait_double_to_bits(record.axes[axis])) {
            record.changed_axes |= 1u << axis;
        }
    }
    gait_actions toggled = before->down ^ input->down;
    for (int action = 0; action < actions->count && toggled >> action; action++) {
        if (!(toggled & gait_action_bit(action))) continue;
        size_t size = strlen(actions->names[action]) + 1;
        memcpy(names->bytes + record.size, actions->names[action], size);
        record.size += size;
    }
    return record;
}

bool gait_input_decode(gait_action_names *actions, const gait_record *record, gait_input *input,
                       gait_error *error)
{
    double *axes[] = {&input->move_x, &input->move_y, &input->yaw, &input->pitch};
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (record->changed_axes >> axis & 1) *axes[axis] = record->axes[axis];
    }
    for (size_t at = 0; at < record->size; at += strlen(record->data + at) + 1) {
        int action = gait_action_add(actions, record->data + at, error);
        if (action < 0) return false;
        input->down ^= gait_action_bit(action);
    }
    return true;
}
