/* Frames drawn with no display, and what their pixels must show. */
#include "import/common/image.h"
#include "import/load.h"
#include "model/geometry/shapes.h"
#include "render/animation/pose.h"
#include "render/canvas.h"
#include <stdlib.h>
#include <string.h>

/* Beside the block of set_scene(), on the side away from the sun and on the side toward it. */
static const gait_vec3 SHADED = {-1.6, 0.0, -0.5}, SUNNY = {2.5, 0.0, 1.5};

static void set_scene(gait_vec3 at, gait_finish block)
{
    look_from(v3_add(at, v3(0, 4, 6)), -25, 0);
    add_box(v3_add(at, v3(0, -0.5, 0)), v3(500, 0.5, 500), GREY, GAIT_FINISH_GRID);
    add_box(v3_add(at, v3(0, 1, 0)), v3(1, 1, 1), RED, block);
}

static bool is_in_shadow(gait_vec3 point)
{
    return brightness(pixel_at(point)) < brightness(pixel_at(SUNNY)) - 25;
}

TEST(every_quality_shows_the_sky_a_block_and_its_shadow)
{
    for (gait_quality quality = GAIT_QUALITY_HIGH; quality >= GAIT_QUALITY_LOW; quality--) {
        assert_true(gait_renderer_set_quality(renderer, quality, NULL));
        set_scene(GAIT_ZERO, GAIT_FINISH_GRID);
        draw();
        assert_true(is_sky(pixel(WIDTH / 2, 2)));
        assert_true(is_red(pixel_at(v3(0.5, 1.5, 1))));
        assert_true(is_in_shadow(SHADED));
        assert_in_range(brightness(pixel_at(SHADED)), 110, 160);
        assert_in_range(brightness(pixel_at(SUNNY)), 170, 200);
    }
}

TEST(a_shifted_picture_is_the_same_picture_moved)
{
    enum { ACROSS = WIDTH / 4, UP = HEIGHT / 6 };
    set_scene(GAIT_ZERO, GAIT_FINISH_PLAIN);
    gait_draw_line_between(&draw_list, v3(-4, 3, 0), v3(0, 4, -2), (gait_pen){RED, 16, false});
    draw();
    gait_picture centered = picture;
    picture = (gait_picture){0};
    draw_list.camera.shift_x = 2.0 * ACROSS / WIDTH;
    draw_list.camera.shift_y = 2.0 * UP / HEIGHT;
    draw();
    assert_true(is_red(pixel_at(v3(0.5, 1.5, 1))));
    int unlike = 0;
    for (int y = UP; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH - ACROSS; x++)
            unlike += abs(pixel(x + ACROSS, y - UP).g - centered.rgb[(y * WIDTH + x) * 3 + 1]) > 12;
    }
    gait_picture_free(&centered);
    assert_in_range(unlike, 0, 20);
}

TEST(a_shadow_follows_what_casts_it)
{
    for (gait_finish finish = GAIT_FINISH_GRID; finish <= GAIT_FINISH_MOVING; finish++) {
        set_scene(GAIT_ZERO, finish);
        draw();
        assert_true(is_in_shadow(SHADED));
        draw_list.instances.items[1].position.z = -5;
        draw();
        assert_false(is_in_shadow(SHADED));
        assert_true(is_in_shadow(v3_add(SHADED, v3(0, 0, -5))));
    }
}

TEST(a_hidden_body_still_casts_a_shadow)
{
    set_scene(GAIT_ZERO, GAIT_FINISH_PLAIN);
    draw_list.instances.items[1].shadow_only = true;
    draw();
    assert_int_equal(count_pixels(is_red), 0);
    assert_true(is_in_shadow(SHADED));
}

TEST(a_spot_shades_its_own_plane_and_stops_at_a_ledge)
{
    const gait_vec3 on_top = {0.7, 2, 0.5}, past_the_edge = {1.4, 2, 0.5};
    set_scene(GAIT_ZERO, GAIT_FINISH_PLAIN);
    draw();
    int top = pixel_at(on_top).r, floor = pixel_at(past_the_edge).r;
    gait_draw_list_add_blob_shadow(&draw_list, (gait_blob_shadow){{1, 2, 0.5}, GAIT_UP, 1, 1});
    draw();
    assert_true(pixel_at(on_top).r < top - 25);
    assert_int_equal(pixel_at(past_the_edge).r, floor);
}

