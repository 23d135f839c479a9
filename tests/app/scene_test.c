/* From a running game to its scene. */
#include "app/scene/presenter.h"

#include "base/math/quat.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/output/outputs.h"
#include "game/swap.h"
#include "model/model.h"
#include "render/animation/pose.h"
#include "sim/scene/names.h"
#include "sim/scene/scene.h"
#include "support/scratch.h"
#include "support/testing.h"
#include <gait/query.h>
#include <string.h>

#define FLOOR "world:box { center = { 0, -0.5, 0 }, size = { 200, 1, 200 } } "
#define STILL "tick = function() end"
#define POST "v 7 10 0\nv 9 10 0\nv 8 20 0\nf 1 2 3\n"

static gait_game *game;
static gait_presenter *presenter;
static gait_draw_options options;
static gait_error error;

static gait_game *make_game(const char *style, const char *build, const char *camera)
{
    gait_path level, path;
    gait_path_format(&level, "return { spawn = { 0, 0, 0 }, build = function(world) %s end }",
                     build);
    if (strchr(style, '{')) {
        path = scratch_text("style.lua", style);
        style = path.text;
    }
    gait_game *made = gait_game_create(
        &(gait_game_desc){.style = style, .camera = camera, .level_source = level.text}, &error);
    if (!made) fail_msg("%s", error.message);
    return made;
}

static int stop(__attribute__((unused)) void **state)
{
    gait_presenter_destroy(presenter);
    gait_game_destroy(game);
    scratch_remove();
    return 0;
}

static void start(const char *style, const char *build, const char *camera)
{
    gait_presenter_destroy(presenter);
    gait_game_destroy(game);
    game = make_game(style, build, camera);
    presenter = gait_presenter_create(NULL);
    options = (gait_draw_options){.blend = 1.0, .dt = 1.0 / 60};
}

static const gait_draw_list *frame(void)
{
    gait_game_frame(game, &(gait_frame_input){0}, options.dt, options.blend);
    return gait_presenter_build(presenter, game, &options);
}

static const gait_draw_list *play(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        if (i > 0) frame();
        assert_true(gait_game_tick(game));
    }
    return frame();
}

static gait_vec3 in_world(const gait_draw_list *draw_list, const gait_draw_figure *figure,
                          size_t node, gait_vec3 p)
{
    const float *m = draw_list->nodes.items[figure->first_node + node].m;
    double out[3];
    for (int k = 0; k < 3; k++) {
        out[k] = (double)m[k] * p.x + (double)m[k + 4] * p.y + (double)m[k + 8] * p.z +
                 (double)m[k + 12];
    }
    return v3_along(figure->position,
                    gait_quat_rotate(figure->rotation, v3(out[0], out[1], out[2])), figure->scale);
}

static gait_vec3 vertex_of_player(const gait_draw_list *draw_list, size_t index)
{
    assert_int_equal(draw_list->figures.count, 1);
    const gait_part *part = &draw_list->figures.items[0].model->parts[0];
    const float *p = &part->positions[index * 3];
    return in_world(draw_list, draw_list->figures.items, part->node < 0 ? 0 : (size_t)part->node,
                    v3((double)p[0], (double)p[1], (double)p[2]));
}

TEST(the_player_is_a_capsule_with_a_nose_between_two_ticks)
{
    start("return { tick = function(player) player.yaw = 90; player:move { 1, 0, 0 } end }", FLOOR,
          "orbit");
    options.blend = 0.25;
    const gait_draw_list *draw_list = play(3);
    assert_int_equal(draw_list->instances.count, 3);
    const gait_instance *body = &draw_list->instances.items[1], *nose = body + 1;
    assert_near(body->position.x, 2.25, 1e-6);
    assert_near(body->position.y - body->size.y - body->size.x, 0, 1e-6);
    assert_near(nose->position.x, 2.25 - 0.4, 0.05);
    assert_false(body->shadow_only);
    assert_near(v3_distance(draw_list->blob_shadows.items[0].center, v3(2.25, 0, 0)), 0, 1e-4);
}

