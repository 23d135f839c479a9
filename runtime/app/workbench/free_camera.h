/* A camera that circles a point, for looking at trails. It is the workbench's, not the game's. */
#ifndef GAIT_APP_WORKBENCH_FREE_CAMERA_H
#define GAIT_APP_WORKBENCH_FREE_CAMERA_H

#include "game/game.h"
#include "render/draw/wire_shapes.h"

/* All zero is off. */
typedef struct {
    bool on;
    double glide; /* from 0, at the game's view, to 1 */
    gait_vec3 pivot;
    gait_quat basis;
    double yaw, pitch, distance;
} gait_free_camera;

/* Turns it on, looking at the trail from a side that no wall hides. `trail` may be empty. */
void gait_free_camera_frame(gait_free_camera *camera, gait_game *game, gait_draw_trail trail);

void gait_free_camera_circle(gait_free_camera *camera, double right, double down); /* degrees */
void gait_free_camera_zoom(gait_free_camera *camera, double notches);

/* `wish` is right, up and back as the camera faces, with parts from -1 to 1. */
void gait_free_camera_move(gait_free_camera *camera, gait_vec3 wish, double dt);

/* The part of the picture that no panel covers. */
typedef struct {
    double x, y;  /* its middle, from -1 to 1 rightward and upward */
    double width; /* as a share of the whole */
} gait_clear_area;

/* Glides from or to the game's view, keeping the pivot in the clear. False once it is back. */
bool gait_free_camera_view(gait_free_camera *camera, const gait_view *view, gait_clear_area clear,
                           double dt, gait_draw_camera *result);

#endif
