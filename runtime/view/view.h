/* Where a camera is, and the `view` by which its script sets that. */
#ifndef GAIT_VIEW_VIEW_H
#define GAIT_VIEW_VIEW_H

#include "script/script.h"

/* What the camera made. */
typedef struct {
    gait_vec3 position;
    double yaw, pitch, roll; /* inside `basis`; the next tick gets this yaw and pitch */
    gait_quat basis;         /* takes Y to the player's up */
    double fov;              /* vertical */
    double aspect;           /* the host's to set */
    double lens_room;        /* the radius of the clear space that the eye is sure to have */
    bool cursor_free, show_player;
} gait_view;

/* Takes -Z to where the view looks. */
gait_quat gait_view_rotation(const gait_view *view);

/* The distance to the near plane. It shrinks as the view widens, to keep the plane's corners inside
 * `lens_room`. */
double gait_view_near(const gait_view *view);

/* The object of a `view` in Lua. */
typedef struct {
    gait_view *view;        /* set it to NULL when the view goes, and the handle will raise */
    lua_State *frame_state; /* where `view.state` is kept, under the reference below */
    int state;
} gait_lua_view;

/* It has one user value, to keep the view's owner alive. */
extern const gait_lua_type gait_lua_view_type;

#endif
