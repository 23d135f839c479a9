/* Lays the HUD, the workbench and the menu out over the picture. */
#ifndef GAIT_APP_INTERFACE_H
#define GAIT_APP_INTERFACE_H

#include "app/app.h"

/* Unless it is `visible` it draws nothing, but still reacts to input and ages its messages. */
void gait_app_draw_interface(gait_app *app, double dt, bool visible);

#endif
