/* The menu's page of settings, which are edited as a script's parameters are. */
#ifndef GAIT_APP_MENU_SETTINGS_PAGE_H
#define GAIT_APP_MENU_SETTINGS_PAGE_H

#include "app/display/preferences.h"
#include "ui/workbench/field.h"

typedef struct {
    gait_preferences *preferences;
    gait_toasts *toasts;
    gait_field_state field;
} gait_settings_page;

void gait_settings_page_draw(gait_settings_page *page, gait_rect rect);

#endif
