/* Where a map's textures are found, how they are placed, and what stands in for missing ones. */
#include "base/math/vec3.h"
#include "base/memory/bytes.h"
#include "base/memory/memory.h"
#include "base/text/text.h"
#include "import/brush/textures/material.h"
#include "import/folder.h"
#include <stdio.h>
#include <string.h>

/* Four by two pixels of red. Pictures are told apart by their contents, not their endings. */
static const char PICTURE[] = "P6 4 2 255 \xff\1\1\xff\1\1\xff\1\1\xff\1\1"
                              "\xff\1\1\xff\1\1\xff\1\1\xff\1\1";

/* A cube from 0 to 64 with the same ending on each face. */
static gait_model *load_cube(const char *name, const char *keys, const char *form,
                             const char *ending)
{
    static const char *const PLANES[] = {
        "( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 )", "( 64 0 0 ) ( 64 0 1 ) ( 64 1 0 )",
        "( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 )", "( 0 64 0 ) ( 1 64 0 ) ( 0 64 1 )",
        "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 )", "( 0 0 64 ) ( 0 1 64 ) ( 1 0 64 )"};
    gait_text text = {0};
    gait_text_format(&text, "{\n\"classname\" \"worldspawn\"\n%s\n{ %s\n", keys, form);
    for (size_t i = 0; i < 6; i++) gait_text_format(&text, "%s %s\n", PLANES[i], ending);
    gait_text_format(&text, "%s}\n}\n", *form ? "}" : "");
    gait_model *model = load_text(name, text.bytes, NULL);
    gait_text_free(&text);
    return model;
}

/* Checks the face that has this normal, in the file's axes: `u` and `v` each give the repeats for
 * a unit along X, Y and Z, and those at the origin. */
static void check_face(const gait_model *model, gait_vec3 normal, const double u[4],
                       const double v[4])
{
    const gait_part *part = model->parts;
    int checked = 0;
    for (size_t i = 0; i < 3 * (size_t)part->triangle_count; i += 3) {
        gait_vec3 p[3];
        for (size_t k = 0; k < 3; k++) {
            gait_vec3 ours = gait_part_corner(part, i + k);
            p[k] = v3_scale(v3(ours.x, -ours.z, ours.y), 32.0);
        }
        if (v3_dot(v3_cross(v3_sub(p[1], p[0]), v3_sub(p[2], p[0])), normal) < 1.0) continue;
        for (size_t axis = 0; axis < 2; axis++) {
            const double *row = axis ? v : u;
            double errors[3];
            for (size_t k = 0; k < 3; k++) {
                errors[k] = (double)part->uvs[2 * (size_t)part->indices[i + k] + axis] -
                            v3_dot(p[k], v3(row[0], row[1], row[2])) - row[3];
                assert_near(errors[k], round(errors[0]), 1e-4);
            }
        }
        checked++;
    }
    assert_true(checked >= 2);
}

#define ROW(...) ((const double[]){__VA_ARGS__})

TEST(each_form_of_face_places_its_texture_as_its_editor_does)
{
    write_text("wall.png", PICTURE);
    gait_model *model = load_cube("a.map", "", "", "wall 1 0.5 0 2 -4");
    check_face(model, v3(0, 0, 1), ROW(1 / 8., 0, 0, 0.25), ROW(0, 1 / 8., 0, 0.25));
    check_face(model, v3(-1, 0, 0), ROW(0, 1 / 8., 0, 0.25), ROW(0, 0, 1 / 8., 0.25));
    check_face(model, v3(0, 1, 0), ROW(1 / 8., 0, 0, 0.25), ROW(0, 0, 1 / 8., 0.25));
    gait_model_destroy(model);

    model = load_cube("a.map", "", "", "wall 0 0 90 0 1");
    check_face(model, v3(0, 0, 1), ROW(0, 1 / 4., 0, 0), ROW(1 / 2., 0, 0, 0));
    gait_model_destroy(model);

    model = load_cube("a.map", "", "", "wall [ 0 1 0 3 ] [ 0.6 0 -0.8 0 ] 45 0.5 2");
    check_face(model, v3(1, 0, 0), ROW(0, 0.5, 0, 0.75), ROW(0.15, 0, -0.2, 0));
    gait_model_destroy(model);

    model = load_cube("a.map", "", "brushDef {", "( ( 0.1 0 0.5 ) ( 0 0.2 0 ) ) wall 0 0 0");
    check_face(model, v3(0, 0, 1), ROW(0, 0.1, 0, 0.5), ROW(0.2, 0, 0, 0));
    check_face(model, v3(1, 0, 0), ROW(0, 0.1, 0, 0.5), ROW(0, 0, -0.2, 0));
    check_face(model, v3(0, 1, 0), ROW(-0.1, 0, 0, 0.5), ROW(0, 0, -0.2, 0));
    gait_model_destroy(model);
}