TEST(the_grid_has_a_line_at_each_metre_of_the_world)
{
    look_from(v3(5000.3, 2, -7000.2), -90, 0);
    add_box(v3(5000.4, -0.5, -7000.4), v3(9, 0.5, 9), GREY, GAIT_FINISH_GRID);
    draw();
    int between = brightness(pixel_at(v3(5000.5, 0, -7000.5)));
    assert_true(brightness(pixel_at(v3(5001, 0, -7000.5))) < between - 10);
    assert_true(brightness(pixel_at(v3(5000.5, 0, -7001))) < between - 10);
    assert_near(brightness(pixel_at(v3(5000.75, 0, -7000.5))), between, 2);
}

/* At 100 km a float steps by 8 mm, which from here would be five pixels. */
TEST(far_from_the_origin_the_picture_is_the_same)
{
    static uint8_t near_origin[WIDTH * HEIGHT * 3];
    for (int far = 0; far <= 1; far++) {
        gait_vec3 at = v3(far * 1e5, 0, far * -1e5);
        look_from(v3_add(at, v3(0.0031, 0.2, 0.0027)), -90, 20);
        add_box(v3_add(at, v3(0, -0.5, 0)), v3(3, 0.5, 3), GREY, GAIT_FINISH_GRID);
        add_box(v3_add(at, v3(0.0513, 0, 0)), v3(0.02, 0.001, 0.02), RED, GAIT_FINISH_PLAIN);
        draw();
        if (!far) memcpy(near_origin, picture.rgb, sizeof near_origin);
    }
    assert_true(count_pixels(is_red) > 500);
    for (size_t i = 0; i < sizeof near_origin; i++) assert_near(picture.rgb[i], near_origin[i], 2);
}

TEST(the_sky_and_the_sun_turn_with_gravity)
{
    set_scene(GAIT_ZERO, GAIT_FINISH_PLAIN);
    draw();
    rgb top = pixel(WIDTH / 2, 2), sunny = pixel_at(SUNNY), shaded = pixel_at(SHADED);

    gait_quat turn = draw_list.basis = gait_quat_about(GAIT_FORWARD, 180);
    draw_list.camera.position = gait_quat_rotate(turn, draw_list.camera.position);
    draw_list.camera.rotation = gait_quat_multiply(turn, draw_list.camera.rotation);
    for (size_t i = 0; i < 2; i++) draw_list.instances.items[i].position.y *= -1;
    draw();
    rgb turned_top = pixel(WIDTH / 2, 2);
    assert_near(turned_top.r, top.r, 1);
    assert_near(pixel_at(gait_quat_rotate(turn, SUNNY)).r, sunny.r, 8);
    assert_near(pixel_at(gait_quat_rotate(turn, SHADED)).r, shaded.r, 8);
}

TEST(a_triangle_is_lit_alike_whichever_way_it_is_wound)
{
    const gait_vec3 corners[] = {{-9, 0, 9}, {9, 0, 9}, {0, 0, -9}};
    const uint32_t windings[2][3] = {{0, 1, 2}, {0, 2, 1}};
    int seen[2];
    for (int i = 0; i < 2; i++) {
        gait_model *model = gait_shape_mesh(corners, 3, windings[i], 1, NULL);
        look_from(v3(0.5, 3, 0.5), -90, 0);
        add_model(model);
        draw_list.instances.items[0].color = RED;
        draw();
        seen[i] = pixel(WIDTH / 2, HEIGHT / 2).r;
        assert_true(is_red(pixel(WIDTH / 2, HEIGHT / 2)));
        gait_model_destroy(model);
    }
    assert_near(seen[0], seen[1], 1);
    assert_true(seen[0] > 215);
}