TEST(from_inside_the_player_is_only_a_shadow_until_the_camera_is_freed)
{
    start("classic", FLOOR, "first_person");
    assert_true(play(1)->instances.items[1].shadow_only);
    options.free_camera = &(gait_draw_camera){{0, 9, 9}, GAIT_NO_ROTATION, 60, .near = 0.1};
    assert_false(frame()->instances.items[1].shadow_only);
    assert_near(frame()->camera.position.y, 9, 0);
}

TEST(gizmos_and_queries_show_only_when_asked_but_gait_show_always_does)
{
    start("return { tick = function(player)\n"
          "gait.show.line({ 0, 0, 0 }, { 1, 1, 1 }); gait.draw.text({ 0, 2, 0 }, 'here')\n"
          "player.world:raycast({ 7, 3, 0 }, { 0, -1, 0 }, 10) end }",
          FLOOR, "orbit");
    const gait_draw_list *draw_list = play(2);
    assert_int_equal(draw_list->lines.count, 1);
    assert_int_equal(draw_list->labels.count, 0);

    options.gizmos = true;
    draw_list = play(2);
    assert_string_equal(draw_list->words.bytes, "here");
    int rays = 0;
    for (size_t i = 0; i < draw_list->lines.count; i++) {
        const gait_draw_line *line = &draw_list->lines.items[i];
        rays += v3_distance(line->from, v3(7, 3, 0)) < 1e-6 &&
                v3_distance(line->to, v3(7, 0, 0)) < 1e-4;
    }
    assert_int_equal(rays, 1);
}

TEST(a_ghost_is_translucent_and_a_trail_marks_its_jump)
{
    start("classic", FLOOR, "orbit");
    options.ghost = make_game("classic", FLOOR, "orbit");
    gait_trail_point points[] = {
        {{0, 0, 0}, true, false}, {{1, 0, 0}, true, false}, {{2, 0, 0}, true, false}};
    options.trails = &(gait_draw_trail){.points = points, .count = 3, .color = {1, 0, 0, 1}};
    options.trail_count = 1;
    const gait_draw_list *draw_list = frame();
    assert_int_equal(draw_list->instances.count, 5);
    assert_true(draw_list->instances.items[3].color.a < 1.0f);
    assert_int_equal(draw_list->lines.count, 2);
    points[2].teleported = true;
    assert_int_equal(frame()->lines.count, 1);
    points[1].grounded = false;
    assert_true(frame()->lines.count > 20);
    gait_game_destroy(options.ghost);
}

TEST(the_eye_adjusts_under_a_roof)
{
    start("classic", FLOOR, "first_person");
    assert_near(frame()->indoors, 0, 0);
    start("classic", FLOOR "world:box { center = { 0, 4, 0 }, size = { 20, 1, 20 } }",
          "first_person");
    assert_near(frame()->indoors, 1, 0);
}

TEST(any_model_stands_in_the_capsule_and_is_reloaded_when_saved)
{
    scratch_text("post.obj", POST);
    start("return { model = 'post.obj', capsule = { height = 2 }, " STILL " }", FLOOR, "orbit");
    assert_near(vertex_of_player(frame(), 0).y, 0, 1e-5);
    assert_near(v3_distance(vertex_of_player(frame(), 2), v3(0, 2, 0)), 0, 1e-5);

    scratch_text("post.obj", "v 0 0 0\nf 1 2 3\n");
    gait_sleep(0.06);
    assert_near(vertex_of_player(frame(), 2).y, 2, 1e-5);
    assert_true(gait_presenter_take_warning(presenter, &error));
    assert_non_null(strstr(error.message, "post.obj:2"));
    gait_sleep(0.06);
    frame();
    assert_false(gait_presenter_take_warning(presenter, &error));

    scratch_text("post.obj", POST "f 3 2 1\n");
    gait_sleep(0.06);
    assert_int_equal(frame()->figures.items[0].model->parts[0].triangle_count, 2);
}

TEST(a_crouch_squashes_the_model_and_keeps_its_width)
{
    scratch_text("post.obj", POST);
    start("return { model = 'post.obj', tick = function(player) player:set_height(0.9) end }",
          FLOOR, "orbit");
    const gait_draw_list *draw_list = play(60);
    assert_near(vertex_of_player(draw_list, 2).y, 0.9, 1e-3);
    assert_near(fabs(vertex_of_player(draw_list, 0).x), 0.18, 1e-5);
}