TEST(a_patch_has_its_own_places_in_its_texture)
{
    write_text("wall.png", PICTURE);
    gait_model *model = load_text("a.map",
                                  "{ { patchDef2 { wall ( 3 3 0 0 0 ) (\n"
                                  "( ( 0 0 0 0 0 ) ( 32 0 0 1 0 ) ( 64 0 0 2 0 ) )\n"
                                  "( ( 0 32 0 0 2 ) ( 32 32 0 1 2 ) ( 64 32 0 2 2 ) )\n"
                                  "( ( 0 64 0 0 4 ) ( 32 64 0 1 4 ) ( 64 64 0 2 4 ) ) ) } } }\n",
                                  NULL);
    check_face(model, v3(0, 0, 1), ROW(1 / 32., 0, 0, 0), ROW(0, 1 / 16., 0, 0));
    gait_model_destroy(model);
}

TEST(a_texture_is_found_above_the_map_in_any_case_and_is_no_part_of_the_old_hash)
{
    gait_model *plain = load_cube("game/maps/a.map", "", "", "base/floor 0 0 0 1 1");
    write_text("game/Textures/Base/FLOOR.tga", PICTURE);
    gait_model *model = load_cube("game/maps/a.map", "", "", "base/floor 0 0 0 1 1");
    assert_int_equal(plain->image_count, 0);
    assert_int_equal(model->materials[0].image, 0);
    assert_memory_equal(model->images[0].pixels, "\xff\1\1\xff", 4);
    assert_true(model->hash != plain->hash && model->format_1_hash == plain->hash);
    gait_model_destroy(model);
    gait_model_destroy(plain);
}

TEST(a_texture_that_may_not_be_read_is_not)
{
    write_text("wall.png", PICTURE);
    gait_model_options options = {.only_in = {""}};
    gait_model *model = load_text("b.map",
                                  "{ { ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) wall 0 0 0 1 1\n"
                                  "( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) wall 0 0 0 1 1\n"
                                  "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) wall 0 0 0 1 1\n"
                                  "( 9 0 0 ) ( 0 0 9 ) ( 0 9 0 ) wall 0 0 0 1 1 } }\n",
                                  &options);
    assert_int_equal(model->image_count, 0);
    gait_model_destroy(model);
}

enum { LUMP = 12, PIXELS = LUMP + 40, PALETTE = PIXELS + 85 + 2, LIST = PALETTE + 768 };

/* One texture of 8 by 8, whose first pixels are colours 15 and 255. */
static void write_wad(const char *path, char version, const char *name, size_t size)
{
    char wad[LIST + 32] = {'W', 'A', 'D', version, 1};
    gait_bytes_put(wad + 8, LIST, 4);
    const uint32_t header[] = {8, 8, 40, 104, 120, 124};
    for (size_t i = 0; i < 6; i++) gait_bytes_put(wad + LUMP + 16 + 4 * i, header[i], 4);
    gait_bytes_put(wad + PIXELS, 0xff0f, 2);
    gait_bytes_put(wad + PALETTE + 45, 0x030201, 3);
    wad[LIST] = LUMP;
    wad[LIST + 12] = version == '3' ? 'C' : 'D';
    snprintf(wad + LIST + 16, 16, "%s", name);
    write_bytes(path, wad, size ? size : sizeof wad);
}

TEST(a_wad_is_found_by_the_end_of_its_authors_path)
{
    write_wad("half/wads/halflife.wad", '3', "{FENCE", 0);
    gait_model *model = load_cube(
        "half/maps/a.map", "\"wad\" \"lost.wad;C:\\sierra\\HalfLife.wad\"", "", "{fence 0 0 0 1 1");
    assert_int_equal(model->warning_count, 0);
    assert_memory_equal(model->images[0].pixels, "\1\2\3\xff\1\2\3\0", 8);
    assert_true(model->materials[0].alpha_cutoff > 0 && model->materials[0].sampling.blocky);
    gait_model_destroy(model);
}

TEST(a_wad_beside_the_map_needs_no_naming_and_has_quakes_colours)
{
    write_wad("quake/any.wad", '2', "stone", 0);
    gait_model *model = load_cube("quake/a.map", "", "", "STONE 0 0 0 1 1");
    assert_memory_equal(model->images[0].pixels, "\xff\xff\xff\xff\xde\x7f\x74\xff", 8);
    gait_model_destroy(model);
}

TEST(a_folder_of_pictures_stands_in_for_the_wad_that_is_made_from_it)
{
    write_text("source/art/star_lava_fbr.png", PICTURE);
    gait_model *model =
        load_cube("source/maps/a.map", "\"wad\" \"../art.wad\"", "", "*lava 0 0 0 1 1");
    assert_int_equal(model->image_count, 1);
    gait_model_destroy(model);
}

TEST(a_missing_or_cut_wad_is_a_warning)
{
    gait_model *model = load_cube("cut/a.map", "\"wad\" \"gfx/base.wad\"", "", "x 0 0 0 1 1");
    assert_non_null(strstr(model->warnings[0], "a.map:1: the WAD 'base.wad' is missing"));
    gait_model_destroy(model);
    for (size_t size = 1; size < LIST + 32; size += 37) {
        write_wad("cut/base.wad", '3', "x", size);
        model = load_cube("cut/a.map", "\"wad\" \"gfx/base.wad\"", "", "x 0 0 0 1 1");
        assert_int_equal(model->image_count, 0);
        assert_non_null(strstr(model->warnings[0], "base.wad: is "));
        gait_model_destroy(model);
    }
}

