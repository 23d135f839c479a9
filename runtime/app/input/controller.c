#include "app/input/controller.h"

#include "base/math/hash.h"
#include "base/math/vec3.h"
#include <string.h>

static bool is_held(const gait_controller *controller, const gait_control *control)
{
    for (int i = 0; control && i < control->binding.count; i++) {
        if (controller->held[control->binding.buttons[i]]) return true;
    }
    return false;
}

bool gait_controller_is_held(const gait_controller *controller, gait_control_kind kind, int number)
{
    return is_held(controller, gait_controls_find(&controller->controls, kind, number));
}

gait_actions gait_controller_actions(const gait_controller *controller)
{
    gait_actions down = 0;
    for (size_t i = 0; i < controller->controls.count; i++) {
        const gait_control *control = &controller->controls.items[i];
        if (control->kind == GAIT_CONTROL_ACTION && is_held(controller, control)) {
            down |= gait_action_bit(control->number);
        }
    }
    return down;
}

static double push(const gait_controller *controller, gait_move move)
{
    return controller->tapped[move] ||
           gait_controller_is_held(controller, GAIT_CONTROL_MOVE, (int)move);
}

gait_stick gait_controller_move(const gait_controller *controller)
{
    gait_stick stick = controller->stick;
    double x = stick.x + push(controller, GAIT_MOVE_RIGHT) - push(controller, GAIT_MOVE_LEFT);
    double y = stick.y + push(controller, GAIT_MOVE_FORWARD) - push(controller, GAIT_MOVE_BACK);
    return (gait_stick){gait_clamp(x, -1, 1), gait_clamp(y, -1, 1)};
}

void gait_controller_steer(gait_controller *controller, gait_stick stick)
{
    controller->stick = stick;
    gait_stick move = gait_controller_move(controller);
    if (!controller->spectating) gait_input_move(gait_game_input(controller->game), move.x, move.y);
}

void gait_controller_note_tick(gait_controller *controller)
{
    bool any = false;
    for (int i = 0; i < GAIT_MOVE_COUNT; i++) any |= controller->tapped[i];
    memset(controller->tapped, 0, sizeof controller->tapped);
    if (any) gait_controller_steer(controller, controller->stick);
}

void gait_controller_resync(gait_controller *controller)
{
    gait_controller_note_tick(controller);
    if (controller->spectating) return;
    gait_input_hold(gait_game_input(controller->game), gait_controller_actions(controller));
}

static uint64_t hash_string(uint64_t hash, const char *string)
{
    return string ? gait_hash_bytes(hash, string, strlen(string) + 1) : hash;
}

/* Of the last action whose key does not exist, which is the one that is reported. */
static gait_role owner_of_bad_key(const gait_action *actions, size_t count)
{
    gait_binding binding;
    while (count-- > 0) {
        const char *key = actions[count].key;
        if (key && !gait_binding_parse(key, &binding, NULL)) return actions[count].owner;
    }
    return GAIT_ROLE_STYLE;
}

void gait_controller_refresh(gait_controller *controller)
{
    gait_action actions[GAIT_MAX_ACTIONS];
    size_t count = gait_game_actions(controller->game, actions);
    const gait_bindings *own = controller->bindings;

    uint64_t source = gait_hash_bytes(GAIT_HASH_START, own, own->count * sizeof own->items[0]);
    for (size_t i = 0; i < count; i++) {
        source = hash_string(hash_string(source, actions[i].name), actions[i].key);
        source = gait_hash_integer(source, (uint64_t)actions[i].number);
    }
    if (source == controller->controls_source) return;
    controller->controls_source = source;

    gait_error error;
    if (!gait_controls_build(&controller->controls, actions, count, own, &error)) {
        gait_toast_add(controller->toasts, GAIT_TOAST_ERROR, "%s: %s",
                       gait_game_script(controller->game, owner_of_bad_key(actions, count)).path,
                       error.message);
    }
    gait_controller_resync(controller);
}

const gait_control *gait_controller_set_button(gait_controller *controller, gait_button button,
                                               bool down)
{
    if (controller->held[button] == down) return NULL;
    controller->held[button] = down;

    const gait_control *tool = NULL;
    for (size_t i = 0; i < controller->controls.count; i++) {
        const gait_control *control = &controller->controls.items[i];
        if (!gait_binding_has(&control->binding, button)) continue;
        if (control->kind == GAIT_CONTROL_MOVE) controller->tapped[control->number] |= down;
        if (control->kind == GAIT_CONTROL_TOOL && down) tool = control;
        if (control->kind == GAIT_CONTROL_ACTION && !controller->spectating) {
            gait_input_press(gait_game_input(controller->game), control->number,
                             is_held(controller, control));
        }
    }
    return tool;
}
