/* What is left out of a large level must not show. These count on a software renderer. */
#include "base/math/random.h"
#include "model/geometry/shapes.h"
#include "render/canvas.h"
#include <stdlib.h>
#include <string.h>

enum { SHARDS = 24000, BATCH = 2000 };

static gait_vec3 shards[3 * SHARDS];
static uint8_t earlier[WIDTH * HEIGHT * 3];

static void keep_picture(void)
{
    memcpy(earlier, picture.rgb, sizeof earlier);
}

static int count_changed_pixels(int tolerance)
{
    int count = 0;
    for (size_t i = 0; i < sizeof earlier; i += 3)
        count += abs(picture.rgb[i] - earlier[i]) > tolerance;
    return count;
}

static size_t triangles_drawn(void)
{
    return gait_renderer_counts(renderer).triangles;
}

/* Triangles of all sizes and at all angles, round the origin and near enough to be drawn exactly.
 */
static void scatter_shards(void)
{
    gait_random random = {5};
    for (size_t i = 0; i < GAIT_COUNT(shards); i++) {
        double size = i % 3 == 0 ? 4.0 : i % 300 < 3 ? 1.5 : 0.15, offset[3];
        for (int k = 0; k < 3; k++) offset[k] = gait_random_between(&random, -size, size);
        shards[i] =
            v3_add(i % 3 == 0 ? GAIT_ZERO : shards[i - i % 3], v3(offset[0], offset[1], offset[2]));
    }
}

static void place_last(gait_vec3 position, gait_quat rotation)
{
    gait_instance *instance = &draw_list.instances.items[draw_list.instances.count - 1];
    instance->position = position;
    instance->rotation = rotation;
    instance->color = RED;
}

/* Small models are instanced and never culled by the triangle, so they give the picture to match.
 */
TEST(culling_what_is_hidden_leaves_the_picture_as_it_was)
{
    scatter_shards();
    gait_model *whole = gait_shape_mesh(shards, GAIT_COUNT(shards), NULL, SHARDS, NULL);
    gait_model *batches[SHARDS / BATCH];
    for (size_t i = 0; i < GAIT_COUNT(batches); i++)
        batches[i] = gait_shape_mesh(&shards[i * 3 * BATCH], (size_t)3 * BATCH, NULL, BATCH, NULL);

    for (int view = 0; view < 3; view++) {
        gait_vec3 at = v3(5000.0 * view, 0, 0), eye = v3_add(at, v3(0, 0, 5.0 - 0.8 * view));
        gait_quat turn = gait_quat_euler(20.0 * view, 100.0 * view, 0);
        look_from(eye, 0, 0);
        draw_list.camera.shift_x = 0.1 * view;
        for (size_t i = 0; i < GAIT_COUNT(batches); i++) {
            add_model(batches[i]);
            place_last(at, turn);
        }
        draw();
        keep_picture();

        draw_list.instances.count = 0;
        add_model(whole);
        place_last(at, turn);
        draw();
        draw();
        assert_in_range(triangles_drawn(), 100, SHARDS / 2);
        assert_in_range(count_changed_pixels(20), 0, 10);
    }
    gait_model_destroy(whole);
    for (size_t i = 0; i < GAIT_COUNT(batches); i++) gait_model_destroy(batches[i]);
}

