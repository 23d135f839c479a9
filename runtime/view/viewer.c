#include "view/viewer.h"

#include "sim/lua/actor/input.h"
#include "sim/lua/open.h"
#include "sim/scripts/definition.h"
#include "sim/scripts/errors.h"
#include "view/copies.h"
#include "view/figure.h"
#include "view/saved_tables.h"
#include <string.h>

/* Not the simulation's, so that frame code has other random numbers. */
static const uint64_t SEED = 2;

/* Its `int`s are references in its own registry. */
struct gait_viewer {
    gait_viewer_desc desc;
    gait_context context;
    gait_script *script;
    lua_State *L;
    gait_lua_world *world;
    gait_script_input *input;
    int input_handle, view_handle, view_state;
    uint64_t asking_style; /* the stamp of the style that `input` was last set for */
    int usual_animator;    /* LUA_NOREF until it is needed */

    gait_camera camera;
    gait_frame_copies copies;
    gait_view view;
    double turned, lag; /* a platform's turn in the last tick, and the part not yet shown */
};

static const gait_actor *player_of(const gait_viewer *viewer)
{
    return gait_actor_find(gait_sim_actors(viewer->desc.sim), viewer->desc.player);
}

static void push_state(void *copies, lua_State *L, int reference)
{
    gait_copies_push_state(copies, L, reference);
}

static void make_handles(lua_State *L, void *user)
{
    gait_viewer *viewer = user;
    gait_foreign_hooks hooks = {.push_state = push_state, .user = &viewer->copies};
    viewer->world = gait_sim_push_world(viewer->desc.sim, L, hooks);
    viewer->input = gait_lua_new(L, &gait_lua_input_type, sizeof *viewer->input);
    viewer->input_handle = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    viewer->view_state = luaL_ref(L, LUA_REGISTRYINDEX);
    gait_viewer_push_view(viewer, L);
    viewer->view_handle = luaL_ref(L, LUA_REGISTRYINDEX);
}

gait_viewer *gait_viewer_create(const gait_viewer_desc *desc, gait_error *error)
{
    gait_viewer *viewer = gait_allocate(NULL, sizeof *viewer);
    if (!viewer) {
        gait_fail_memory(error);
        return NULL;
    }
    *viewer = (gait_viewer){
        .desc = *desc,
        .context = {.sources = desc->sources,
                    .output = desc->output,
                    .scene = gait_sim_scene(desc->sim),
                    .actions = gait_sim_actions(desc->sim),
                    .time = gait_sim_now(desc->sim),
                    .blend = 1.0},
        .usual_animator = LUA_NOREF,
        .camera = GAIT_NO_CAMERA,
        .copies.sim = desc->sim,
        .view = {.basis = GAIT_NO_ROTATION, .fov = 70.0, .aspect = 16.0 / 9.0, .lens_room = 0.2},
    };
    gait_script_desc script = {.kind = GAIT_SCRIPT_VIEW,
                               .clock = desc->watchdog_clock,
                               .seed = SEED,
                               .open = gait_lua_open_sim};
    viewer->script = gait_context_create_script(&viewer->context, script, error);
    if (viewer->script) viewer->L = gait_script_lua(viewer->script);
    if (viewer->L && gait_script_protect(viewer->L, make_handles, viewer, error)) return viewer;
    gait_viewer_destroy(viewer);
    return NULL;
}

void gait_viewer_destroy(gait_viewer *viewer)
{
    if (!viewer) return;
    if (viewer->L) gait_camera_free(&viewer->camera, viewer->L);
    gait_script_destroy(viewer->script);
    gait_free(NULL, viewer, sizeof *viewer);
}

lua_State *gait_viewer_lua(const gait_viewer *viewer)
{
    return viewer->L;
}

/* ---- The view ---- */

gait_view *gait_viewer_view(gait_viewer *viewer)
{
    return &viewer->view;
}

gait_lua_view *gait_viewer_push_view(gait_viewer *viewer, lua_State *L)
{
    gait_lua_view *handle = gait_lua_new(L, &gait_lua_view_type, sizeof *handle);
    *handle = (gait_lua_view){&viewer->view, viewer->L, viewer->view_state};
    return handle;
}

double gait_viewer_aim(const gait_viewer *viewer)
{
    return viewer->view.yaw + viewer->lag;
}

void gait_viewer_turn(gait_viewer *viewer, double yaw, double pitch)
{
    viewer->view.yaw = yaw;
    viewer->view.pitch = pitch;
    viewer->turned = viewer->lag = 0.0;
}