TEST(textures_and_vertex_colours_show_the_right_way_up)
{
    uint8_t texels[8 * 3] = {255, 0,   0, 255, 0,   0, 255, 0,   0, 255, 0,   0,
                             0,   255, 0, 0,   255, 0, 0,   255, 0, 0,   255, 0};
    assert_true(
        gait_picture_save_png(&(gait_picture){2, 4, texels}, scratch_path("flag.png").text, NULL));
    scratch_text("flag.mtl", "newmtl flag\nKd 1 1 1\nmap_Kd flag.png\n");
    gait_path path =
        scratch_text("flag.obj", "mtllib flag.mtl\no dyed\n"
                                 "v 2 -1 0 0 0 1\nv 4 -1 0 0 0 1\nv 3 1 0 0 0 1\nf 1 2 3\n"
                                 "o flag\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n"
                                 "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                                 "usemtl flag\nf 4/1 5/2 6/3 7/4\n");
    gait_model *model = gait_model_load(path.text, NULL, NULL);
    look_from(v3(1, 0, 4), 0, 0);
    add_model(model);
    draw();
    assert_true(is_red(pixel_at(v3(0, 0.5, 0))));
    rgb lower = pixel_at(v3(0, -0.5, 0)), dyed = pixel_at(v3(3.1, -0.5, 0));
    assert_true(lower.g > 180 && lower.r < 30);
    assert_true(dyed.b > 180 && dyed.g < 30);
    gait_model_destroy(model);
}

TEST(a_texture_repeats_mirrors_or_stops_as_its_material_says)
{
    uint8_t texels[] = {0, 0, 255, 255, 255, 0, 0, 255}; /* blue, then red */
    float positions[] = {0, -1, 0, 4, -1, 0, 4, 1, 0, 0, 1, 0}, uvs[] = {0, 0, 2, 0, 2, 1, 0, 1};
    gait_part part = {.vertex_count = 4,
                      .triangle_count = 2,
                      .positions = positions,
                      .uvs = uvs,
                      .indices = (uint32_t[]){0, 1, 2, 0, 2, 3},
                      .surfaces = &(gait_submesh){0, 2, 0},
                      .surface_count = 1};
    gait_material material = {.color = {1, 1, 1, 1}, .sampling.blocky = true};
    gait_model wall = {.parts = &part,
                       .part_count = 1,
                       .images = &(gait_image){2, 1, texels},
                       .image_count = 1,
                       .materials = &material,
                       .material_count = 1};
    look_from(v3(2, 0, 4), 0, 0);
    add_model(&wall);
    for (gait_wrap wrap = 0; wrap < GAIT_WRAPS; wrap++) {
        material.sampling.across = wrap;
        wall.hash = 100 + wrap;
        draw();
        assert_true(is_red(pixel_at(v3(1.1, 0, 0))));
        assert_int_equal(is_red(pixel_at(v3(2.5, 0, 0))), wrap != GAIT_WRAP_REPEAT);
        assert_int_equal(is_red(pixel_at(v3(3.5, 0, 0))), wrap != GAIT_WRAP_MIRROR);
    }
}

TEST(a_hole_in_a_texture_is_seen_through_and_lets_the_sun_in)
{
    uint8_t texels[] = {255, 0, 0, 0, 255, 0, 0, 255}; /* clear toward -X, and red toward +X */
    float positions[] = {-4, 1, -2, 4, 1, -2, 4, 1, 2, -4, 1, 2}, uvs[] = {0, 0, 1, 0, 1, 1, 0, 1};
    uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    gait_part part = {.vertex_count = 4,
                      .triangle_count = 2,
                      .positions = positions,
                      .uvs = uvs,
                      .indices = indices,
                      .surfaces = &(gait_submesh){0, 2, 0},
                      .surface_count = 1};
    gait_model awning = {.parts = &part,
                         .part_count = 1,
                         .images = &(gait_image){2, 1, texels},
                         .image_count = 1,
                         .material_count = 1,
                         .hash = 1,
                         .materials =
                             &(gait_material){.color = {1, 1, 1, 1}, .alpha_cutoff = 0.5f}};
    look_from(v3(0, 0.6, 7), 0, 0);
    add_box(v3(0, -0.5, 0), v3(50, 0.5, 50), GREY, GAIT_FINISH_PLAIN);
    add_model(&awning);
    draw();
    assert_true(is_red(pixel_at(v3(2, 1, 1))));
    assert_false(is_red(pixel_at(v3(-2, 1, 1))));
    assert_true(brightness(pixel_at(v3(1.3, 0, 0))) < brightness(pixel_at(v3(-2.7, 0, 0))) - 25);
}

TEST(what_is_translucent_tints_and_casts_no_shadow)
{
    set_scene(GAIT_ZERO, GAIT_FINISH_GRID);
    draw_list.instances.items[1].color.a = 0.4f;
    draw();
    rgb through = pixel_at(v3(0.5, 1.5, 1));
    assert_true(through.r > through.g + 40 && through.g > 100);
    assert_false(is_in_shadow(SHADED));
}

TEST(a_big_mesh_draws_only_the_chunks_in_view)
{
    enum { SIDE = 200, TRIANGLES = SIDE * SIDE };
    static gait_vec3 corners[TRIANGLES * 3];
    for (int i = 0; i < TRIANGLES * 3; i++) {
        int x = i / 3 % SIDE + (i % 3 == 1), z = i / 3 / SIDE + (i % 3 == 2);
        corners[i] = v3(x, 0, z);
    }
    gait_model *model = gait_shape_mesh(corners, GAIT_COUNT(corners), NULL, TRIANGLES, NULL);
    look_from(v3(30.25, 3, 170.25), -90, 0);
    add_model(model);
    draw_list.instances.items[0].color = RED;
    draw();
    draw();
    assert_true(is_red(pixel(WIDTH / 2, HEIGHT / 2)));
    assert_in_range(gait_renderer_counts(renderer).triangles, 1, TRIANGLES / 5);
    gait_model_destroy(model);
}

TEST(ten_thousand_boxes_are_one_call)
{
    look_from(v3(50, 80, 50), -90, 0);
    for (int i = 0; i < 10000; i++) {
        int row = i / 100;
        add_box(v3(i % 100, 0, row), v3(0.5, 0.5, 0.5), RED, GAIT_FINISH_GRID);
    }
    draw();
    draw();
    assert_int_equal(gait_renderer_counts(renderer).draw_calls, 1);
    assert_int_equal(gait_renderer_counts(renderer).triangles, 120000);
    assert_true(is_red(pixel_at(v3(1, 0.5, 1))) && is_red(pixel_at(v3(98, 0.5, 98))));
}

static int red_of_label(const char *text, double distance, bool behind_wall)
{
    look_from(GAIT_ZERO, 0, 0);
    gait_draw_list_add_label(&draw_list, v3(0, 0, -distance), text, 0.8, RED);
    if (behind_wall) add_box(v3(0, 0, -2), v3(5, 5, 0.1), GREY, GAIT_FINISH_PLAIN);
    draw();
    return count_pixels(is_red);
}

TEST(labels_hide_behind_walls_and_fade_with_distance)
{
    const char *fonts[] = {"no such font.ttf", NULL};
    for (int i = 0; i < 2; i++) {
        use_renderer("shaders", fonts[i]);
        int one_line = red_of_label("45° ramp", 5, false);
        assert_in_range(one_line, 150, 1200);
        assert_near(red_of_label("45° ramp\n45° ramp", 5, false), one_line * 2, one_line / 3.0);
        assert_int_equal(red_of_label("45° ramp", 5, true), 0);
        assert_int_equal(red_of_label("45° ramp", 80, false), 0);
        assert_int_equal(red_of_label("", 5, false), 0);
        assert_true(red_of_label("\xff\xc3\n\xf0\x9f ok\xe2", 5, false) > 0);
    }
}

TEST(a_label_gives_way_to_a_nearer_one)
{
    assert_true(red_of_label("far behind", 6, false) > 100);
    gait_draw_list_add_label(&draw_list, v3(0, 0, -5), "near", 0.6, GREY);
    draw();
    assert_int_equal(count_pixels(is_red), 0);
}

TEST(a_label_does_not_hide_a_line)
{
    look_from(GAIT_ZERO, 0, 0);
    gait_draw_line_between(&draw_list, v3(-3, 0, -6), v3(3, 0, -6), (gait_pen){RED, 16, true});
    draw();
    int alone = count_pixels(is_red);
    gait_draw_list_add_label(&draw_list, v3(0, 0, -5), "Ledges", 0.8, GREY);
    draw();
    assert_near(count_pixels(is_red), alone, alone / 20.0);
}

TEST(a_line_is_cut_at_the_camera_and_only_an_xray_shows_through_walls)
{
    look_from(GAIT_ZERO, 0, 0);
    add_box(v3(0, 0, -5), v3(9, 9, 0.1), GREY, GAIT_FINISH_PLAIN);
    gait_draw_line_between(&draw_list, v3(0, -1, 50), v3(0, -1, -50), (gait_pen){RED, 16, false});
    gait_draw_line_between(&draw_list, v3(-9, 2, -9), v3(9, 2, -9), (gait_pen){RED, 16, true});
    draw();
    rgb hidden = pixel_at(v3(0, -1, -12)), xray = pixel_at(v3(0, 2, -9));
    assert_true(is_red(pixel_at(v3(0, -1, -2))));
    assert_near(hidden.r, hidden.g, 10);
    assert_in_range(xray.r - xray.g, 30, 90);
}

TEST(numbers_that_make_no_sense_spoil_nothing_else)
{
    const double odd[] = {(double)NAN, HUGE_VAL, -1e300, 0.0};
    set_scene(GAIT_ZERO, GAIT_FINISH_GRID);
    for (size_t i = 0; i < GAIT_COUNT(odd); i++) {
        gait_vec3 v = v3(odd[i], odd[i], odd[i]);
        add_box(v, v, GREY, GAIT_FINISH_MOVING);
        gait_draw_wire_sphere(&draw_list, v, odd[i], (gait_pen){GREY, 1, false});
        gait_draw_list_add_label(&draw_list, v3(3, 0, 0), "odd", odd[i], GREY);
    }
    draw();
    assert_true(is_red(pixel_at(v3(0.5, 1.5, 1))));
    for (size_t i = 0; i < GAIT_COUNT(odd); i++) {
        draw_list.camera =
            (gait_draw_camera){{odd[i], 0, 0}, {odd[i], 0, 0, 0}, odd[i], odd[i], odd[i], odd[i]};
        draw();
    }
    gait_renderer_draw(renderer, &draw_list, 0, 0);
    gait_renderer_draw(renderer, &draw_list, 1, 1);
    set_scene(GAIT_ZERO, GAIT_FINISH_GRID);
    draw();
    assert_true(is_in_shadow(SHADED));
}

TEST(a_screenshot_is_the_picture_or_a_message)
{
    set_scene(GAIT_ZERO, GAIT_FINISH_GRID);
    draw();
    gait_path path = scratch_path("shot.png");
    gait_text file = {0};
    gait_image image;
    assert_true(gait_screenshot(path.text, WIDTH, HEIGHT, NULL));
    assert_true(gait_file_read(path.text, 1 << 20, &file, NULL));
    assert_true(gait_image_decode(file.bytes, file.size, 1 << 20, &image, NULL));
    assert_int_equal(image.width, WIDTH);
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        assert_memory_equal(&image.pixels[i * 4], &picture.rgb[i * 3], 3);
    }
    free(image.pixels);
    gait_text_free(&file);

    gait_error error;
    assert_false(gait_screenshot(scratch_path("missing/shot.png").text, WIDTH, HEIGHT, &error));
    assert_non_null(strstr(error.message, "missing/shot.png"));
}

