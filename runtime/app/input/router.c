/* Sends each button to one of the interface, a tool and the game. */
#include "app/state.h"

#include "base/math/hash.h"
#include "base/math/vec3.h"
#include "platform/input/gamepad.h"

/* A stick at full tilt, in mouse counts a second: 200 degrees at a camera's usual sensitivity. */
static const double STICK_COUNTS = 2000.0, STICK_VERTICAL_RATIO = 0.65;

static bool is_held(const gait_app_input *input, const gait_control *control)
{
    for (int i = 0; control && i < control->binding.count; i++) {
        if (input->held[control->binding.buttons[i]]) return true;
    }
    return false;
}

bool gait_app_is_held(const gait_app *app, gait_control_kind kind, int number)
{
    return is_held(&app->input, gait_controls_find(&app->input.controls, kind, number));
}

static gait_actions held_actions(const gait_app_input *input)
{
    gait_actions down = 0;
    for (size_t i = 0; i < input->controls.count; i++) {
        const gait_control *control = &input->controls.items[i];
        if (control->kind == GAIT_CONTROL_ACTION && is_held(input, control)) {
            down |= gait_action_bit(control->number);
        }
    }
    return down;
}

static uint64_t hash_string(uint64_t hash, const char *string)
{
    return string ? gait_hash_bytes(hash, string, strlen(string) + 1) : hash;
}

void gait_app_refresh_controls(gait_app *app)
{
    gait_action actions[GAIT_MAX_ACTIONS];
    size_t count = gait_game_actions(app->game, actions);
    const gait_bindings *own = &app->preferences.now.bindings;
    uint64_t source = gait_hash_bytes(GAIT_HASH_START, own, own->count * sizeof own->items[0]);
    for (size_t i = 0; i < count; i++) {
        source = hash_string(hash_string(source, actions[i].name), actions[i].key);
        source = gait_hash_integer(source, (uint64_t)actions[i].number);
    }
    if (source == app->input.controls_source) return;

    app->input.controls_source = source;
    gait_error error;
    if (!gait_controls_build(&app->input.controls, actions, count, own, &error)) {
        gait_toast_add(&app->toasts, GAIT_TOAST_TROUBLE, "%s: %s",
                       gait_game_script(app->game, GAIT_ROLE_STYLE).path, error.message);
    }
    gait_app_resync_input(app);
}

void gait_app_resync_input(gait_app *app)
{
    gait_app_note_tick(app);
    if (!app->replay) gait_game_hold(app->game, held_actions(&app->input));
}

static double push(const gait_app *app, gait_move move)
{
    return app->input.tapped[move] || gait_app_is_held(app, GAIT_CONTROL_MOVE, (int)move);
}

static gait_stick wanted_move(const gait_app *app)
{
    gait_stick stick = app->menu.open ? (gait_stick){0} : app->input.devices.move_stick;
    return (gait_stick){
        gait_clamp(stick.x + push(app, GAIT_MOVE_RIGHT) - push(app, GAIT_MOVE_LEFT), -1, 1),
        gait_clamp(stick.y + push(app, GAIT_MOVE_FORWARD) - push(app, GAIT_MOVE_BACK), -1, 1)};
}

static void steer(gait_app *app)
{
    gait_stick move = wanted_move(app);
    if (!app->replay) gait_game_move(app->game, move.x, move.y);
}

void gait_app_note_tick(gait_app *app)
{
    bool any = false;
    for (int i = 0; i < GAIT_MOVE_COUNT; i++) any |= app->input.tapped[i];
    memset(app->input.tapped, 0, sizeof app->input.tapped);
    if (any) steer(app);
}

static void set_held(gait_app *app, gait_button button, bool down)
{
    gait_app_input *input = &app->input;
    if (input->held[button] == down) return;
    input->held[button] = down;

    int tool = -1;
    for (size_t i = 0; i < input->controls.count; i++) {
        const gait_control *control = &input->controls.items[i];
        if (!gait_binding_has(&control->binding, button)) continue;
        if (control->kind == GAIT_CONTROL_MOVE) input->tapped[control->number] |= down;
        if (control->kind == GAIT_CONTROL_TOOL && down) tool = control->number;
        if (control->kind == GAIT_CONTROL_ACTION && !app->replay) {
            gait_game_press(app->game, control->number, is_held(input, control));
        }
    }
    if (tool < 0) return;
    gait_app_use_tool(app, (gait_tool)tool);
    gait_app_refresh_controls(app); /* the next key may be a new style's */
}

