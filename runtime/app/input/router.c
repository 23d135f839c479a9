#include "app/input/router.h"

#include "platform/input/gamepad.h"
#include <math.h>

/* A stick at full tilt, in mouse counts a second: 200 degrees at a camera's usual sensitivity. */
static const double STICK_COUNTS = 2000.0, STICK_VERTICAL_RATIO = 0.65;

static const gait_input_command NO_COMMAND = {.kind = GAIT_INPUT_NOTHING};

static bool is_pointing_at_game(const gait_router *router)
{
    return router->captured || !gait_gui_wants_pointer();
}

static gait_input_command to_interface(gait_router *router, gait_device_event event)
{
    gait_gui_feed_add(&router->feed, event);
    return NO_COMMAND;
}

static gait_input_command to_controller(gait_router *router, gait_button button)
{
    const gait_control *tool = gait_controller_set_button(router->controller, button, true);
    if (!tool) return NO_COMMAND;
    return (gait_input_command){.kind = GAIT_INPUT_TOOL, .tool = (gait_tool)tool->number};
}

static gait_input_command route_press(gait_router *router, gait_input_focus focus,
                                      gait_device_event event)
{
    gait_button button = event.code;
    router->uses_pad = gait_button_is_pad(button);
    if (button == GAIT_KEY_ESCAPE && gait_gui_close_drop_down()) return NO_COMMAND;
    if (focus.rebinding) return (gait_input_command){.kind = GAIT_INPUT_REBIND, .button = button};
    if (gait_button_is_mouse(button)) {
        bool in_game = focus.live && router->controller->wants_mouse && is_pointing_at_game(router);
        return in_game ? to_controller(router, button) : to_interface(router, event);
    }
    if (gait_gui_is_typing() && !gait_button_is_pad(button)) return to_interface(router, event);
    if (button == GAIT_KEY_ESCAPE) return (gait_input_command){.kind = GAIT_INPUT_ESCAPE};

    bool is_shift = button == GAIT_KEY_LEFT_SHIFT || button == GAIT_KEY_RIGHT_SHIFT;
    if (is_shift && !router->captured) gait_gui_feed_add(&router->feed, event);
    return to_controller(router, button);
}

static gait_input_command route(gait_router *router, gait_input_focus focus,
                                gait_device_event event)
{
    switch (event.kind) {
    case GAIT_DEVICE_PRESS: return route_press(router, focus, event);
    case GAIT_DEVICE_RELEASE:
        gait_gui_feed_add(&router->feed, event);
        gait_controller_set_button(router->controller, event.code, false);
        break;
    case GAIT_DEVICE_CHARACTER:
        if (gait_gui_is_typing()) gait_gui_feed_add(&router->feed, event);
        break;
    case GAIT_DEVICE_FOCUS_LOST: router->controller->wants_mouse = false; break;
    case GAIT_DEVICE_PAD_PLUGGED:
        gait_toast_add(router->toasts, GAIT_TOAST_SUCCESS, "%s is ready",
                       gait_pad_name(event.code));
        break;
    case GAIT_DEVICE_PAD_UNPLUGGED:
        gait_toast_add(router->toasts, GAIT_TOAST_INFO, "A gamepad was unplugged");
        break;
    }
    return NO_COMMAND;
}

void gait_router_begin_frame(gait_router *router)
{
    gait_gui_feed_begin_frame(&router->feed);
}

bool gait_router_next(gait_router *router, gait_input_focus focus, gait_input_command *command)
{
    gait_event_queue *events = router->events;
    if (events->count == 0 || !gait_gui_feed_has_room(&router->feed, events->items[0]))
        return false;
    *command = route(router, focus, gait_event_queue_take(events));
    return true;
}

void gait_router_await_typing(gait_router *router)
{
    gait_event_queue *events = router->events;
    if (events->count > 0 && events->items[0].kind == GAIT_DEVICE_CHARACTER)
        gait_event_queue_take(events);
    router->feed.full = true;
}

/* The stick's response is squared, which leaves room near the middle for fine aim. */
gait_frame_input gait_router_look(const gait_router *router, const gait_devices *devices,
                                  const gait_settings *settings, double dt)
{
    gait_stick stick = devices->look_stick;
    double by_stick = hypot(stick.x, stick.y) * STICK_COUNTS * dt *
                      settings->values[GAIT_SETTING_STICK_SENSITIVITY];
    double by_mouse = settings->values[GAIT_SETTING_MOUSE_SENSITIVITY];
    double down = devices->look_y * by_mouse - stick.y * by_stick * STICK_VERTICAL_RATIO;
    return (gait_frame_input){
        .look_x = devices->look_x * by_mouse + stick.x * by_stick,
        .look_y = settings->values[GAIT_SETTING_INVERT_Y] != 0.0 ? -down : down,
        .scroll = is_pointing_at_game(router) ? devices->scroll : 0.0,
        .down = gait_controller_actions(router->controller),
    };
}
