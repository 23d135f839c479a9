#include "sim/scripts/actions.h"

#include "base/error.h"
#include "base/math/hash.h"
#include "base/memory/memory.h"
#include <string.h>

const char *const gait_axis_names[GAIT_AXES] = {"move_x", "move_y", "yaw",   "pitch",
                                                "look_x", "look_y", "scroll"};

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
    for (int i = 0; i < GAIT_AXES; i++) {
        if (strcmp(name, gait_axis_names[i]) == 0) return false;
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

void gait_action_order_add(gait_action_order *order, const gait_action_names *actions,
                           gait_actions some)
{
    int first = order->count;
    for (int action = GAIT_BUILTIN_ACTIONS; action < actions->count; action++) {
        if (!(some & gait_action_bit(action))) continue;
        const char *name = actions->names[action];
        int at = order->count++;
        for (; at > first && strcmp(actions->names[order->numbers[at - 1]], name) > 0; at--)
            order->numbers[at] = order->numbers[at - 1];
        order->numbers[at] = action;
    }
}

gait_action_order gait_actions_in_order(const gait_action_names *actions, gait_actions some)
{
    gait_action_order order = {.count = GAIT_BUILTIN_ACTIONS};
    for (int action = 0; action < GAIT_BUILTIN_ACTIONS; action++) order.numbers[action] = action;
    gait_action_order_add(&order, actions, some);
    return order;
}

uint64_t gait_actions_hash(const gait_action_names *actions, gait_actions some, uint64_t hash)
{
    uint64_t sum = 0;
    for (int action = 0; action < actions->count && some >> action; action++) {
        const char *name = actions->names[action];
        if (some & gait_action_bit(action)) sum += gait_hash_string(GAIT_HASH_START, name);
    }
    return gait_hash_integer(hash, sum);
}
