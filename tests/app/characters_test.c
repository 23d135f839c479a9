/* Characters as they are handed out: FBX, with clips in files of their own. */
#include "app/scene/figure_models.h"
#include "base/math/vec3.h"
#include "base/system/file.h"
#include "support/scratch.h"
#include "support/testing.h"
#include <string.h>

static gait_figure_models models;
static gait_warning_queue warnings;

static int stop(__attribute__((unused)) void **state)
{
    gait_figure_models_free(&models);
    warnings.count = 0;
    scratch_remove();
    return 0;
}

/* Two bones that hang straight down, in centimetres. */
typedef struct {
    const char *space; /* in front of the names */
    bool has_mesh;
    int leg;       /* its length */
    int twist;     /* of the hips' own axes about X, which changes nothing that is seen */
    int travel[3]; /* of the hips in a clip of one second; there is no clip if all are 0 */
    int swing;     /* degrees that they turn about X by its end */
} walker;

static void add_curves(gait_text *objects, gait_text *links, int id, const char *property,
                       const int from[3], const int by[3])
{
    gait_text_format(objects, "AnimationCurveNode: %d, \"AnimCurveNode::\", \"\" {\n}\n", id);
    gait_text_format(links, "C: \"OO\",%d,11\nC: \"OP\",%d,1, \"%s\"\n", id, id, property);
    for (int k = 0; k < 3; k++) {
        gait_text_format(
            objects,
            "AnimationCurve: %d, \"AnimCurve::\", \"\" {\nKeyTime: *2 {\na: 0,46186158000\n}\n"
            "KeyValueFloat: *2 {\na: %d,%d\n}\n}\n",
            id + 1 + k, from[k], from[k] + by[k]);
        gait_text_format(links, "C: \"OP\",%d,%d, \"d|%c\"\n", id + 1 + k, id, 'X' + k);
    }
}

static gait_path write_walker(const char *name, walker w)
{
    gait_text objects = {0}, links = {0};
    gait_text_format(&objects,
                     "FBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
                     "Model: 1, \"Model::%sHips\", \"LimbNode\" {\nVersion: 232\nProperties70: {\n"
                     "P: \"RotationActive\", \"bool\", \"\", \"\",1\n"
                     "P: \"PreRotation\", \"Vector3D\", \"\", \"\",%d,0,0\n"
                     "P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",0,%d,0\n}\n}\n"
                     "Model: 2, \"Model::%sFoot\", \"LimbNode\" {\nVersion: 232\nProperties70: {\n"
                     "P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",0,%d,0\n}\n}\n",
                     w.space, w.twist, w.leg, w.space, w.twist == 180 ? w.leg : -w.leg);
    gait_text_format(&links, "}\nConnections: {\nC: \"OO\",1,0\nC: \"OO\",2,1\n");
    if (w.has_mesh) {
        gait_text_format(&objects,
                         "Geometry: 3, \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: 0,0,0,"
                         "9,0,0,0,180,0\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n");
        gait_text_format(&links, "C: \"OO\",3,2\n");
    }
    if (w.travel[0] || w.travel[1] || w.travel[2] || w.swing) {
        gait_text_format(&objects, "AnimationStack: 10, \"AnimStack::mixamo.com\", \"\" {\n}\n"
                                   "AnimationLayer: 11, \"AnimLayer::\", \"\" {\n}\n");
        gait_text_format(&links, "C: \"OO\",11,10\n");
        add_curves(&objects, &links, 20, "Lcl Translation", (int[]){0, w.leg, 0}, w.travel);
        add_curves(&objects, &links, 30, "Lcl Rotation", (int[3]){0}, (int[]){w.swing, 0, 0});
    }
    gait_text_format(&objects, "%s}\n", links.bytes);
    gait_path path = scratch_text(name, objects.bytes);
    gait_text_free(&objects);
    gait_text_free(&links);
    return path;
}

static const walker HERO = {"rig:", true, .leg = 100},
                    WALK = {"rig:", false, 100, .travel = {0, 0, 150}};

