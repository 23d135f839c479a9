#include "app/workbench/exploring.h"

#include "app/workbench/reach/card.h"
#include "app/workbench/reach/orbits.h"
#include "game/frame.h"
#include "sim/scene/scene.h"

static const double FARTHEST_CLICK = 2000.0;

void gait_exploring_toggle(gait_workbench *workbench)
{
    bool was_hidden = workbench->reach.on && gait_workbench_shows_test(workbench);
    gait_workbench_leave_test(workbench);
    if (!was_hidden) gait_reach_toggle(&workbench->reach);
}

void gait_exploring_update(gait_workbench *workbench, double dt, gait_draw_options *options)
{
    gait_reach *reach = &workbench->reach;
    gait_free_camera *camera = &workbench->free_camera;
    gait_game *game = workbench->session->game;
    reach->follows &= camera->on;
    gait_reach_update(reach, game, workbench->tuner.revision, workbench->session->desc.unattended,
                      dt);
    if (reach->follows && reach->ghost.poses.count > 0) {
        gait_orbit_with_ghost(&camera->goal, &reach->ghost, gait_game_scene(game)->world);
    }
    gait_reach_show(reach, options);
}

static void follow_ghost(gait_workbench *workbench)
{
    workbench->reach.follows = workbench->free_camera.steered = true;
}

void gait_exploring_click(gait_workbench *workbench, gait_vec3 from, gait_vec3 direction)
{
    gait_game *game = workbench->session->game;
    if (gait_workbench_shows_test(workbench) || !workbench->reach.map ||
        gait_game_figure_count(game) == 0)
        return;
    gait_collider_id player = gait_character_collider(gait_game_figure(game, 0).character);
    const gait_filter filter = {.ignore = &player, .ignore_count = 1};
    gait_hit hit;
    if (!gait_world_raycast(gait_game_scene(game)->world, from, direction, FARTHEST_CLICK, &filter,
                            &hit))
        return;
    if (!gait_reach_visit(&workbench->reach, hit.point)) {
        gait_toast_add(workbench->toasts, GAIT_TOAST_INFO, "No way there has been found");
    } else if (workbench->free_camera.on) {
        follow_ghost(workbench);
    }
}

void gait_exploring_draw_card(gait_workbench *workbench, gait_rect *column)
{
    gait_reach *reach = &workbench->reach;
    gait_free_camera *camera = &workbench->free_camera;
    gait_reach_request request = gait_reach_card_draw(reach, column);
    if (request.kind == GAIT_REACH_IDLE || !reach->map) return;
    if (!camera->on) {
        gait_workbench_command(workbench,
                               (gait_timeline_request){.command = GAIT_TIMELINE_TOGGLE_CAMERA});
    }
    if (request.kind == GAIT_REACH_FINDING) {
        gait_reach_visit_finding(reach, request.finding);
        follow_ghost(workbench);
    } else {
        gait_orbit_over_map(&camera->goal, reach->map);
        camera->steered = true;
        reach->follows = false;
    }
}
