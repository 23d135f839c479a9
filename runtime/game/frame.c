#include "game/frame.h"

#include "game/camera.h"
#include "game/history/timeline.h"
#include "game/state.h"

/* Code that has failed is not run again until a reload or a swap: it may be an endless loop. */
static bool may_run(const gait_game *game, gait_problem_kind kind)
{
    return !gait_problem_has(&game->problems, kind);
}

/* In the past and in a replay, frame code also gets what it got then. */
static void set_input(gait_game *game, const gait_frame_input *given, double dt, double blend)
{
    gait_history *history = &game->history;
    bool is_recorded = gait_history_is_past(history) || game->files.recording;
    gait_look next = is_recorded ? gait_timeline_next_look(history) : (gait_look){0};
    gait_frame_input input =
        gait_look_begin_frame(&history->looks, given, is_recorded ? &next : NULL, dt);
    const gait_input *then = &game->run.state->input;
    gait_viewer_begin_frame(game->viewer, blend);
    gait_viewer_set_input(game->viewer, is_recorded ? then->move_x : game->input.move_x,
                          is_recorded ? then->move_y : game->input.move_y, &input);
}

void gait_game_frame(gait_game *game, const gait_frame_input *input, double dt, double blend)
{
    gait_viewer *viewer = game->viewer;
    gait_outputs_begin_frame(&game->outputs);
    if (!gait_run_has_begun(&game->run)) {
        gait_viewer_begin_frame(viewer, blend);
        return;
    }
    set_input(game, input, dt, blend);

    gait_error error;
    if (gait_game_prepare_camera(game, NULL) && !gait_viewer_run_camera(viewer, dt, &error))
        gait_problem_show(&game->problems, GAIT_PROBLEM_CAMERA, error.message);
    if (!may_run(game, GAIT_PROBLEM_CAMERA)) gait_viewer_look_from_eye(viewer);
    gait_look_note_view(&game->history.looks);
    if (may_run(game, GAIT_PROBLEM_LOOKS) && !gait_viewer_run_style(viewer, dt, &error))
        gait_problem_show(&game->problems, GAIT_PROBLEM_LOOKS, error.message);
}

size_t gait_game_figure_count(const gait_game *game)
{
    return gait_sim_actors(game->run.sim)->list.count;
}

gait_figure gait_game_figure(gait_game *game, size_t index)
{
    const gait_actors *actors = gait_sim_actors(game->run.sim);
    /* It may have been destroyed from outside since the last tick. */
    if (!gait_actor_walker(actors, actors->list.items[index])) index = 0;
    const gait_actor *actor = actors->list.items[index];
    gait_figure figure = gait_figure_of(actors, actor, gait_viewer_blend(game->viewer));
    gait_outfit *outfit = &figure.outfit;
    if (index == 0 && game->desc.model) {
        *outfit = (gait_outfit){.model = game->desc.model, .yaw = (double)NAN};
    } else if (outfit->model) {
        outfit->model = gait_outputs_find_file(&game->outputs, outfit->script, outfit->model);
        if (outfit->clips) outfit->script = gait_files_reach(game->outputs.files, outfit->script);
    }
    return figure;
}

bool gait_game_animate(gait_game *game, size_t figure, double dt, const gait_rig_access *rig)
{
    const gait_actors *actors = gait_sim_actors(game->run.sim);
    const gait_actor *actor = actors->list.items[figure];
    if (!actor->style || !gait_actor_walker(actors, actor) || !may_run(game, GAIT_PROBLEM_LOOKS))
        return false;
    gait_error error;
    if (gait_viewer_animate(game->viewer, actor, dt, rig, &error)) return true;
    gait_problem_show(&game->problems, GAIT_PROBLEM_LOOKS, error.message);
    return false;
}

size_t gait_game_watches(const gait_game *game, gait_reading *readings, size_t capacity)
{
    size_t count = gait_watches_read(gait_sim_lua(game->run.sim), readings, capacity);
    return count +
           gait_watches_read(gait_viewer_lua(game->viewer), readings + count, capacity - count);
}
