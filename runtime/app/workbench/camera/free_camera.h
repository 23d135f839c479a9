/* A camera that circles a point, for looking at trails. It is the workbench's, not the game's. */
#ifndef GAIT_APP_WORKBENCH_CAMERA_FREE_CAMERA_H
#define GAIT_APP_WORKBENCH_CAMERA_FREE_CAMERA_H

#include "app/workbench/camera/viewpoint.h"

/* All zero is off. */
typedef struct {
    bool on;
    bool steered; /* by hand, after which it stays where it is put */
    double glide; /* from 0, at the game's view, to 1 */
    gait_orbit orbit;
    gait_orbit goal;      /* which `orbit` eases to */
    gait_subject subject; /* as it was in the last frame */
    double unsettled;     /* seconds until that counts as having come to rest */
} gait_free_camera;

/* Turns it on, looking at the trail from a side that no wall hides. `trail` may be empty. */
void gait_free_camera_frame(gait_free_camera *camera, gait_game *game, gait_draw_trail trail);

/* Finds another view when an edit or a seek has left the landing or the player behind a wall, or
 * off the viewport. Returns what it is keeping in sight, which is nothing once it has been steered.
 */
gait_subject gait_free_camera_follow(gait_free_camera *camera, gait_game *game,
                                     gait_draw_trail trail, double dt);

void gait_free_camera_circle(gait_free_camera *camera, double right, double down); /* degrees */
void gait_free_camera_zoom(gait_free_camera *camera, double notches);

/* `wish` is right, up and back as the camera faces, with parts from -1 to 1. */
void gait_free_camera_move(gait_free_camera *camera, gait_vec3 wish, double dt);

/* Glides `shown`, which starts as the game's view, to or from its own, with the pivot in the middle
 * of `viewport`. False once it is back. */
bool gait_free_camera_view(gait_free_camera *camera, gait_picture_box viewport, double aspect,
                           double dt, gait_draw_camera *shown);

#endif
