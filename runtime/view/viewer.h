/* Frame code for one player: its camera, `style.frame` and animators. It runs in a Lua state of its
 * own and only reads the simulation, which it reaches through nothing but the next input's yaw and
 * pitch. */
#ifndef GAIT_VIEW_VIEWER_H
#define GAIT_VIEW_VIEWER_H

#include "sim/sim.h"
#include "view/camera.h"
#include "view/view.h"

typedef struct gait_viewer gait_viewer;

typedef struct {
    gait_sim *sim; /* must outlive the viewer, and keep this player */
    uint32_t player;
    gait_source_provider sources;
    /* Finds the file of one of `script`'s modules. It gets the `user` of `sources`. */
    bool (*locate)(void *user, const char *script, const char *module, gait_path *path,
                   gait_error *error);
    gait_output output;
    double (*watchdog_clock)(void); /* may be NULL; see gait_script_desc */
} gait_viewer_desc;

/* It has no camera yet. */
gait_viewer *gait_viewer_create(const gait_viewer_desc *desc, gait_error *error);
void gait_viewer_destroy(gait_viewer *viewer); /* accepts NULL */

lua_State *gait_viewer_lua(const gait_viewer *viewer);

/* ---- The view ---- */

gait_view *gait_viewer_view(gait_viewer *viewer);

/* Pushes a handle for it, in any state. */
gait_lua_view *gait_viewer_push_view(gait_viewer *viewer, lua_State *L);

/* The yaw for the next tick. A platform's turn is shown smoothly, so the view's own may lag. */
double gait_viewer_aim(const gait_viewer *viewer);

void gait_viewer_turn(gait_viewer *viewer, double yaw, double pitch);

/* Points the view the way that the simulation has left the player looking. */
void gait_viewer_follow_player(gait_viewer *viewer);

/* ---- The camera. The player must have a style. ---- */

const gait_camera *gait_viewer_camera(const gait_viewer *viewer);

/* True if it has this camera, with the camera_params that the player's style has now. */
bool gait_viewer_has_camera(const gait_viewer *viewer, const char *path);

/* On failure changes nothing. `view.state` lasts if the path is the same. */
bool gait_viewer_load_camera(gait_viewer *viewer, const gait_camera_desc *desc, gait_error *error);

/* Call it when scripts have changed, to have its copies of styles and animators loaded again. */
void gait_viewer_forget_scripts(gait_viewer *viewer);

/* The camera at one moment: `view.state`, and the view but for its direction. All zero is empty. */
typedef struct {
    bool taken;
    int tables; /* a reference in the viewer's state */
    gait_view view;
    gait_actions down;
} gait_camera_snapshot;

/* It stays empty if there is no memory, or `view.state` is very large. */
gait_camera_snapshot gait_viewer_save_camera(gait_viewer *viewer);

/* Does nothing with an empty one. After a change of camera, it leaves the new one's state alone. */
void gait_viewer_restore_camera(gait_viewer *viewer, const gait_camera_snapshot *snapshot);
void gait_camera_snapshot_free(gait_viewer *viewer, gait_camera_snapshot *snapshot);

/* ---- A frame: begin it, and then run any of the rest ---- */

/* `blend` goes from 0, the tick before, to 1, the latest. */
void gait_viewer_begin_frame(gait_viewer *viewer, double blend);
double gait_viewer_blend(const gait_viewer *viewer);

/* The actions that the present camera and `style.frame` have asked about so far. */
gait_actions gait_viewer_actions_asked(const gait_viewer *viewer);

/* Sets what frame code gets as `input`. */
void gait_viewer_set_input(gait_viewer *viewer, double move_x, double move_y,
                           const gait_frame_input *input);

bool gait_viewer_run_camera(gait_viewer *viewer, double dt, gait_error *error);

/* In place of a camera that has failed. */
void gait_viewer_look_from_eye(gait_viewer *viewer);

/* True too if the style has no `frame`. */
bool gait_viewer_run_style(gait_viewer *viewer, double dt, gait_error *error);

typedef struct {
    void (*push)(lua_State *L, void *user); /* pushes the rig */
    void (*read)(lua_State *L, void *user); /* then, on (function, rig); may raise */
    void *user;
} gait_rig_access;

/* Calls `animate(actor, rig, dt)`: its style's, or else lib.animator's. */
bool gait_viewer_animate(gait_viewer *viewer, const gait_actor *actor, double dt,
                         const gait_rig_access *rig, gait_error *error);

#endif
