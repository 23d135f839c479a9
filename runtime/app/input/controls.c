#include "app/input/controls.h"

#include "base/memory/memory.h"
#include "base/text/scan.h"
#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name, *label, *keys;
} standard_control;

static const standard_control MOVES[GAIT_MOVE_COUNT] = {
    [GAIT_MOVE_FORWARD] = {"move.forward", "Forward", "w, up"},
    [GAIT_MOVE_BACK] = {"move.back", "Back", "s, down"},
    [GAIT_MOVE_LEFT] = {"move.left", "Left", "a, left"},
    [GAIT_MOVE_RIGHT] = {"move.right", "Right", "d, right"},
};

static const char *const ACTION_KEYS[GAIT_BUILTIN_ACTIONS] = {
    [GAIT_ACTION_JUMP] = "space, pad_a",
    [GAIT_ACTION_RUN] = "left_shift, pad_left_stick",
    /* The hints show the first key, and in a browser Ctrl with W closes the tab. */
    [GAIT_ACTION_CROUCH] = "c, left_ctrl, pad_b",
    [GAIT_ACTION_FIRE] = "mouse_left, pad_right_trigger",
    [GAIT_ACTION_DASH] = "q, pad_x",
    [GAIT_ACTION_FREE_CURSOR] = "left_alt",
};

/* Handed out to a style's own actions, so that any style can be played with a gamepad. */
static const char SPARE_PAD_BUTTONS[] =
    "pad_right_bumper, pad_left_trigger, pad_y, pad_left_bumper";

/* They keep clear of E, F, X and the digits, which styles like to use. */
static const standard_control TOOLS[GAIT_TOOL_COUNT] = {
    [GAIT_TOOL_HELP] = {"tool.help", "All keys", "f1"},
    [GAIT_TOOL_MENU] = {"tool.menu", "Menu", "m"},
    [GAIT_TOOL_PANEL] = {"tool.panel", "Tuning panel", "tab"},
    [GAIT_TOOL_NEXT_STYLE] = {"tool.next_style", "Next style", "f2, pad_up"},
    [GAIT_TOOL_NEXT_CAMERA] = {"tool.next_camera", "Next camera", "f3, pad_right"},
    [GAIT_TOOL_NEXT_PRESET] = {"tool.next_preset", "Next preset", "f4, pad_down"},
    [GAIT_TOOL_SAVE] = {"tool.save", "Save the tuning", "f5"},
    [GAIT_TOOL_UNDO] = {"tool.undo", "Undo, in the panel", "z"},
    [GAIT_TOOL_REDO] = {"tool.redo", "Redo, in the panel", "y"},
    [GAIT_TOOL_SEARCH] = {"tool.search", "Search the panel", "slash"},
    [GAIT_TOOL_RESPAWN] = {"tool.respawn", "Respawn", "r, pad_back"},
    [GAIT_TOOL_GIZMOS] = {"tool.gizmos", "Gizmos", "g"},
    [GAIT_TOOL_EXPLORE] = {"tool.explore", "Explore the level", "h"},
    [GAIT_TOOL_PAUSE] = {"tool.pause", "Pause and edit", "p, pad_start"},
    [GAIT_TOOL_REWIND] = {"tool.rewind", "Rewind, while held", "backspace, pad_left"},
    [GAIT_TOOL_STEP_BACK] = {"tool.step_back", "One tick back", "comma"},
    [GAIT_TOOL_STEP_ON] = {"tool.step_on", "One tick on", "period"},
    [GAIT_TOOL_PREVIOUS_CHANGE] = {"tool.previous_change", "Previous change", "b"},
    [GAIT_TOOL_NEXT_CHANGE] = {"tool.next_change", "Next change", "n"},
    [GAIT_TOOL_SLOW_MOTION] = {"tool.slow_motion", "Slow motion", "o"},
    [GAIT_TOOL_LOOP] = {"tool.loop", "Loop the stretch", "l"},
    [GAIT_TOOL_FREE_CAMERA] = {"tool.free_camera", "Free camera", "k"},
    [GAIT_TOOL_INSPECTOR] = {"tool.inspector", "Inspect the state", "i"},
    [GAIT_TOOL_PIN] = {"tool.pin", "Pin the trail", "t"},
    [GAIT_TOOL_CAMERA_PATH] = {"tool.camera_path", "The camera's path", "v"},
    [GAIT_TOOL_STRETCH_START] = {"tool.stretch_start", "Stretch starts here", "left_bracket"},
    [GAIT_TOOL_STRETCH_END] = {"tool.stretch_end", "Stretch ends here", "right_bracket"},
    [GAIT_TOOL_SAVE_STRETCH] = {"tool.save_stretch", "Save the stretch", "f8"},
    [GAIT_TOOL_SAVE_RUN] = {"tool.save_run", "Save the run", "f9"},
    [GAIT_TOOL_HUD] = {"tool.hud", "Hide the HUD", "f10"},
    [GAIT_TOOL_FULLSCREEN] = {"tool.fullscreen", "Fullscreen", "f11"},
    [GAIT_TOOL_SCREENSHOT] = {"tool.screenshot", "Screenshot", "f12"},
};