TEST(a_shader_names_its_picture_and_says_what_is_solid)
{
    write_text("third/textures/a/leaf_d.jpg", PICTURE);
    write_text("third/scripts/a.shader",
               "// plants\ntextures/a/other { surfaceparm nodraw }\n"
               "textures/a/bush\n{\n qer_editorImage textures/a/leaf_d.tga\n"
               " surfaceparm nonsolid\n { map $lightmap alphaFunc GE128 }\n}\n");
    gait_model *model = load_cube("third/maps/a.map", "", "", "a/bush 0 0 0 1 1 0 0 0");
    assert_int_equal(model->parts[0].role, GAIT_PART_NO_COLLISION);
    assert_int_equal(model->materials[0].image, 0);
    assert_true(model->materials[0].alpha_cutoff > 0);
    gait_model_destroy(model);
}

TEST(a_vmt_names_its_vtf)
{
    /* Four by four in DXT1, after a copy of two by two: red, blue, and the two between them. */
    char vtf[80 + 16] = {'V', 'T', 'F', 0, 7, 0, 0, 0, 2, 0, 0, 0, 80, 0, 0, 0, 4, 0, 4};
    vtf[24] = 1;
    vtf[52] = 13;
    vtf[56] = 2;
    gait_bytes_put(vtf + 88, 0xe4001ff800, 8);
    write_bytes("hammer/materials/dev/b.vtf", vtf, sizeof vtf);
    write_text("hammer/materials/dev/a.vmt",
               "LightmappedGeneric { \"$baseTexture\" dev\\b $alpha .5 }");
    gait_model *model =
        load_text("hammer/mapsrc/a.vmf",
                  "world { solid {\n"
                  "side { \"plane\" \"(0 0 0) (0 1 0) (0 0 1)\" \"material\" \"DEV/A\" }\n"
                  "side { \"plane\" \"(0 0 0) (0 0 1) (1 0 0)\" }\n"
                  "side { \"plane\" \"(0 0 0) (1 0 0) (0 1 0)\" }\n"
                  "side { \"plane\" \"(9 0 0) (0 0 9) (0 9 0)\" } } }\n",
                  NULL);
    assert_memory_equal(model->images[0].pixels,
                        "\xff\0\0\xff\0\0\xff\xff\xaa\0\x55\xff\x55\0\xaa\xff", 16);
    assert_true(model->materials[0].blended);
    assert_near((double)model->materials[0].color[3], 0.5, 1e-6);
    gait_model_destroy(model);
}

static bool looks_red(const char *name)
{
    gait_map_texture texture = gait_map_texture_named(name, GAIT_MAP_QUAKE_3);
    gait_material material = gait_map_material(name, &texture, false);
    return material.color[0] > 1.2f * material.color[1];
}

TEST(a_guessed_colour_goes_by_whole_words)
{
    static const char *const RED[] = {"red",       "a/wall_RED2", "darkRedTrim",
                                      "REDWALL01", "blue/red",    "bricks"};
    static const char *const OTHER[] = {"shared/floor01", "tired", "hundred", "credits",
                                        "red/blue"};
    for (size_t i = 0; i < GAIT_COUNT(RED); i++) assert_true(looks_red(RED[i]));
    for (size_t i = 0; i < GAIT_COUNT(OTHER); i++) assert_false(looks_red(OTHER[i]));
}

TEST(the_tool_textures_of_later_games_are_not_drawn)
{
    static const char *const TOOLS[] = {"common/fullclip", "common/slickplayerclip",
                                        "common/ladder",   "common/nobuild",
                                        "common/skycaulk", "TOOLS/TOOLSSKYBOX"};
    for (size_t i = 0; i < GAIT_COUNT(TOOLS); i++)
        assert_false(gait_map_texture_named(TOOLS[i], GAIT_MAP_QUAKE_3).drawn);
    assert_true(gait_map_texture_named("common/brick", GAIT_MAP_QUAKE_3).drawn);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_face_places_its_texture_as_its_editor_does),
        cmocka_unit_test(a_patch_has_its_own_places_in_its_texture),
        cmocka_unit_test(
            a_texture_is_found_above_the_map_in_any_case_and_is_no_part_of_the_old_hash),
        cmocka_unit_test(a_texture_that_may_not_be_read_is_not),
        cmocka_unit_test(a_wad_is_found_by_the_end_of_its_authors_path),
        cmocka_unit_test(a_wad_beside_the_map_needs_no_naming_and_has_quakes_colours),
        cmocka_unit_test(a_folder_of_pictures_stands_in_for_the_wad_that_is_made_from_it),
        cmocka_unit_test(a_missing_or_cut_wad_is_a_warning),
        cmocka_unit_test(a_shader_names_its_picture_and_says_what_is_solid),
        cmocka_unit_test(a_vmt_names_its_vtf),
        cmocka_unit_test(a_guessed_colour_goes_by_whole_words),
        cmocka_unit_test(the_tool_textures_of_later_games_are_not_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, remove_folder);
}