TEST(what_can_be_seen_through_hides_nothing)
{
    enum { WALL, BACK_OF_ONE_SIDED, CUT_OUT, BLENDED, KINDS };
    static float positions[3 * GAIT_COUNT(shards)], uvs[2 * GAIT_COUNT(shards)];
    static uint32_t indices[GAIT_COUNT(shards)];
    scatter_shards();
    memcpy(shards, (gait_vec3[]){{-9, -5, 6}, {0, 9, 6}, {9, -5, 6}}, 3 * sizeof(gait_vec3));
    for (size_t i = 0; i < GAIT_COUNT(shards); i++) {
        memcpy(&positions[3 * i],
               (float[]){(float)shards[i].x, (float)shards[i].y, (float)shards[i].z}, 12);
        indices[i] = (uint32_t)i;
    }
    gait_part part = {.vertex_count = GAIT_COUNT(shards),
                      .triangle_count = SHARDS,
                      .positions = positions,
                      .uvs = uvs,
                      .indices = indices,
                      .surfaces = (gait_submesh[]){{0, 1, 0}, {1, SHARDS - 1, 1}},
                      .surface_count = 2};
    for (int kind = 0; kind < KINDS; kind++) {
        gait_material materials[] = {{.color = {1, 1, 1, 1},
                                      .single_sided = kind == BACK_OF_ONE_SIDED,
                                      .alpha_cutoff = kind == CUT_OUT ? 0.5f : 0.0f,
                                      .blended = kind == BLENDED},
                                     {.color = {0.9f, 0.1f, 0.1f, 1}, .image = -1}};
        gait_model model = {.parts = &part,
                            .part_count = 1,
                            .materials = materials,
                            .images = &(gait_image){1, 1, (uint8_t[]){255, 255, 255, 0}},
                            .image_count = 1,
                            .hash = 900 + (uint64_t)kind};
        look_from(v3(0, 0, 8), 0, 0);
        add_model(&model);
        draw();
        draw();
        assert_int_equal(count_pixels(is_red) > WIDTH * HEIGHT / 2, kind != WALL);
        assert_int_equal(triangles_drawn() == 1, kind == WALL);
    }
}

static gait_model *make_hills(int cells)
{
    static const int STEPS[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    size_t count = (size_t)6 * (size_t)cells * (size_t)cells;
    gait_vec3 *corners = malloc(count * sizeof *corners);
    for (int i = 0; corners && i < (int)count; i++) {
        int row = i / 6 / cells + STEPS[i % 6][0], column = i / 6 % cells + STEPS[i % 6][1];
        double x = (row - cells / 2.0) / 2.0, z = (column - cells / 2.0) / 2.0;
        corners[i] = v3(x, 2.0 * sin(x / 9) * cos(z / 11), z);
    }
    gait_model *model = gait_shape_mesh(corners, count, NULL, count / 3, NULL);
    free(corners);
    return model;
}

TEST(distant_ground_loses_most_of_its_triangles_and_shows_no_crack)
{
    enum { CELLS = 200 };
    gait_model *model = make_hills(CELLS);
    assert_true(gait_renderer_set_quality(renderer, GAIT_QUALITY_MEDIUM, NULL));
    look_from(v3(0, 45, 0), -90, 0);
    add_model(model);
    place_last(GAIT_ZERO, GAIT_NO_ROTATION);
    draw();
    keep_picture();
    for (int i = 0; i < 4; i++) draw();
    assert_in_range(triangles_drawn(), 100, 2 * CELLS * CELLS / 4);
    assert_int_equal(count_pixels(is_red), WIDTH * HEIGHT);
    assert_int_equal(count_changed_pixels(12), 0);
    assert_true(gait_renderer_set_quality(renderer, GAIT_QUALITY_LOW, NULL));
    gait_model_destroy(model);
}

TEST(shadows_that_have_slid_with_the_camera_are_those_that_it_would_draw_afresh)
{
    static const gait_vec3 WAYS[] = {{7, 0, 0}, {0, 0, -7}, {-9, 0, 5}, {20, 0, 20}};
    look_from(v3(0, 9, 0), -60, 0);
    add_box(v3(0, -0.5, 0), v3(200, 0.5, 200), GREY, GAIT_FINISH_GRID);
    for (int x = -96; x <= 96; x += 4) {
        for (int z = -96; z <= 96; z += 4)
            add_box(v3(x, 1, z), v3(0.5, 1, 0.5), RED, GAIT_FINISH_GRID);
    }
    draw();
    for (size_t i = 0; i < GAIT_COUNT(WAYS); i++) {
        for (int step = 0; step < 4; step++) {
            draw_list.camera.position = v3_add(draw_list.camera.position, WAYS[i]);
            draw();
        }
        keep_picture();
        assert_true(gait_renderer_set_quality(renderer, GAIT_QUALITY_LOW, NULL)); /* drops them */
        draw();
        assert_in_range(count_changed_pixels(20), 0, 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_what_is_hidden_leaves_the_picture_as_it_was),
        cmocka_unit_test(what_can_be_seen_through_hides_nothing),
        cmocka_unit_test(distant_ground_loses_most_of_its_triangles_and_shows_no_crack),
        cmocka_unit_test(
            shadows_that_have_slid_with_the_camera_are_those_that_it_would_draw_afresh),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