/* As a later frame finds it. */
static gait_figure_model *wear(gait_outfit outfit)
{
    models.now += 1.0;
    return gait_figure_model_at(&models, &outfit, (gait_figure_access){0}, &warnings);
}

static gait_figure_model *wear_file(const char *path)
{
    return wear((gait_outfit){.model = path, .yaw = (double)NAN});
}

static void check_clips(const gait_figure_model *figure, const char *wanted)
{
    if (!figure) fail_msg("%s", warnings.items[0].message);
    gait_path names = {""};
    for (uint32_t i = 0; figure && i < figure->model->rig.clip_count; i++) {
        gait_path_format(&names, "%s%s;", names.text, figure->model->rig.clips[i].name);
    }
    assert_string_equal(names.text, wanted);
}

static void check_warning(const char *words)
{
    gait_error warning;
    assert_true(gait_warning_queue_take(&warnings, &warning));
    if (!strstr(warning.message, words)) fail_msg("%s", warning.message);
}

/* Where the first vertex is, which is the foot. */
static void check_foot(gait_figure_model *figure, uint32_t clip, float time, gait_vec3 wanted)
{
    gait_poser_mix(&figure->poser, &(gait_clip_layer){clip, time, 1.0f}, 1);
    gait_vec3 foot = gait_poser_vertex(&figure->poser, figure->model->parts, 0);
    if (v3_distance(foot, wanted) > 1e-3) fail_msg("it is at %g, %g, %g", foot.x, foot.y, foot.z);
}

TEST(an_fbx_plays_cubic_curves_steps_and_blend_shapes_through_its_pivots)
{
    gait_figure_model *figure = wear_file("tests/fuzz/seeds/fbx/rig.fbx");
    check_clips(figure, "Rise;Point;");
    check_foot(figure, 0, 0.0f, v3(0, 0, -0.1));
    check_foot(figure, 0, 0.25f, v3(0, 0.15625, -0.1));
    check_foot(figure, 1, 0.5f, v3(0, 0, -0.2));
    check_foot(figure, 1, 1.99f, v3(0, 0, -0.3));
    check_foot(figure, 1, 2.0f, v3(0, 0, -0.5));
}

TEST(clips_beside_a_model_or_one_folder_down_take_their_files_names)
{
    gait_path hero = write_walker("Y Bot.fbx", HERO);
    write_walker("Y Bot@Walking.fbx", WALK);
    write_walker("X Bot@Running.fbx", WALK);
    gait_path below = gait_path_folder(hero.text);
    assert_true(gait_path_join(&below, below.text, "more") && gait_folder_make(below.text, NULL));
    below = write_walker("more/Y Bot@Idle.fbx", WALK);
    check_clips(wear_file(hero.text), "Walking;Idle;");
    check_foot(wear_file(hero.text), 0, 1.0f, v3(0, 0, 1.5));
    check_clips(wear_file(gait_path_folder(hero.text).text), "Running;Walking;Idle;");
    remove(below.text);
}

TEST(a_folders_model_is_the_file_that_has_a_mesh)
{
    write_walker("character.fbx", HERO);
    gait_path walk = write_walker("walking.fbx", WALK);
    check_clips(wear_file(gait_path_folder(walk.text).text), "walking;");
    assert_null(wear_file(walk.text));
    check_warning("walking.fbx: holds only animation clips");
}

TEST(a_style_names_its_clips_from_its_own_folder)
{
    gait_path hero = write_walker("hero.fbx", HERO), style = scratch_text("style.lua", "");
    gait_outfit outfit = {hero.text, "Strut.fbx\n", style.text, (double)NAN};
    assert_null(wear(outfit));
    check_warning("Strut.fbx: no such file");
    write_walker("Strut.fbx", WALK);
    check_clips(wear(outfit), "Strut;");
    assert_null(wear((gait_outfit){hero.text, "../../x.fbx\n", style.text, (double)NAN}));
    check_warning("outside the script's folder");
}