TEST(a_skin_is_drawn_in_its_pose)
{
    const uint32_t idle = 0, fall = 4; /* arms down, and arms out */
    gait_poser poser;
    gait_model *model =
        gait_model_load("scripts/models/figure.glb", &(gait_model_options){.figure = true}, NULL);
    assert_true(model && gait_poser_start(&poser, &model->rig));
    for (int arms_out = 0; arms_out <= 1; arms_out++) {
        look_from(v3(0, 1, 2.5), 0, 0);
        gait_poser_mix(&poser, &(gait_clip_layer){arms_out ? fall : idle, 0, 1}, 1);
        gait_draw_figure figure = {
            .model = model, .rotation = GAIT_NO_ROTATION, .scale = 1, .reach = 2, .color = RED};
        gait_draw_list_add_figure(&draw_list, figure, poser.nodes, poser.weights);
        draw();
        assert_true(is_red(pixel_at(v3(0, 1, 0))));
        assert_int_equal(is_red(pixel_at(v3(0.55, 1.17, 0))), arms_out);
    }
    gait_poser_free(&poser);
    gait_model_destroy(model);
}

/* A red triangle that covers the origin, and faces +Z. */
static gait_model red_triangle(uint64_t hash, gait_part *part, gait_material *material)
{
    static float positions[] = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
    static uint32_t indices[] = {0, 1, 2};
    static gait_submesh surface = {0, 1, 0};
    *part = (gait_part){.vertex_count = 3,
                        .triangle_count = 1,
                        .positions = positions,
                        .indices = indices,
                        .surfaces = &surface,
                        .surface_count = 1,
                        .skin = -1};
    *material = (gait_material){.color = {0.8f, 0.0f, 0.0f, 1.0f}, .image = -1};
    return (gait_model){
        .parts = part, .part_count = 1, .materials = material, .material_count = 1, .hash = hash};
}