TEST(a_model_given_by_the_user_replaces_the_styles_or_is_refused)
{
    start("classic", FLOOR, "orbit");
    assert_false(gait_presenter_set_model(presenter, "missing.glb", NULL, &error));
    assert_non_null(strstr(error.message, "missing.glb"));
    assert_int_equal(frame()->figures.count, 0);
    assert_true(
        gait_presenter_set_model(presenter, scratch_text("post.obj", POST).text, NULL, &error));
    assert_int_equal(frame()->figures.count, 1);
}

/* A planted foot is still, while the body goes by at the speed asked for. */
TEST(the_figures_feet_do_not_slide_at_any_speed)
{
    const double speeds[] = {0.8, 2, 4, 8};
    for (size_t i = 0; i < GAIT_COUNT(speeds); i++) {
        gait_path style;
        gait_path_format(&style,
                         "return { model = 'models/figure.glb', rate = 240, tick = "
                         "function(player, _, dt)"
                         " player:move(vec3(0, -1, -%g) * dt) end }",
                         speeds[i]);
        start(style.text, FLOOR, "orbit");
        options.dt = 1.0 / 240;
        const gait_draw_list *draw_list = play(120);
        const gait_rig *rig = &draw_list->figures.items[0].model->rig;
        size_t foot = 0;
        while (strcmp(rig->nodes[foot].name, "left_foot") != 0) foot++;
        int planted = 0;
        for (int tick = 0; tick < 340; tick++) {
            gait_vec3 before = in_world(draw_list, draw_list->figures.items, foot, GAIT_ZERO);
            draw_list = play(1);
            gait_vec3 after = in_world(draw_list, draw_list->figures.items, foot, GAIT_ZERO);
            planted +=
                fabs(after.z - before.z) * 240 < speeds[i] * 0.05 && fabs(after.y - 0.1) < 0.01;
        }
        if (gait_game_problem(game)) fail_msg("%s", gait_game_problem(game)->message);
        assert_in_range(planted, 40, 200);
    }
}

static gait_vec3 joint_of_player(const gait_draw_list *draw_list, const char *name)
{
    const gait_rig *rig = &draw_list->figures.items[0].model->rig;
    size_t node = 0;
    while (strcmp(rig->nodes[node].name, name) != 0) node++;
    return in_world(draw_list, draw_list->figures.items, node, GAIT_ZERO);
}

/* How far the figure is into the floor, or into a block that is beyond z = -1 and below `top`. */
static double deepest_vertex(const gait_draw_list *draw_list, double top)
{
    const gait_draw_figure *figure = draw_list->figures.items;
    const gait_part *part = figure->model->parts;
    gait_poser posed = {.rig = &figure->model->rig,
                        .nodes = draw_list->nodes.items + figure->first_node};
    double deepest = 0;
    for (size_t i = 0; i < part->vertex_count; i += 3) {
        gait_vec3 own = gait_quat_rotate(figure->rotation, gait_poser_vertex(&posed, part, i));
        gait_vec3 point = v3_along(figure->position, own, figure->scale);
        deepest = fmax(deepest, fmax(-point.y, fmin(top - point.y, -1 - point.z)));
    }
    return deepest;
}

/* Plays with these held, and returns the deepest that the figure went. */
static double hold(int ticks, double right, double forward, const char *action, double top)
{
    int number = gait_action_find(gait_sim_actions(gait_game_sim(game)), action);
    gait_input_hold(gait_game_input(game), number < 0 ? 0 : gait_action_bit(number));
    gait_input_move(gait_game_input(game), right, forward);
    double deepest = 0;
    for (int i = 0; i < ticks; i++) {
        deepest = fmax(deepest, deepest_vertex(play(1), top));
    }
    if (gait_game_problem(game)) fail_msg("%s", gait_game_problem(game)->message);
    return deepest;
}

