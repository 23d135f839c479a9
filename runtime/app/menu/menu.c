#include "app/menu/menu.h"

#include "ui/toolkit/widgets.h"

static const float MENU_WIDTH = 980, MENU_HEIGHT = 620;

void gait_menu_start(gait_menu *menu, gait_library *library, gait_preferences *preferences,
                     gait_controller *controller, const gait_window *window, gait_toasts *toasts)
{
    *menu = (gait_menu){.library = library,
                        .preferences = preferences,
                        .controller = controller,
                        .window = window,
                        .keys = {.controls = &controller->controls,
                                 .bindings = &preferences->now.bindings,
                                 .window = window,
                                 .toasts = toasts},
                        .settings = {.preferences = preferences, .toasts = toasts}};
}

static void set_open(gait_menu *menu, bool open)
{
    menu->open = open;
    menu->keys.listening[0] = '\0';
    menu->library->next_refresh = 0.0;
    menu->controller->wants_mouse = !open;
    if (!open) gait_preferences_save(menu->preferences, menu->window);
}

void gait_menu_toggle(gait_menu *menu, gait_menu_page page)
{
    set_open(menu, !menu->open || menu->page != page);
    menu->page = page;
}

void gait_menu_close(gait_menu *menu)
{
    set_open(menu, false);
}

bool gait_menu_is_rebinding(const gait_menu *menu)
{
    return menu->keys.listening[0] != '\0';
}

void gait_menu_draw(gait_menu *menu, gait_rect screen)
{
    static const char *const PAGES[] = {"Play", "Keys", "Settings"};
    gait_gui_fill(screen, 0, 0x0a0d1270u);
    gait_rect rect = gait_centered(gait_inset(screen, 20, 20), MENU_WIDTH, MENU_HEIGHT);
    gait_gui_begin_window("menu", rect, GAIT_COLOR_PANEL);

    gait_rect inside = gait_inset(rect, 20, 12), top = gait_cut_top(&inside, 40);
    gait_rect buttons = gait_inset(gait_cut_right(&top, 150), 0, 6);
    if (gait_ui_button(gait_cut_right(&buttons, 66), "Close", GAIT_BUTTON_STYLE_PLAIN, NULL)) {
        gait_menu_close(menu);
    }
    gait_cut_right(&buttons, 6);
    if (gait_ui_button(gait_cut_right(&buttons, 66), "Quit", GAIT_BUTTON_STYLE_PLAIN, NULL)) {
        menu->wants_quit = true;
    }
    menu->page = (gait_menu_page)gait_ui_tabs(top, PAGES, (int)GAIT_COUNT(PAGES), (int)menu->page);
    gait_cut_top(&inside, 6);

    switch (menu->page) {
    case GAIT_MENU_PLAY:
        gait_play_page_draw(menu->library, !menu->hides_mods_hint, inside, &menu->pick);
        break;
    case GAIT_MENU_KEYS: gait_keys_page_draw(&menu->keys, inside); break;
    case GAIT_MENU_SETTINGS: gait_settings_page_draw(&menu->settings, inside); break;
    }
    gait_gui_end_window();
}
