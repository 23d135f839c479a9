/* The menu's page of keys: all that is bound, and rebinding it. */
#ifndef GAIT_APP_MENU_KEYS_PAGE_H
#define GAIT_APP_MENU_KEYS_PAGE_H

#include "app/input/controls.h"
#include "platform/window/window.h"
#include "ui/hud/toasts.h"

typedef struct {
    const gait_controls *controls;
    gait_bindings *bindings;   /* the user's own, which the page edits */
    const gait_window *window; /* may be NULL */
    gait_toasts *toasts;
    char listening[GAIT_BINDING_NAME_SIZE]; /* the control that the next button is bound to */
} gait_keys_page;

void gait_keys_page_draw(gait_keys_page *page, gait_rect rect);

/* Gives the button to the control that is listening. Esc binds nothing. */
void gait_keys_page_bind(gait_keys_page *page, gait_button button);

#endif