TEST(clips_reload_when_saved_or_added_and_a_broken_save_changes_nothing)
{
    gait_path hero = write_walker("a.fbx", HERO);
    check_clips(wear_file(hero.text), "");
    gait_sleep(0.02); /* past the file system's tick */
    write_walker("a@Walk.fbx", WALK);
    check_clips(wear_file(hero.text), "Walk;");
    scratch_text("a@Walk.fbx", "Objects: {\n");
    check_foot(wear_file(hero.text), 0, 1.0f, v3(0, 0, 1.5));
    check_warning("a@Walk.fbx:2: is cut short");
    write_walker("a@Walk.fbx", (walker){"rig:", false, 100, .travel = {0, 0, 90}});
    check_foot(wear_file(hero.text), 0, 1.0f, v3(0, 0, 0.9));

    const gait_model *before = wear_file(hero.text)->model;
    scratch_text("notes.txt", "no model");
    assert_ptr_equal(wear_file(hero.text)->model, before);
    assert_int_equal(warnings.count, 0);
}

TEST(a_clip_fits_a_rig_of_another_size_namespace_or_bone_axes)
{
    gait_path hero = write_walker("a.fbx", (walker){"mixamorig1:", true, .leg = 100});
    write_walker("a@1.fbx", (walker){"mixamorig", false, 50, .travel = {0, 0, 50}, .swing = 90});
    write_walker("a@2.fbx",
                 (walker){"", false, 100, .twist = 180, .travel = {0, 0, 100}, .swing = 90});
    write_walker("a@3.fbx", (walker){"Tail", false, 100, .swing = 90});
    gait_figure_model *figure = wear_file(hero.text);
    check_clips(figure, "1;2;");
    check_warning("a@3.fbx: is left out: a.fbx has none of the bones");
    for (uint32_t clip = 0; clip < 2; clip++) {
        check_foot(figure, clip, 0.0f, GAIT_ZERO);
        check_foot(figure, clip, 1.0f, v3(0, 1, 0));
    }
}

TEST(a_model_faces_the_way_that_it_walks_unless_it_is_told)
{
    const struct {
        const char *file;
        walker clip;
        double yaw;
    } cases[] = {
        {"a@Walk.fbx", {"rig:", false, 100, .travel = {0, 0, -150}}, 180},
        {"b@FastRun.fbx", {"rig:", false, 100, .travel = {150, 0, 0}}, -90},
        {"c@Walk.fbx", {"rig:", false, 100, .swing = -15}, 180}, /* on the spot */
        {"d@Walking Backwards.fbx", {"rig:", false, 100, .travel = {0, 0, -150}}, 0},
        {"e@Drunk.fbx", {"rig:", false, 100, .travel = {0, 0, -150}}, 0},
    };
    for (size_t i = 0; i < GAIT_COUNT(cases); i++) {
        gait_path hero = write_walker((char[]){*cases[i].file, '.', 'f', 'b', 'x', '\0'}, HERO);
        write_walker(cases[i].file, cases[i].clip);
        assert_near(wear_file(hero.text)->fit.yaw, cases[i].yaw, 0);
        assert_near(wear((gait_outfit){.model = hero.text, .yaw = 45})->fit.yaw, 45, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            an_fbx_plays_cubic_curves_steps_and_blend_shapes_through_its_pivots, stop),
        cmocka_unit_test_teardown(clips_beside_a_model_or_one_folder_down_take_their_files_names,
                                  stop),
        cmocka_unit_test_teardown(a_folders_model_is_the_file_that_has_a_mesh, stop),
        cmocka_unit_test_teardown(a_style_names_its_clips_from_its_own_folder, stop),
        cmocka_unit_test_teardown(
            clips_reload_when_saved_or_added_and_a_broken_save_changes_nothing, stop),
        cmocka_unit_test_teardown(a_clip_fits_a_rig_of_another_size_namespace_or_bone_axes, stop),
        cmocka_unit_test_teardown(a_model_faces_the_way_that_it_walks_unless_it_is_told, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
