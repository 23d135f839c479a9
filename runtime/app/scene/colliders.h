/* Draws a collider as the shape or the model that it was made from. */
#ifndef GAIT_APP_SCENE_COLLIDERS_H
#define GAIT_APP_SCENE_COLLIDERS_H

#include "render/draw/draw_list.h"
#include "sim/scene/scene.h"

/* Not for a character's. `blend` runs from its pose at the tick before (0) to the latest (1). */
void gait_draw_collider(gait_draw_list *draw_list, const gait_scene *scene,
                        const gait_collider *collider, double blend);

#endif
