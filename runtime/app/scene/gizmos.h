/* Draws gizmos: the lines that show what the simulation is doing. */
#ifndef GAIT_APP_SCENE_GIZMOS_H
#define GAIT_APP_SCENE_GIZMOS_H

#include "app/scene/options.h"

/* What scripts drew and, if the options ask, capsules, contacts, queries and hidden triggers. */
void gait_draw_gizmos(gait_draw_list *draw_list, gait_game *game, const gait_draw_options *options);

#endif