TEST(a_single_sided_face_is_not_seen_from_behind)
{
    for (int i = 0; i < 4; i++) {
        gait_part part;
        gait_material material;
        gait_model model = red_triangle(7100 + (uint64_t)i, &part, &material);
        bool behind = i % 2 == 1;
        material.single_sided = i >= 2;
        look_from(v3(0, 0, behind ? -3 : 3), 0, behind ? 180 : 0);
        add_model(&model);
        draw();
        assert_int_equal(is_red(pixel_at(GAIT_ZERO)), !(behind && material.single_sided));
    }
}

TEST(the_opaque_pixels_of_a_blended_texture_hide_what_is_behind_them)
{
    uint8_t texels[] = {255, 0, 0, 255, 0, 255, 0, 255, 255, 0, 0, 128}; /* red, green, faint red */
    float positions[] = {-3, -1, 0, -1, -1, 0,  -2, 1, 0,  -4, -2, -1, 0, -2,
                         -1, -2, 2, -1, 1,  -1, 0,  3, -1, 0,  2,  1,  0};
    float uvs[18] = {0};
    for (size_t i = 0; i < 9; i++) uvs[2 * i] = ((float)i + 0.5f) / 9;
    gait_part part;
    gait_material material;
    gait_model model = red_triangle(7150, &part, &material);
    part = (gait_part){.vertex_count = 9,
                       .triangle_count = 3,
                       .positions = positions,
                       .uvs = uvs,
                       .indices = (uint32_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8},
                       .surfaces = &(gait_submesh){0, 3, 0},
                       .surface_count = 1};
    material = (gait_material){.color = {1, 1, 1, 1}, .blended = true, .sampling.blocky = true};
    model.images = &(gait_image){3, 1, texels};
    model.image_count = 1;
    look_from(v3(0, 0, 6), 0, 0);
    add_model(&model);
    draw();
    assert_true(is_red(pixel_at(v3(-2, 0, 0))));
    assert_in_range(pixel_at(v3(2, 0, 0)).b, 90, 150);
}