static void on_press(gait_app *app, gait_device_event event)
{
    gait_button button = event.code;
    app->input.uses_pad = gait_button_is_pad(button);
    if (button == GAIT_KEY_ESCAPE && gait_gui_close_drop_down()) return;
    if (*app->menu.listening) {
        gait_app_bind_heard_button(app, button);
    } else if (gait_button_is_mouse(button)) {
        bool in_game = app->input.has_mouse && (app->input.captured || !gait_gui_wants_pointer());
        if (!in_game) gait_gui_feed_add(&app->input.feed, event);
        if (in_game) set_held(app, button, true);
    } else if (gait_gui_is_typing() && !gait_button_is_pad(button)) {
        gait_gui_feed_add(&app->input.feed, event);
    } else if (button == GAIT_KEY_ESCAPE) {
        gait_app_escape(app);
    } else {
        bool is_shift = button == GAIT_KEY_LEFT_SHIFT || button == GAIT_KEY_RIGHT_SHIFT;
        if (is_shift && !app->input.captured) gait_gui_feed_add(&app->input.feed, event);
        set_held(app, button, true);
    }
}

static void on_event(gait_app *app, gait_device_event event)
{
    switch (event.kind) {
    case GAIT_DEVICE_PRESS: on_press(app, event); break;
    case GAIT_DEVICE_RELEASE:
        gait_gui_feed_add(&app->input.feed, event);
        set_held(app, event.code, false);
        break;
    case GAIT_DEVICE_CHARACTER:
        if (gait_gui_is_typing()) gait_gui_feed_add(&app->input.feed, event);
        break;
    case GAIT_DEVICE_FOCUS_LOST: app->input.has_mouse = false; break;
    case GAIT_DEVICE_PAD_PLUGGED:
        gait_toast_add(&app->toasts, GAIT_TOAST_DONE, "%s is ready", gait_pad_name(event.code));
        break;
    case GAIT_DEVICE_PAD_UNPLUGGED:
        gait_toast_add(&app->toasts, GAIT_TOAST_NEWS, "A gamepad was unplugged");
        break;
    }
}

/* The stick's response is squared, which leaves room near the middle for fine aim. */
static gait_frame_input look_of(const gait_app *app, double dt)
{
    const gait_devices *devices = &app->input.devices;
    gait_stick stick = devices->look_stick;
    double by_stick = hypot(stick.x, stick.y) * STICK_COUNTS * dt *
                      gait_app_setting(app, GAIT_SETTING_STICK_SENSITIVITY);
    double by_mouse = gait_app_setting(app, GAIT_SETTING_MOUSE_SENSITIVITY);
    double down = devices->look_y * by_mouse - stick.y * by_stick * STICK_VERTICAL_RATIO;
    bool has_wheel = app->input.captured || !gait_gui_wants_pointer();
    return (gait_frame_input){
        .look_x = devices->look_x * by_mouse + stick.x * by_stick,
        .look_y = gait_app_setting(app, GAIT_SETTING_INVERT_Y) != 0.0 ? -down : down,
        .scroll = has_wheel ? devices->scroll : 0.0,
        .down = held_actions(&app->input),
    };
}

static void fly(gait_app *app, double dt)
{
    gait_stick move = wanted_move(app);
    double rise = gait_app_is_held(app, GAIT_CONTROL_ACTION, GAIT_ACTION_JUMP) -
                  gait_app_is_held(app, GAIT_CONTROL_ACTION, GAIT_ACTION_CROUCH);
    const gait_frame_input *look = &app->input.frame;
    gait_free_camera_move(&app->free_camera, v3(move.x, rise, -move.y), dt);
    gait_free_camera_circle(&app->free_camera, look->look_x * 0.1, look->look_y * 0.1);
    gait_free_camera_zoom(&app->free_camera, look->scroll);
}

void gait_app_queue_event(gait_app *app, gait_device_event event)
{
    (void)gait_array_push(NULL, &app->input.waiting, event); /* with no memory, it is dropped */
}

/* A tool may start a load, which adds to the queue meanwhile. */
static void take_events(gait_app *app)
{
    gait_app_input *input = &app->input;
    gait_gui_feed_begin_frame(&input->feed);
    size_t used = 0;
    while (used < input->waiting.count &&
           gait_gui_feed_has_room(&input->feed, input->waiting.items[used])) {
        on_event(app, input->waiting.items[used++]);
    }
    if (used == 0) return;
    input->waiting.count -= used;
    memmove(input->waiting.items, input->waiting.items + used,
            input->waiting.count * sizeof input->waiting.items[0]);
}

void gait_app_read_input(gait_app *app, double dt)
{
    gait_app_input *input = &app->input;
    gait_app_poll_display(app);
    gait_app_refresh_controls(app);
    for (size_t i = 0; i < input->devices.events.count; i++) {
        gait_app_queue_event(app, input->devices.events.items[i]);
    }
    if (*input->devices.dropped.text) {
        gait_path dropped = input->devices.dropped;
        gait_app_open_file(app, dropped.text);
    }
    take_events(app);

    steer(app);
    input->frame = look_of(app, dt);
    if (app->free_camera.on) fly(app, dt);
    if (app->free_camera.on || app->menu.open) input->frame = (gait_frame_input){0};
    if (app->clock.paused || app->replay) input->frame.look_x = input->frame.look_y = 0.0;
}
