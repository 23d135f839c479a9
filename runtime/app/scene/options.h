/* How one frame of a game is to be shown. */
#ifndef GAIT_APP_SCENE_OPTIONS_H
#define GAIT_APP_SCENE_OPTIONS_H

#include "game/game.h"
#include "render/draw/wire_shapes.h"
#include "view/view.h"

typedef struct {
    double blend; /* how far from the tick before (0) to the latest (1); as given to the camera */
    double dt;    /* game seconds since the last frame, for animation; 0 while paused */
    bool gizmos;
    const gait_draw_camera *free_camera; /* NULL: the game's view */
    const gait_draw_camera *reframed;    /* that view, slid from under the interface; may be NULL */
    gait_game *ghost;                    /* its player is drawn translucent; may be NULL */
    const gait_draw_trail *trails;
    size_t trail_count;
} gait_draw_options;

static inline gait_draw_camera gait_draw_camera_of(const gait_view *view)
{
    return (gait_draw_camera){view->position, gait_view_rotation(view), view->fov,
                              .near = gait_view_near(view)};
}

#endif