static void draw_figure(const gait_model *model, const float *morph_weights)
{
    static const gait_node_pose UNMOVED = {{[0] = 1, [5] = 1, [10] = 1, [15] = 1}};
    gait_draw_figure figure = {.model = model,
                               .rotation = GAIT_NO_ROTATION,
                               .scale = 1,
                               .reach = 4,
                               .color = {1, 1, 1, 1}};
    gait_draw_list_add_figure(&draw_list, figure, &UNMOVED, morph_weights);
    draw();
}

TEST(what_glows_has_its_own_colour_on_its_shaded_side_too)
{
    for (int i = 0; i < 2; i++) {
        gait_part part;
        gait_material material;
        gait_model model = red_triangle(7200 + (uint64_t)i, &part, &material);
        model.rig.node_count = 1;
        material.glow = (float)i;
        look_from(v3(0, 0, -3), 0, 180);
        draw_figure(&model, NULL);
        assert_int_equal(abs(pixel_at(GAIT_ZERO).r - 204) < 4, i);
    }
}

TEST(a_morph_is_drawn_at_its_weight)
{
    gait_part parts[2];
    gait_material material;
    gait_model model = red_triangle(7300, parts, &material);
    parts[0].target_count = 1;
    parts[1] = parts[0];
    parts[0].targets = &(gait_morph_target){0, 1, (uint32_t[]){2}, (float[]){0, 2, 0, 0, 0, 0}};
    parts[1].targets = &(gait_morph_target){1, 1, (uint32_t[]){1}, (float[]){2, 0, 0, 0, 0, 0}};
    model.part_count = 2;
    model.rig = (gait_rig){.node_count = 1, .morph_count = 2};
    for (int i = 0; i < 4; i++) {
        bool tall = i % 2 == 1, wide = i >= 2;
        look_from(v3(0, 0, 5), 0, 0);
        draw_figure(&model, (float[]){tall ? 0.5f : 0.0f, wide ? 1.0f : 0.0f});
        assert_int_equal(is_red(pixel_at(v3(0, 1.5, 0))), tall);
        assert_int_equal(is_red(pixel_at(v3(2, -0.8, 0))), wide);
        assert_false(is_red(pixel_at(v3(0, 2.3, 0))));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_quality_shows_the_sky_a_block_and_its_shadow),
        cmocka_unit_test(a_shifted_picture_is_the_same_picture_moved),
        cmocka_unit_test(a_shadow_follows_what_casts_it),
        cmocka_unit_test(a_hidden_body_still_casts_a_shadow),
        cmocka_unit_test(a_spot_shades_its_own_plane_and_stops_at_a_ledge),
        cmocka_unit_test(the_grid_has_a_line_at_each_metre_of_the_world),
        cmocka_unit_test(far_from_the_origin_the_picture_is_the_same),
        cmocka_unit_test(the_sky_and_the_sun_turn_with_gravity),
        cmocka_unit_test(a_triangle_is_lit_alike_whichever_way_it_is_wound),
        cmocka_unit_test(textures_and_vertex_colours_show_the_right_way_up),
        cmocka_unit_test(a_texture_repeats_mirrors_or_stops_as_its_material_says),
        cmocka_unit_test(a_hole_in_a_texture_is_seen_through_and_lets_the_sun_in),
        cmocka_unit_test(what_is_translucent_tints_and_casts_no_shadow),
        cmocka_unit_test(a_big_mesh_draws_only_the_chunks_in_view),
        cmocka_unit_test(ten_thousand_boxes_are_one_call),
        cmocka_unit_test(labels_hide_behind_walls_and_fade_with_distance),
        cmocka_unit_test(a_label_gives_way_to_a_nearer_one),
        cmocka_unit_test(a_label_does_not_hide_a_line),
        cmocka_unit_test(a_line_is_cut_at_the_camera_and_only_an_xray_shows_through_walls),
        cmocka_unit_test(numbers_that_make_no_sense_spoil_nothing_else),
        cmocka_unit_test(a_screenshot_is_the_picture_or_a_message),
        cmocka_unit_test(a_skin_is_drawn_in_its_pose),
        cmocka_unit_test(a_single_sided_face_is_not_seen_from_behind),
        cmocka_unit_test(the_opaque_pixels_of_a_blended_texture_hide_what_is_behind_them),
        cmocka_unit_test(what_glows_has_its_own_colour_on_its_shaded_side_too),
        cmocka_unit_test(a_morph_is_drawn_at_its_weight),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
