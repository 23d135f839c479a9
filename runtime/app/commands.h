/* What the tool keys, a dropped file and a pick in the menu do. Each may reach several parts. */
#ifndef GAIT_APP_COMMANDS_H
#define GAIT_APP_COMMANDS_H

#include "app/app.h"

void gait_app_obey(gait_app *app, gait_input_command command);
void gait_app_open_file(gait_app *app, const char *path);

/* Swaps in what was clicked in the menu, if anything was. */
void gait_app_play_menu_pick(gait_app *app);

/* True if the script was swapped in, which closes the menu. A toast says how it went. */
bool gait_app_swap(gait_app *app, gait_role role, const char *name);

#endif
