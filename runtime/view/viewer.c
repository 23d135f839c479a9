/* Frame code: the camera, style.frame and animators. It runs in a state of its own, so that it
 * cannot touch the simulation. A style with such code is loaded there too, as its "twin". */
#include "game/output/emit.h"
#include "game/output/problems.h"
#include "game/reload/sources.h"
#include "script/files/locate.h"
#include "script/script.h"
#include "script/vm/tables.h"
#include "sim/actors/actor.h"
#include "sim/scripts/style.h"
#include "view/camera.h"

enum { MAX_TWINS = 64 };

/* Registry keys: { [stamp] = twin }, { [actor's number] = state }, and lib.animator. */
static const char TWINS, STATES, ANIMATOR;

static void clear_registry(lua_State *L, const void *key)
{
    lua_pushnil(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, key);
}

void gait_frame_forget_twins(gait_game *game)
{
    clear_registry(game->frame.L, &TWINS);
    clear_registry(game->frame.L, &ANIMATOR);
    gait_lua_forget_upvalues(game->frame.L);
    game->frame.twin_count = 0;
}

void gait_frame_push_state(gait_game *game, lua_State *L, const gait_actor *actor)
{
    if (game->frame.states_copied != game->version) clear_registry(L, &STATES);
    game->frame.states_copied = game->version;
    gait_push_registry_table(L, &STATES, false);
    if (lua_rawgeti(L, -1, actor->number) != LUA_TNIL) return;
    lua_pop(L, 1);

    lua_State *home = game->sim->L;
    gait_error error;
    lua_rawgeti(home, LUA_REGISTRYINDEX, actor->state);
    bool copied = gait_lua_copy(home, lua_gettop(home), L, GAIT_COPY_READ_ONLY, &error);
    lua_pop(home, 1);
    if (!copied) gait_lua_error(L, "%s", error.message);
    lua_pushvalue(L, -1);
    lua_rawseti(L, -3, actor->number);
}

/* The twin is on top. */
static void copy_params(gait_game *game, lua_State *L, const gait_style *style)
{
    lua_State *home = game->sim->L;
    int top = lua_gettop(L);
    if (style->params != LUA_NOREF && lua_getfield(L, top, "params") == LUA_TTABLE) {
        lua_rawgeti(home, LUA_REGISTRYINDEX, style->params);
        bool copied = gait_lua_copy(home, lua_gettop(home), L, 0, NULL);
        lua_pop(home, 1);
        for (lua_pushnil(L); copied && lua_next(L, top + 2);) {
            lua_pushvalue(L, -2);
            lua_insert(L, -2);
            lua_rawset(L, top + 1);
        }
    }
    lua_settop(L, top);
}

/* Pushes the twin's function of that name, which sees the values that the style's own would. */
static void push_twin_function(gait_game *game, lua_State *L, const gait_style *style,
                               const char *name)
{
    if (game->frame.twin_count == MAX_TWINS) gait_frame_forget_twins(game);
    gait_push_registry_table(L, &TWINS, false);
    int twins = lua_gettop(L);
    if (lua_rawgeti(L, twins, (lua_Integer)style->stamp) == LUA_TNIL) {
        gait_run_script_file(game, L, style->path, GAIT_LOADING_COPY);
        luaL_checktype(L, -1, LUA_TTABLE);
        lua_pushvalue(L, -1);
        lua_rawseti(L, twins, (lua_Integer)style->stamp);
        game->frame.twin_count++;
    }
    copy_params(game, L, style);
    lua_getfield(L, -1, name);
    lua_replace(L, twins);
    lua_settop(L, twins);

    lua_State *home = game->sim->L;
    lua_rawgeti(home, LUA_REGISTRYINDEX, style->table);
    lua_pushstring(home, name);
    gait_error error;
    bool copied = lua_rawget(home, -2) != LUA_TFUNCTION ||
                  gait_lua_copy_upvalues(home, lua_gettop(home), L, twins, &error);
    lua_pop(home, 2);
    if (!copied) gait_raise(L, &error);
}

typedef struct {
    gait_game *game;
    const gait_actor *actor;
    double dt;
    const gait_rig_access *rig;
} frame_call;

static void push_frame_arguments(lua_State *L, const frame_call *call)
{
    const gait_game *game = call->game;
    game->api->push_collider(L, game->sim->scene, call->actor->id);
    lua_rawgeti(L, LUA_REGISTRYINDEX, game->frame.input_handle);
    lua_pushnumber(L, call->dt);
}

static void run_camera(lua_State *L, void *user)
{
    const frame_call *call = user;
    lua_rawgeti(L, LUA_REGISTRYINDEX, call->game->frame.camera);
    lua_getfield(L, -1, "frame");
    call->game->api->push_view(L);
    push_frame_arguments(L, call);
    lua_call(L, 4, 0);
}

