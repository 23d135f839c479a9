#include "host/actions.h"

#include "sim/scripts/definition.h"
#include <string.h>

/* The simulation's number for each of the program's bits. */
static gait_action_order order_for(const gait_host *host, const gait_actor *actor)
{
    const gait_action_names *names = gait_sim_actions(host->sim);
    gait_action_order order = gait_actions_in_order(names, actor->style->actions);
    const gait_host_camera *camera = gait_host_camera_of(host, actor->label);
    if (camera) {
        gait_actions cameras_own =
            gait_viewer_camera(camera->viewer)->actions & ~actor->style->actions;
        gait_action_order_add(&order, names, cameras_own);
    }
    return order;
}

gait_actions gait_host_actions_in(const gait_host *host, const gait_actor *actor, uint64_t bits)
{
    if (bits <= GAIT_BUILTIN_ACTION_BITS) return bits;
    gait_action_order order = order_for(host, actor);
    gait_actions actions = 0;
    for (int i = 0; i < order.count; i++) {
        if (bits >> i & 1) actions |= gait_action_bit(order.numbers[i]);
    }
    return actions;
}

static const char *key_of(const gait_host *host, const gait_actor *actor, int action)
{
    const char *key = gait_definition_key(gait_sim_lua(host->sim), actor->style->keys, action);
    const gait_host_camera *camera = gait_host_camera_of(host, actor->label);
    if (!key && camera) {
        key = gait_definition_key(gait_viewer_lua(camera->viewer),
                                  gait_viewer_camera(camera->viewer)->keys, action);
    }
    return key ? key : "";
}

uint32_t gait_host_actions(const gait_host *host, uint32_t player, gait_host_action_info *actions,
                           uint32_t capacity)
{
    const gait_actor *actor = gait_host_styled_actor(host, player, NULL);
    if (!actor) return 0;
    gait_action_order order = order_for(host, actor);
    uint32_t count = (uint32_t)order.count;
    for (uint32_t i = 0; actions && i < count && i < capacity; i++) {
        int action = order.numbers[i];
        actions[i] = (gait_host_action_info){gait_sim_actions(host->sim)->names[action],
                                             key_of(host, actor, action), UINT64_C(1) << i};
    }
    return count;
}

uint64_t gait_host_player_action(const gait_host *host, uint32_t player, const char *name)
{
    gait_host_action_info actions[GAIT_MAX_ACTIONS];
    uint32_t count = name ? gait_host_actions(host, player, actions, GAIT_MAX_ACTIONS) : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(actions[i].name, name) == 0) return actions[i].bit;
    }
    return 0;
}