static gait_control *add(gait_controls *controls, gait_control_kind kind, int number,
                         standard_control standard)
{
    gait_control *control = &controls->items[controls->count++];
    *control = (gait_control){.kind = kind, .number = number};
    snprintf(control->name, sizeof control->name, "%s", standard.name);
    snprintf(control->label, sizeof control->label, "%s", standard.label);
    gait_binding_parse(standard.keys, &control->binding, NULL);
    return control;
}

static bool has_pad_button(const gait_binding *binding)
{
    for (int i = 0; i < binding->count; i++) {
        if (gait_button_is_pad(binding->buttons[i])) return true;
    }
    return false;
}

static bool add_action(gait_controls *controls, const gait_action *action, gait_error *error)
{
    const char *keys = action->number < GAIT_BUILTIN_ACTIONS ? ACTION_KEYS[action->number] : "";
    gait_control *control = add(controls, GAIT_CONTROL_ACTION, action->number,
                                (standard_control){action->name, action->name, keys});
    for (char *gap = strchr(control->label, '_'); gap; gap = strchr(gap, '_')) *gap = ' ';
    control->label[0] = (char)toupper((unsigned char)control->label[0]);
    if (!action->key) return true;

    gait_binding standard = control->binding;
    if (!gait_binding_parse(action->key, &control->binding, error)) {
        return gait_fail(error, GAIT_ERROR_SCRIPT, "actions.%s: %s", action->name,
                         error ? error->message : "");
    }
    if (!has_pad_button(&control->binding) && has_pad_button(&standard)) {
        gait_binding_add(&control->binding, standard.buttons[standard.count - 1]);
    }
    return true;
}

static bool is_taken(const gait_controls *controls, gait_button button)
{
    for (size_t i = 0; i < controls->count; i++) {
        if (gait_binding_has(&controls->items[i].binding, button)) return true;
    }
    return false;
}

static void hand_out_pad_buttons(gait_controls *controls)
{
    gait_binding spare;
    gait_binding_parse(SPARE_PAD_BUTTONS, &spare, NULL);
    for (size_t i = 0; i < controls->count; i++) {
        gait_control *control = &controls->items[i];
        if (control->kind != GAIT_CONTROL_ACTION || control->number < GAIT_BUILTIN_ACTIONS)
            continue;
        for (int k = 0; k < spare.count && !has_pad_button(&control->binding); k++) {
            bool usable = control->binding.count < GAIT_BINDING_BUTTONS &&
                          !is_taken(controls, spare.buttons[k]);
            if (usable) gait_binding_add(&control->binding, spare.buttons[k]);
        }
    }
}

static void give_way(gait_control *weak, const gait_control *strong)
{
    bool yields =
        strong->rebound || (weak->kind == GAIT_CONTROL_TOOL && strong->kind == GAIT_CONTROL_ACTION);
    if (weak->rebound || !yields) return;
    for (int i = 0; i < strong->binding.count; i++) {
        gait_binding_remove(&weak->binding, strong->binding.buttons[i]);
    }
}

bool gait_controls_build(gait_controls *controls, const gait_action *actions, size_t action_count,
                         const gait_bindings *own, gait_error *error)
{
    bool clean = true;
    controls->count = 0;
    for (int i = 0; i < GAIT_MOVE_COUNT; i++) add(controls, GAIT_CONTROL_MOVE, i, MOVES[i]);
    for (size_t i = 0; i < action_count; i++) clean &= add_action(controls, &actions[i], error);
    for (int i = 0; i < GAIT_TOOL_COUNT; i++) add(controls, GAIT_CONTROL_TOOL, i, TOOLS[i]);
    hand_out_pad_buttons(controls);

    for (size_t i = 0; i < controls->count; i++) {
        const gait_binding *binding = gait_bindings_find(own, controls->items[i].name);
        if (binding) controls->items[i].binding = *binding;
        controls->items[i].rebound = binding != NULL;
    }
    for (size_t i = 0; i < controls->count; i++) {
        for (size_t k = 0; k < controls->count; k++) {
            give_way(&controls->items[i], &controls->items[k]);
        }
    }
    return clean;
}

bool gait_controls_check_names(const gait_bindings *own, gait_error *error)
{
    const char *names[GAIT_MOVE_COUNT + GAIT_TOOL_COUNT];
    for (int i = 0; i < GAIT_MOVE_COUNT; i++) names[i] = MOVES[i].name;
    for (int i = 0; i < GAIT_TOOL_COUNT; i++) names[GAIT_MOVE_COUNT + i] = TOOLS[i].name;

    for (size_t i = 0; i < own->count; i++) {
        const char *name = own->items[i].action;
        bool known = !strchr(name, '.');
        for (size_t k = 0; k < GAIT_COUNT(names); k++) known |= gait_same_word(name, names[k]);
        if (known) continue;
        const char *closest = gait_closest_name(name, names, GAIT_COUNT(names));
        return gait_fail(error, GAIT_ERROR_FILE, "nothing is named '%s'%s%s%s", name,
                         closest ? "; did you mean '" : "", closest ? closest : "",
                         closest ? "'?" : "");
    }
    return true;
}

const gait_control *gait_controls_find(const gait_controls *controls, gait_control_kind kind,
                                       int number)
{
    for (size_t i = 0; i < controls->count; i++) {
        const gait_control *control = &controls->items[i];
        if (control->kind == kind && control->number == number) return control;
    }
    return NULL;
}