TEST(the_figure_hangs_by_its_hands_and_climbs_without_going_through_the_ledge)
{
    const double tops[] = {2.4, 3.4};
    for (size_t i = 0; i < GAIT_COUNT(tops); i++) {
        double top = tops[i];
        gait_path level;
        gait_path_format(&level, FLOOR "world:box { center = { 0, %g, -3 }, size = { 20, %g, 4 } }",
                         top / 2, top);
        start("adventurer", level.text, "orbit");
        hold(10, 0, 0, "", top);
        hold(30, 0, 1, "jump", top);
        hold(30, 0, 0, "", top);
        const char *hands[] = {"left_hand", "right_hand"};
        for (size_t k = 0; k < GAIT_COUNT(hands); k++) {
            assert_near(joint_of_player(frame(), hands[k]).y, top + 0.04, 0.02);
            assert_near(joint_of_player(frame(), hands[k]).z, -1, 0.02);
        }
        double hanging = hold(30, 0, 0, "", top), shimmying = hold(40, 1, 0, "", top);
        double climbing = hold(50, 0, 0, "jump", top);
        assert_near(fmax(hanging, shimmying), 0, 0.05);
        assert_near(climbing, 0, 0.05);
        assert_near(joint_of_player(frame(), "left_foot").y, top + 0.1, 0.02);
    }
}

TEST(the_figure_stays_above_the_floor_as_it_lands_turns_rolls_and_crouches)
{
    start("adventurer", FLOOR, "orbit");
    assert_near(hold(70, 0, 0, "jump", 0), 0, 0.05);
    hold(20, 0, 1, "", 0);
    double upright = joint_of_player(frame(), "head").x - gait_game_figure(game, 0).position.x;
    assert_near(upright, 0, 0.02);
    assert_near(hold(7, 1, 0, "", 0), 0, 0.05);
    /* It has turned right, so it leans toward +Z. */
    const gait_draw_figure *figure = frame()->figures.items;
    assert_true(gait_quat_rotate(figure->rotation, GAIT_UP).z > 0.1);
    assert_near(hold(60, 1, 0, "roll", 0), 0, 0.05);

    start("classic", FLOOR, "orbit");
    assert_true(gait_presenter_set_model(presenter, "scripts/models/figure.glb", NULL, &error));
    assert_near(hold(20, 0, 0, "crouch", 0), 0, 0.05);
    assert_near(joint_of_player(frame(), "head").y, 0.67, 0.05);
    assert_near(hold(40, 0, 1, "crouch", 0), 0, 0.05);

    /* This one crouches with its capsule at full height, which must not stretch the clip. */
    start("platformer", FLOOR, "orbit");
    hold(20, 0, 0, "crouch", 0);
    assert_near(joint_of_player(frame(), "head").y, 0.6, 0.05);
}

TEST(a_rig_is_offset_and_rotated_in_the_characters_own_axes)
{
    scratch_text("post.obj", POST);
    start("return { model = 'post.obj', tick = function(player) player.yaw = 90 end, animate = "
          "function(_, rig) rig.offset = { 0, 1, -2 }; rig.rotation = { -90, 0, 0 } end }",
          FLOOR, "orbit");
    assert_near(v3_distance(vertex_of_player(play(2), 2), v3(-2 - 1.8, 1, 0)), 0, 1e-5);
}

TEST(a_styles_own_animate_replaces_the_usual_one)
{
    scratch_text("post.obj", POST);
    start("return { model = 'post.obj', " STILL ", animate = function(_, rig)\n"
          "rig.state.frames = (rig.state.frames or 0) + 1; rig.scale = rig.state.frames end }",
          FLOOR, "orbit");
    frame();
    assert_near(vertex_of_player(frame(), 2).y, 3.6, 1e-5);
}