void gait_viewer_follow_player(gait_viewer *viewer)
{
    const gait_actor *player = player_of(viewer);
    gait_viewer_turn(viewer, player->fed.yaw, viewer->view.pitch);
    viewer->turned = player->carried_yaw;
}

/* ---- The camera ---- */

static gait_camera_subject subject_of(const gait_viewer *viewer)
{
    return (gait_camera_subject){gait_sim_lua(viewer->desc.sim), player_of(viewer)->style,
                                 gait_sim_actions(viewer->desc.sim)};
}

const gait_camera *gait_viewer_camera(const gait_viewer *viewer)
{
    return &viewer->camera;
}

static bool is_loaded(const gait_camera *camera, const char *path)
{
    return camera->path && strcmp(camera->path, path) == 0;
}

bool gait_viewer_has_camera(const gait_viewer *viewer, const char *path)
{
    return is_loaded(&viewer->camera, path) &&
           gait_camera_suits(&viewer->camera, subject_of(viewer));
}

bool gait_viewer_load_camera(gait_viewer *viewer, const gait_camera_desc *desc, gait_error *error)
{
    gait_camera camera;
    if (!gait_camera_load(&camera, viewer->L, desc, subject_of(viewer), error)) return false;
    if (viewer->camera.path && !is_loaded(&viewer->camera, camera.path)) {
        lua_newtable(viewer->L);
        lua_rawseti(viewer->L, LUA_REGISTRYINDEX, viewer->view_state);
        viewer->view.roll = viewer->view.pitch = 0.0;
    }
    gait_camera_free(&viewer->camera, viewer->L);
    viewer->camera = camera;
    viewer->input->asked = 0;
    return true;
}

void gait_viewer_forget_scripts(gait_viewer *viewer)
{
    gait_copies_forget_styles(&viewer->copies, viewer->L);
    luaL_unref(viewer->L, LUA_REGISTRYINDEX, viewer->usual_animator);
    viewer->usual_animator = LUA_NOREF;
}

typedef struct {
    gait_viewer *viewer;
    gait_camera_snapshot snapshot;
} camera_copy;

static void save_state(lua_State *L, void *user)
{
    camera_copy *copy = user;
    lua_rawgeti(L, LUA_REGISTRYINDEX, copy->viewer->view_state);
    if (!gait_tables_save(L)) return;
    copy->snapshot.tables = luaL_ref(L, LUA_REGISTRYINDEX);
    copy->snapshot.taken = true;
}

gait_camera_snapshot gait_viewer_save_camera(gait_viewer *viewer)
{
    camera_copy copy = {viewer, {.view = viewer->view, .down = viewer->input->now.down}};
    gait_script_protect(viewer->L, save_state, &copy, NULL);
    return copy.snapshot;
}

static void restore_state(lua_State *L, void *user)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, ((camera_copy *)user)->snapshot.tables);
    gait_tables_restore(L);
}

void gait_viewer_restore_camera(gait_viewer *viewer, const gait_camera_snapshot *snapshot)
{
    if (!snapshot->taken) return;
    gait_script_protect(viewer->L, restore_state, &(camera_copy){viewer, *snapshot}, NULL);
    viewer->input->now.down = snapshot->down;
    viewer->view.position = snapshot->view.position;
    viewer->view.fov = snapshot->view.fov;
    viewer->view.roll = snapshot->view.roll;
}

void gait_camera_snapshot_free(gait_viewer *viewer, gait_camera_snapshot *snapshot)
{
    if (snapshot->taken) luaL_unref(viewer->L, LUA_REGISTRYINDEX, snapshot->tables);
    snapshot->taken = false;
}

/* ---- A frame ---- */

static gait_figure figure_of_player(const gait_viewer *viewer)
{
    return gait_figure_of(gait_sim_actors(viewer->desc.sim), player_of(viewer),
                          viewer->context.blend);
}

/* Only the inside of the capsule is sure to be clear. No more than half a radius is used, so that a
 * camera's casts have room to start there. */
static double lens_room(const gait_figure *figure, double eye)
{
    double radius = figure->radius, inside = 0.98 * gait_min(figure->height - eye, eye);
    return gait_clamp(inside, radius / 8.0, radius / 2.0);
}

void gait_viewer_begin_frame(gait_viewer *viewer, double blend)
{
    blend = blend >= 0.0 ? gait_min(blend, 1.0) : 0.0;
    viewer->context.blend = viewer->world->blend = blend;

    /* Ticks turn the view with a platform in steps; this shows it turning smoothly. */
    double lag = viewer->turned * (1.0 - blend);
    viewer->view.yaw += viewer->lag - lag;
    viewer->lag = lag;
    gait_figure figure = figure_of_player(viewer);
    viewer->view.basis = figure.basis;
    viewer->view.lens_room = lens_room(&figure, player_of(viewer)->eye);
}

