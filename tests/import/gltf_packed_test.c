/* One small scene, as the usual tools pack it. plain.glb has a textured bowl, y = (x^2 + z^2) / 16,
 * six steps that share a mesh, and a flag with a skin, a morph target and a clip. The others are
 * what gltfpack 1.3 and glTF-Transform 4.5 make of it. */
#include "base/math/vec3.h"
#include "base/memory/memory.h"
#include "base/system/child.h"
#include "import/folder.h"
#include "import/soundness.h"
#include <stdio.h>

static const char *const FILES[] = {
    "plain",
    "gltfpack_cc",      /* -cc -mi */
    "gltfpack_cz",      /* -cz -mi -vpf */
    "optimize",         /* optimize --simplify false --texture-compress webp */
    "optimize_draco",   /* optimize --simplify false --compress draco */
    "draco_sequential", /* draco --method sequential */
    "draco_smallest",   /* draco --encode-speed 0 --decode-speed 0 */
};

static gait_model *load(const char *name, bool figure)
{
    char path[100];
    snprintf(path, sizeof path, "tests/fuzz/seeds/gltf/%s.glb", name);
    gait_error error;
    gait_model *model = gait_model_load(path, &(gait_model_options){.figure = figure}, &error);
    if (!model) fail_msg("%s", error.message);
    assert_true(model && !model_flaw(model) && model->warning_count == 0);
    return model;
}

static double linear(uint8_t srgb)
{
    return srgb <= 10 ? srgb / 255.0 / 12.92 : pow((srgb / 255.0 + 0.055) / 1.055, 2.4);
}

static void check_bowl(const gait_part *bowl)
{
    assert_int_equal(bowl->triangle_count, 512);
    assert_non_null(bowl->uvs);
    for (size_t i = 0; bowl->uvs && i < bowl->vertex_count; i++) {
        gait_vec3 at = v3_from_floats(&bowl->positions[3 * i]);
        gait_vec3 normal = v3_normalized(v3(-at.x / 8, 1, -at.z / 8));
        assert_near(at.y, (at.x * at.x + at.z * at.z) / 16, 0.002);
        assert_near(v3_distance(v3_from_floats(&bowl->normals[3 * i]), normal), 0, 0.02);
        assert_near((double)bowl->uvs[2 * i], at.x / 8 + 0.5, 0.001);
        assert_near((double)bowl->uvs[2 * i + 1], at.z / 8 + 0.5, 0.001);
        assert_near(linear(bowl->colors[4 * i]), at.x / 8 + 0.5, 0.015);
        assert_near(linear(bowl->colors[4 * i + 1]), at.z / 8 + 0.5, 0.015);
        assert_near(linear(bowl->colors[4 * i + 2]), 0.25, 0.015);
    }
    for (size_t i = 0; i < 3 * (size_t)bowl->triangle_count; i += 3) {
        gait_vec3 first = gait_part_corner(bowl, i);
        gait_vec3 face = v3_cross(v3_sub(gait_part_corner(bowl, i + 1), first),
                                  v3_sub(gait_part_corner(bowl, i + 2), first));
        assert_near(face.y, 0.25, 0.002);
    }
}

TEST(a_level_has_the_same_shape_and_colours_however_it_is_packed)
{
    for (size_t i = 0; i < GAIT_COUNT(FILES); i++) {
        gait_model *model = load(FILES[i], false);
        assert_int_equal(model->triangle_count, 526);
        assert_near(v3_distance(model->min, v3(-10.5, 0, -4)), 0, 0.002);
        assert_near(v3_distance(model->max, v3(20.5, 5, 4)), 0, 0.002);
        const gait_part *bowl = model->parts;
        while (!bowl->uvs && bowl + 1 < model->parts + model->part_count) bowl++;
        check_bowl(bowl);

        const gait_image *image = model->images; /* red on the left, and blue on the right */
        assert_int_equal(image->width, 16);
        assert_true(image->pixels[0] > 200 && image->pixels[2] < 70);
        assert_true(image->pixels[60] < 70 && image->pixels[62] > 200);
        gait_model_destroy(model);
    }
}

static const float *last_value(const gait_clip *clip, gait_track_kind kind)
{
    const gait_track *track = clip->tracks;
    while (track->kind != kind && track + 1 < clip->tracks + clip->track_count) track++;
    assert_int_equal(track->kind, kind);
    return &track->values[(track->key_count - 1) * gait_track_width(kind)];
}

TEST(a_figure_has_the_same_skin_morph_and_clip_however_it_is_packed)
{
    for (size_t i = 0; i < GAIT_COUNT(FILES); i++) {
        gait_model *model = load(FILES[i], true);
        const gait_rig *rig = &model->rig;
        const gait_part *flag = model->parts;
        while (flag->skin < 0 && flag + 1 < model->parts + model->part_count) flag++;
        assert_int_equal(flag->target_count, 1);
        assert_int_equal(flag->targets->count, 1);
        assert_string_equal(rig->morphs[flag->targets->morph].name, "lift");

        /* A packer moves its scale into the inverse bind matrices. */
        size_t corner = flag->targets->vertices[0];
        const float *bind =
            &rig->skins[flag->skin].inverse_binds[16 * (size_t)flag->joints[4 * corner]];
        assert_near((double)(bind[5] * flag->targets->offsets[1]), 1, 0.002);
        assert_near((double)(bind[0] * flag->positions[3 * corner] + bind[12]), -0.5, 0.002);
        assert_near((double)flag->weights[4 * corner], 1, 0);

        assert_near((double)rig->clips->duration, 1, 1e-6);
        assert_near((double)*last_value(rig->clips, GAIT_TRACK_WEIGHT), 1, 0.01);
        assert_near(fabs((double)last_value(rig->clips, GAIT_TRACK_ROTATION)[2]), sqrt(0.5), 0.002);
        gait_model_destroy(model);
    }
}

int main(void)
{
    gait_child_serve();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_has_the_same_shape_and_colours_however_it_is_packed),
        cmocka_unit_test(a_figure_has_the_same_skin_morph_and_clip_however_it_is_packed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
