/* A player's camera. It is loaded on first use, so a server pays nothing for it. It affects the
 * player only through the yaw and pitch that you copy into the next input. */
#ifndef GAIT_HOST_CAMERA_H
#define GAIT_HOST_CAMERA_H

#include <gait/host/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One drawn frame. */
typedef struct {
    double dt;             /* seconds since the last frame */
    double blend;          /* interpolation, from the previous tick (0) to the latest (1) */
    double look_x, look_y; /* mouse counts since the last frame; right and down are positive */
    double scroll;         /* wheel notches; scrolling up is positive */
    double move_x, move_y; /* as in gait_host_input */
    uint64_t actions;
    double aspect; /* width over height; 0 for 16:9 */
} gait_host_frame;

typedef struct {
    gait_vec3 position;
    gait_quat rotation; /* turns -Z to the direction of the view */
    double fov;         /* vertical */
    double near_plane;  /* the largest near-plane distance that clips no wall */
    double yaw, pitch;  /* for the next input */
    uint32_t show_player, cursor_free;
} gait_host_view;

/* Runs the camera and the style's `frame`. If either script fails, this returns false once, and
 * skips that script until a reload or a new style. While the camera has failed, the view is from
 * the player's eye. */
bool gait_host_run_camera(gait_host *host, uint32_t player, const gait_host_frame *frame,
                          gait_host_view *view, gait_error *error);

/* `camera` is a Lua file, or the name of one of Gait's cameras. NULL chooses the style's own. */
bool gait_host_set_camera(gait_host *host, uint32_t player, const char *camera, gait_error *error);

/* Points the view. You need not call this when a platform, a respawn or a script turns the player,
 * since the view follows those. */
bool gait_host_turn_camera(gait_host *host, uint32_t player, double yaw, double pitch,
                           gait_error *error);

#ifdef __cplusplus
}
#endif

#endif