double gait_viewer_blend(const gait_viewer *viewer)
{
    return viewer->context.blend;
}

gait_actions gait_viewer_actions_asked(const gait_viewer *viewer)
{
    return viewer->asking_style == player_of(viewer)->style->stamp ? viewer->input->asked : 0;
}

void gait_viewer_set_input(gait_viewer *viewer, double move_x, double move_y,
                           const gait_frame_input *input)
{
    const gait_actor *player = player_of(viewer);
    gait_actions asked = gait_viewer_actions_asked(viewer);
    viewer->asking_style = player->style->stamp;
    *viewer->input =
        (gait_script_input){.now = {.move_x = move_x, .move_y = move_y, .down = input->down},
                            .before = viewer->input->now.down,
                            .known = player->style->actions | viewer->camera.actions,
                            .asked = asked,
                            .look_x = input->look_x,
                            .look_y = input->look_y,
                            .scroll = input->scroll,
                            .character = player->id};
}

static void give_view_to_input(gait_viewer *viewer)
{
    viewer->input->now.yaw = viewer->view.yaw;
    viewer->input->now.pitch = viewer->view.pitch;
}

typedef struct {
    gait_viewer *viewer;
    const gait_actor *actor;
    double dt;
    const gait_rig_access *rig;
} frame_call;

static void push_frame_arguments(lua_State *L, const frame_call *call)
{
    gait_lua_push_collider(L, call->viewer->context.scene, call->actor->id);
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->viewer->input_handle);
    lua_pushnumber(L, call->dt);
}

static void run_camera(lua_State *L, void *user)
{
    const frame_call *call = user;
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->viewer->camera.table);
    lua_getfield(L, -1, "frame");
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->viewer->view_handle);
    push_frame_arguments(L, call);
    lua_call(L, 4, 0);
}

bool gait_viewer_run_camera(gait_viewer *viewer, double dt, gait_error *error)
{
    give_view_to_input(viewer);
    frame_call call = {viewer, player_of(viewer), dt, NULL};
    return gait_script_protect(viewer->L, run_camera, &call, error);
}

void gait_viewer_look_from_eye(gait_viewer *viewer)
{
    gait_figure figure = figure_of_player(viewer);
    gait_vec3 up = gait_quat_rotate(figure.basis, GAIT_UP);
    viewer->view.position = v3_along(figure.position, up, player_of(viewer)->eye);
    viewer->view.show_player = false;
}

static void run_style_frame(lua_State *L, void *user)
{
    const frame_call *call = user;
    gait_copies_push_function(&call->viewer->copies, L, call->actor->style, "frame");
    push_frame_arguments(L, call);
    lua_call(L, 3, 0);
}

bool gait_viewer_run_style(gait_viewer *viewer, double dt, gait_error *error)
{
    give_view_to_input(viewer);
    frame_call call = {viewer, player_of(viewer), dt, NULL};
    return !call.actor->style->has_frame ||
           gait_script_protect(viewer->L, run_style_frame, &call, error);
}

static void push_usual_animate(gait_viewer *viewer, lua_State *L)
{
    if (viewer->usual_animator == LUA_NOREF) {
        gait_path path;
        gait_error error;
        if (!viewer->desc.locate(viewer->desc.sources.user, player_of(viewer)->style->path,
                                 "lib.animator", &path, &error)) {
            gait_raise(L, &error);
        }
        gait_definition_run(L, path.text, GAIT_LOADING_COPY);
        viewer->usual_animator = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, viewer->usual_animator);
    lua_getfield(L, -1, "animate");
}

static void run_animate(lua_State *L, void *user)
{
    const frame_call *call = user;
    if (call->actor->style->has_animate) {
        gait_copies_push_function(&call->viewer->copies, L, call->actor->style, "animate");
    } else {
        push_usual_animate(call->viewer, L);
    }
    int function = lua_gettop(L), rig = function + 1;
    call->rig->push(L, call->rig->user);
    lua_pushvalue(L, function);
    gait_lua_push_collider(L, call->viewer->context.scene, call->actor->id);
    lua_pushvalue(L, rig);
    lua_pushnumber(L, call->dt);
    lua_call(L, 3, 0);
    lua_settop(L, rig);
    call->rig->read(L, call->rig->user);
}

bool gait_viewer_animate(gait_viewer *viewer, const gait_actor *actor, double dt,
                         const gait_rig_access *rig, gait_error *error)
{
    return gait_script_protect(viewer->L, run_animate, &(frame_call){viewer, actor, dt, rig},
                               error);
}