static void run_style_frame(lua_State *L, void *user)
{
    const frame_call *call = user;
    push_twin_function(call->game, L, call->actor->style, "frame");
    push_frame_arguments(L, call);
    lua_call(L, 3, 0);
}

/* Code that has failed is not run again until a reload or a swap: it may be an endless loop. */
static bool run_guarded(gait_problem_kind kind, void (*run)(lua_State *, void *), frame_call call)
{
    if (gait_problem_has(call.game, kind)) return false;
    gait_error error;
    if (gait_script_protect(call.game->frame.L, run, &call, &error)) return true;
    gait_problem_show(call.game, kind, error.message);
    return false;
}

static void set_input(gait_game *game, const gait_frame_input *given)
{
    const gait_actor *player = gait_player(game->sim);
    gait_script_input *input = game->frame.input;
    *input = (gait_script_input){.now = {game->controls.move_x, game->controls.move_y,
                                         game->view.yaw, game->view.pitch, given->down},
                                 .before = input->now.down,
                                 .known = player->style->actions,
                                 .look_x = given->look_x,
                                 .look_y = given->look_y,
                                 .scroll = given->scroll,
                                 .character = player->id};
}

/* Ticks turn the view with a platform in steps; this shows it turning smoothly. */
static void blend_view(gait_game *game, double blend)
{
    gait_frame_state *frame = &game->frame;
    double lag = frame->turned * (1.0 - blend);
    game->view.yaw += frame->lag - lag;
    frame->lag = lag;
    frame->blend = blend;
    game->api->set_blend(frame->L, game->sim->scene, blend);
}

void gait_game_frame(gait_game *game, const gait_frame_input *input, double dt, double blend)
{
    gait_emit_begin(game, true);
    blend_view(game, blend >= 0.0 ? gait_min(blend, 1.0) : 0.0);
    const gait_actor *player = gait_player(game->sim);
    gait_figure figure = gait_game_figure(game, 0);
    game->view.basis = figure.basis;
    if (!gait_game_has_begun(game)) return;

    gait_error error;
    bool new_style = player->style->stamp != game->frame.style;
    if (new_style && !gait_problem_has(game, GAIT_PROBLEM_CAMERA) &&
        !gait_camera_update(game, NULL, &error)) {
        gait_problem_show(game, GAIT_PROBLEM_CAMERA, error.message);
    }
    set_input(game, input);
    frame_call call = {game, player, dt, NULL};
    if (!run_guarded(GAIT_PROBLEM_CAMERA, run_camera, call)) {
        gait_vec3 up = gait_quat_rotate(figure.basis, GAIT_UP);
        game->view.position = v3_along(figure.position, up, player->eye);
        game->view.show_player = false;
    }
    game->frame.input->now.yaw = game->view.yaw;
    game->frame.input->now.pitch = game->view.pitch;
    if (player->style->has_frame) run_guarded(GAIT_PROBLEM_LOOKS, run_style_frame, call);
}

static void push_usual_animate(gait_game *game, lua_State *L)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &ANIMATOR) == LUA_TNIL) {
        gait_path path;
        gait_error error;
        const char *script = gait_sources_reach(game, gait_player(game->sim)->style->path);
        if (!gait_source_locate(script, "lib.animator", &path, &error)) gait_raise(L, &error);
        gait_run_script_file(game, L, path.text, GAIT_LOADING_COPY);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &ANIMATOR);
    }
    lua_getfield(L, -1, "animate");
}

static void run_animate(lua_State *L, void *user)
{
    const frame_call *call = user;
    gait_game *game = call->game;
    if (call->actor->style->has_animate) {
        push_twin_function(game, L, call->actor->style, "animate");
    } else {
        push_usual_animate(game, L);
    }
    int function = lua_gettop(L), rig = function + 1;
    call->rig->push(L, call->rig->user);
    lua_pushvalue(L, function);
    game->api->push_collider(L, game->sim->scene, call->actor->id);
    lua_pushvalue(L, rig);
    lua_pushnumber(L, call->dt);
    lua_call(L, 3, 0);
    lua_settop(L, rig);
    call->rig->read(L, call->rig->user);
}

bool gait_game_animate(gait_game *game, size_t figure, double dt, const gait_rig_access *rig)
{
    const gait_actor *actor = game->sim->actors.items[figure];
    return actor->style && gait_actor_walker(game, actor) &&
           run_guarded(GAIT_PROBLEM_LOOKS, run_animate, (frame_call){game, actor, dt, rig});
}

gait_view *gait_game_view(gait_game *game)
{
    return &game->view;
}

gait_quat gait_view_rotation(const gait_view *view)
{
    return gait_quat_multiply(view->basis, gait_quat_euler(view->pitch, view->yaw, view->roll));
}
