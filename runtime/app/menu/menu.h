/* The menu: a window over the frozen game, with a tab for each of its three pages. */
#ifndef GAIT_APP_MENU_MENU_H
#define GAIT_APP_MENU_MENU_H

#include "app/input/controller.h"
#include "app/menu/keys_page.h"
#include "app/menu/play_page.h"
#include "app/menu/settings_page.h"

typedef enum { GAIT_MENU_PLAY, GAIT_MENU_KEYS, GAIT_MENU_SETTINGS } gait_menu_page;

typedef struct {
    gait_library *library;
    gait_preferences *preferences;
    gait_controller *controller;
    const gait_window *window; /* may be NULL */

    bool hides_mods_hint; /* in a browser, nobody can put a mod in the working folder */

    bool open, wants_quit;
    gait_menu_page page;
    gait_menu_pick pick; /* for the caller to swap in and clear, once this frame is drawn */
    gait_keys_page keys;
    gait_settings_page settings;
} gait_menu;

void gait_menu_start(gait_menu *menu, gait_library *library, gait_preferences *preferences,
                     gait_controller *controller, const gait_window *window, gait_toasts *toasts);

/* Opens it at that page, or closes it if it is there already. */
void gait_menu_toggle(gait_menu *menu, gait_menu_page page);

/* Saves the settings, and gives the mouse back to the game. */
void gait_menu_close(gait_menu *menu);

void gait_menu_draw(gait_menu *menu, gait_rect screen);

/* True while the next button pressed should go to gait_keys_page_bind. */
bool gait_menu_is_rebinding(const gait_menu *menu);

#endif