TEST(a_faulty_animate_is_a_message_and_the_game_plays_on)
{
    const char *faults[][2] = {
        {"rig.scale = 0 / 0", "rig.scale"},
        {"rig.layers = 1", "rig.layers"},
        {"rig.layers = { 1 }", "rig.layers"},
        {"rig.layers = { { clip = { index = 99 }, time = 0, weight = 1 } }", "clip.index"},
        {"rig.layers = { { clip = rig.clips[1], weight = 1 } }", "layer.time"},
        {"rig.offset = 1", "offset"},
        {"rig.rotation = { 0 / 0, 0, 0 }", "rotation"},
        {"rig.layers = { { clip = rig.clips[1], time = 0, weight = 1, offset = 'up' } }", "offset"},
        {"rig:locate('hand', { index = 0 }, 0)", "index"},
        {"while true do end", "style.lua:1"},
    };
    for (size_t i = 0; i < GAIT_COUNT(faults); i++) {
        gait_path style;
        gait_path_format(&style,
                         "return { model = 'models/figure.glb', " STILL
                         ", animate = function(_, rig) %s end }",
                         faults[i][0]);
        start(style.text, FLOOR, "orbit");
        assert_int_equal(play(1)->figures.count, 1);
        const gait_problem *problem = gait_game_problem(game);
        assert_non_null(problem);
        if (!strstr(problem->message, faults[i][1]) || !strstr(problem->message, "style.lua")) {
            fail_msg("%s", problem->message);
        }
    }
}

/* Looks at the foot of each letter. */
static void expect_in_sight(const gait_draw_list *draw_list, const char *text)
{
    const gait_draw_label *label = draw_list->labels.items, *end = label + draw_list->labels.count;
    while (label < end && strcmp(draw_list->words.bytes + label->text, text) != 0) label++;
    assert_true(label < end);
    const gait_scene *scene = gait_game_scene(game);
    gait_filter filter = {.skip_layers = GAIT_LAYER(gait_scene_find_layer(scene, "player"))};
    for (size_t i = 0; i <= strlen(text); i++) {
        gait_vec3 aside = v3(((double)i - (double)strlen(text) / 2) * 0.6, -0.4, 0);
        gait_hit hit;
        if (gait_world_linecast(scene->world, draw_list->camera.position,
                                v3_along(label->position, aside, label->size), &filter, &hit)) {
            fail_msg("'%s' is hidden", text);
        }
    }
}

TEST(nothing_hides_the_playgrounds_signs_from_the_spawn)
{
    const char *styles[] = {"classic", "explorer"};
    const char *signs[] = {"Ramps", "Ledges", "Stairs", "Pillars", "Rough ground"};
    for (size_t i = 0; i < GAIT_COUNT(styles); i++) {
        start(styles[i], FLOOR, NULL);
        assert_true(gait_game_swap(game, GAIT_ROLE_LEVEL, "playground", &error));
        const gait_draw_list *draw_list = play(2);
        for (size_t k = 0; k < GAIT_COUNT(signs); k++) expect_in_sight(draw_list, signs[k]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_is_a_capsule_with_a_nose_between_two_ticks),
        cmocka_unit_test(from_inside_the_player_is_only_a_shadow_until_the_camera_is_freed),
        cmocka_unit_test(gizmos_and_queries_show_only_when_asked_but_gait_show_always_does),
        cmocka_unit_test(a_ghost_is_translucent_and_a_trail_marks_its_jump),
        cmocka_unit_test(the_eye_adjusts_under_a_roof),
        cmocka_unit_test(any_model_stands_in_the_capsule_and_is_reloaded_when_saved),
        cmocka_unit_test(a_crouch_squashes_the_model_and_keeps_its_width),
        cmocka_unit_test(a_model_given_by_the_user_replaces_the_styles_or_is_refused),
        cmocka_unit_test(the_figures_feet_do_not_slide_at_any_speed),
        cmocka_unit_test(the_figure_hangs_by_its_hands_and_climbs_without_going_through_the_ledge),
        cmocka_unit_test(the_figure_stays_above_the_floor_as_it_lands_turns_rolls_and_crouches),
        cmocka_unit_test(a_rig_is_offset_and_rotated_in_the_characters_own_axes),
        cmocka_unit_test(a_styles_own_animate_replaces_the_usual_one),
        cmocka_unit_test(a_faulty_animate_is_a_message_and_the_game_plays_on),
        cmocka_unit_test(nothing_hides_the_playgrounds_signs_from_the_spawn),
    };
    return cmocka_run_group_tests(tests, NULL, stop);
}
