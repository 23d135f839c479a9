/* The menu's page of styles, cameras and levels. */
#ifndef GAIT_APP_MENU_PLAY_PAGE_H
#define GAIT_APP_MENU_PLAY_PAGE_H

#include "app/session/library.h"
#include "ui/toolkit/gui.h"

typedef struct {
    gait_role role;
    gait_path name; /* empty if nothing is picked */
} gait_menu_pick;

/* Fills `pick` if an entry is clicked. */
void gait_play_page_draw(const gait_library *library, bool with_hint, gait_rect rect,
                         gait_menu_pick *pick);

#endif
