/* The tiles that an exploration paints on the ground. */
#include "render/canvas.h"

TEST(a_tile_paints_the_ground_and_not_a_foot_on_it)
{
    const gait_draw_tile tile = {{0.5, 0, 0.5}, {0, 1, 0}, RED};
    for (gait_quality quality = GAIT_QUALITY_LOW; quality <= GAIT_QUALITY_HIGH; quality++) {
        assert_true(gait_renderer_set_quality(renderer, quality, NULL));
        look_from(v3(0.5, 1.5, 1.5), -55, 0);
        add_box(v3(0, -0.5, 0), v3(5, 0.5, 5), GREY, GAIT_FINISH_GRID);
        add_box(v3(0.3, 0.05, 0.5), v3(0.1, 0.05, 0.15), GREY, GAIT_FINISH_PLAIN);
        draw_list.tiles = (gait_draw_tiles){&tile, 1, 1.0, 1};
        draw();
        assert_true(is_red(pixel_at(v3(0.7, 0, 0.5))));
        assert_false(is_red(pixel_at(v3(1.3, 0, 0.5))));
        assert_false(is_red(pixel_at(v3(0.3, 0.1, 0.5))));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_paints_the_ground_and_not_a_foot_on_it),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
