/* Playing clips, and measuring a figure from them. */
#include "base/math/vec3.h"
#include "import/load.h"
#include "render/animation/fit.h"
#include "support/testing.h"
#include <string.h>

/* A post 2 high on node 1, which hangs from node 0. */
static float positions[] = {0, 0, 0, 0.2f, 0, 0, 0, 2, 0};
static gait_part part = {
    .vertex_count = 3, .positions = positions, .surface_count = 1, .node = 1, .skin = -1};
static gait_node nodes[] = {{"root", -1, {0, 5, 0}, {0, 0, 0, 1}, {1, 1, 1}},
                            {"post", 0, {0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}};
static float times[] = {0, 1}, slide[] = {0, 0, 0, 0, 0, 3};
/* To a quarter turn about Z, written as the long way round. */
static float tip[] = {0, 0, 0, 1, 0, 0, -0.70710678f, -0.70710678f};
static gait_track tracks[] = {{1, GAIT_TRACK_TRANSLATION, 2, times, .values = slide},
                              {1, GAIT_TRACK_ROTATION, 2, times, .values = tip}};
static gait_clip clips[] = {{"slide", 1, &tracks[0], 1}, {"tip", 1, &tracks[1], 1}};
static gait_model post = {.parts = &part,
                          .part_count = 1,
                          .rig = {nodes, .clips = clips, .node_count = 2, .clip_count = 2}};

static gait_vec3 top_of(const gait_model *model, const gait_clip_layer *layers, size_t count)
{
    gait_poser poser;
    assert_true(gait_poser_start(&poser, &model->rig));
    gait_poser_mix(&poser, layers, count);
    gait_vec3 top = gait_poser_vertex(&poser, model->parts, 2);
    gait_poser_free(&poser);
    return top;
}

static gait_vec3 top_in(const gait_clip_layer *layers, size_t count)
{
    return top_of(&post, layers, count);
}

TEST(a_cubic_curve_follows_its_tangents)
{
    /* z = t^3, from 1 s to 3 s. */
    gait_track cube = {1,
                       GAIT_TRACK_TRANSLATION,
                       2,
                       (float[]){1, 3},
                       (float[]){0, 0, 1, 0, 0, 27},
                       .tangents = (float[]){9, 9, 9, 0, 0, 3, 0, 0, 27, 9, 9, 9}};
    gait_model model = post;
    model.rig.clips = &(gait_clip){.duration = 3, .tracks = &cube, .track_count = 1};
    for (int quarter = 0; quarter < 16; quarter++) {
        gait_clip_layer layer = {0, (float)quarter / 4, 1};
        assert_near(top_of(&model, &layer, 1).z, pow(gait_clamp(quarter / 4.0, 1, 3), 3), 1e-5);
    }
}

TEST(a_morph_has_its_rest_weight_unless_a_clip_moves_it_and_acts_before_the_node)
{
    gait_part growing = part;
    growing.targets = &(gait_morph_target){0, 1, (uint32_t[]){2}, (float[]){0, 4, 0, 0, 0, 0}};
    growing.target_count = 1;
    gait_track grow = {1, GAIT_TRACK_WEIGHT, 2, times, .values = (float[]){0, 1}};
    gait_model model = post;
    model.parts = &growing;
    model.rig.clips = (gait_clip[]){{.duration = 1, .tracks = &grow, .track_count = 1}, clips[1]};
    model.rig.morphs = &(gait_morph){"tall", 1, 0.25f};
    model.rig.morph_count = 1;
    assert_near(top_of(&model, NULL, 0).y, 8, 1e-6);
    assert_near(top_of(&model, &(gait_clip_layer){0, 0.75f, 1}, 1).y, 10, 1e-6);
    assert_near(top_of(&model, &(gait_clip_layer){1, 1, 1}, 1).x, -3, 1e-5);
    assert_near(top_of(&model, (gait_clip_layer[]){{0, 1, 1}, {1, 0, 1}}, 2).y, 9.5, 1e-6);
}

TEST(keys_blend_and_the_ends_hold)
{
    assert_near(top_in(NULL, 0).y, 7, 1e-6);
    assert_near(top_in(&(gait_clip_layer){0, 0.25f, 1}, 1).z, 0.75, 1e-6);
    assert_near(top_in(&(gait_clip_layer){0, -4, 1}, 1).z, 0, 1e-6);
    assert_near(top_in(&(gait_clip_layer){0, 4, 1}, 1).z, 3, 1e-6);
}

TEST(a_turn_goes_the_short_way_at_a_steady_rate)
{
    assert_near(top_in(&(gait_clip_layer){1, 1.0f / 3, 1}, 1).x, -1, 1e-5); /* 30 degrees */
}

TEST(a_cross_fade_is_weighted_and_what_a_clip_leaves_alone_is_at_rest)
{
    gait_vec3 top = top_in((gait_clip_layer[]){{0, 1, 4}, {1, 1, 2}}, 2);
    assert_near(top.z, 2, 1e-5);
    assert_near(top.x, -1, 1e-5);
}

TEST(a_clip_that_walks_away_is_measured_by_its_drift)
{
    gait_poser poser;
    gait_stride strides[2];
    assert_true(gait_poser_start(&poser, &post.rig));
    gait_fit fit = gait_fit_figure(&post, &poser);
    gait_fit_strides(&post, &poser, &fit, strides);
    assert_near(fit.feet.y, 5, 1e-6);
    assert_near(fit.height, 2, 1e-6);
    assert_near(strides[0].speed, 3, 1e-5);
    assert_near(strides[0].drift.z, 3, 1e-5);
    gait_poser_free(&poser);
}

static gait_model *load_figure(gait_poser *poser)
{
    gait_error error;
    gait_model *model =
        gait_model_load("scripts/models/figure.glb", &(gait_model_options){.figure = true}, &error);
    if (!model) fail_msg("%s", error.message);
    assert_true(model && gait_poser_start(poser, &model->rig));
    return model;
}

static uint32_t clip_named(const gait_model *model, const char *name)
{
    for (uint32_t i = 0; i < model->rig.clip_count; i++) {
        if (strcmp(model->rig.clips[i].name, name) == 0) return i;
    }
    fail_msg("no clip %s", name);
    return 0;
}

/* The speeds are those that tools/figure/clips/gaits.lua plants the feet at. */
TEST(strides_are_measured_from_the_feet)
{
    gait_poser poser;
    gait_stride strides[21];
    gait_model *model = load_figure(&poser);
    assert_int_equal(model->rig.clip_count, GAIT_COUNT(strides));
    gait_fit fit = gait_fit_figure(model, &poser);
    gait_fit_strides(model, &poser, &fit, strides);
    assert_near(fit.height, 1.8, 0.005);
    assert_near(strides[clip_named(model, "idle")].speed, 0, 0);
    assert_near(strides[clip_named(model, "walk")].speed, 1.4, 0.014);
    assert_near(strides[clip_named(model, "run")].speed, 5, 0.05);
    assert_near(strides[clip_named(model, "crouch_walk")].speed, 1.7, 0.03);
    assert_near(strides[clip_named(model, "crouch")].height, 1.2, 0.1);
    /* A clip that seemed to walk away would be pulled back, and out of its place. */
    for (size_t i = 0; i < GAIT_COUNT(strides); i++) assert_near(v3_length(strides[i].drift), 0, 0);
    gait_poser_free(&poser);
    gait_model_destroy(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cubic_curve_follows_its_tangents),
        cmocka_unit_test(
            a_morph_has_its_rest_weight_unless_a_clip_moves_it_and_acts_before_the_node),
        cmocka_unit_test(keys_blend_and_the_ends_hold),
        cmocka_unit_test(a_turn_goes_the_short_way_at_a_steady_rate),
        cmocka_unit_test(a_cross_fade_is_weighted_and_what_a_clip_leaves_alone_is_at_rest),
        cmocka_unit_test(a_clip_that_walks_away_is_measured_by_its_drift),
        cmocka_unit_test(strides_are_measured_from_the_feet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
