/* Saving shaders while the renderer runs. */
#include "render/canvas.h"
#include "render/gpu/shader_log.h"
#include "render/gpu/shaders.h"
#include <string.h>

#define RED_SKY "out vec4 pixel;\nvoid main() { pixel = vec4(1, 0, 0, 1); }"

static gait_error error;

static void start(void)
{
    copy_shaders();
    use_renderer(scratch_path(".").text, NULL);
    look_from(GAIT_ZERO, 30, 0);
}

static rgb sky(void)
{
    draw();
    return pixel(WIDTH / 2, HEIGHT / 2);
}

static void expect_broken(const char *place, const char *cause)
{
    assert_int_equal(gait_renderer_reload_shaders(renderer, &error), GAIT_SHADERS_BROKEN);
    if (!strstr(error.message, place) || !strstr(error.message, cause))
        fail_msg("%s", error.message);
    assert_int_equal(gait_renderer_reload_shaders(renderer, &error), GAIT_SHADERS_UNCHANGED);
    assert_true(is_sky(sky()));
}

TEST(a_saved_shader_shows_in_the_next_frame)
{
    start();
    assert_int_equal(gait_renderer_reload_shaders(renderer, &error), GAIT_SHADERS_UNCHANGED);
    assert_true(is_sky(sky()));
    scratch_text("sky.frag", "\xEF\xBB\xBF// é\r\n\t" RED_SKY);
    assert_int_equal(gait_renderer_reload_shaders(renderer, &error), GAIT_SHADERS_RELOADED);
    assert_true(is_red(sky()));
}

TEST(a_broken_shader_is_named_by_file_and_line_and_the_old_one_stays)
{
    start();
    scratch_text("sky.frag", "out vec4 pixel;\r\nvoid main() {\r\n  pixel = vec4(blew);\r\n}\r\n");
    expect_broken("/sky.frag:3: ", "blew");
    scratch_text("sky.frag", "");
    expect_broken("/sky.frag:1: ", "main");
    scratch_write("sky.frag", "v\0o\0i\0d\0", 8);
    expect_broken("/sky.frag:1: ", "UTF-8");
    remove(scratch_path("sky.frag").text);
    expect_broken("/sky.frag", "");

    scratch_text("sky.frag", RED_SKY);
    scratch_text("look.glsl", "// a shared file\nconst float A = nonsense;");
    expect_broken("/look.glsl:2: ", "nonsense");
    copy_shader(NULL, "look.glsl");
    assert_int_equal(gait_renderer_reload_shaders(renderer, &error), GAIT_SHADERS_RELOADED);
    assert_true(is_red(sky()));
}

/* Saves the file with a comment added, and returns how many programs that replaced. */
static int rebuilt_by(gait_shaders *shaders, const char *name, const char *comment)
{
    gait_text text = {0};
    assert_true(gait_file_read(scratch_path(name).text, 1 << 20, &text, NULL));
    gait_text_add(&text, comment, strlen(comment));
    scratch_write(name, text.bytes, text.size);
    gait_text_free(&text);

    gait_shaders before = *shaders;
    gait_quality_settings settings = gait_settings_for(GAIT_QUALITY_LOW);
    assert_true(gait_shaders_build(shaders, &settings, &error));
    int count = 0;
    for (int i = 0; i < GAIT_PROGRAMS; i++) {
        if (shaders->programs[i] == before.programs[i]) continue;
        assert_false(glIsProgram(before.programs[i]));
        count++;
    }
    return count;
}

TEST(a_save_rebuilds_only_the_programs_that_the_file_feeds)
{
    enum { SURFACES = 6, SHADOWS = 4, ALL = 17 };
    start();
    gait_shaders shaders = {.folder = scratch_path(".")};
    assert_int_equal(rebuilt_by(&shaders, "frame.glsl", ""), ALL);
    assert_int_equal(rebuilt_by(&shaders, "frame.glsl", ""), 0);
    assert_int_equal(rebuilt_by(&shaders, "sky.frag", "//"), 1);
    assert_int_equal(rebuilt_by(&shaders, "overlay.vert", "//"), 3);
    assert_int_equal(rebuilt_by(&shaders, "depth.glsl", "//"), 2);
    assert_int_equal(rebuilt_by(&shaders, "sunlight.glsl", "//"), SURFACES);
    assert_int_equal(rebuilt_by(&shaders, "look.glsl", "//"), SURFACES + 1);
    assert_int_equal(rebuilt_by(&shaders, "surface.vert", "//"), SURFACES + SHADOWS);
    assert_int_equal(rebuilt_by(&shaders, "frame.glsl", "//"), ALL);
    gait_shaders_free(&shaders);
}

TEST(kept_shadows_are_drawn_again_by_a_saved_shadow_shader)
{
    const gait_vec3 shaded = {-1.6, 0.0, -0.5};
    start();
    look_from(v3(0, 4, 6), -25, 0);
    add_box(v3(0, -0.5, 0), v3(50, 0.5, 50), GREY, GAIT_FINISH_GRID);
    add_box(v3(0, 1, 0), v3(1, 1, 1), RED, GAIT_FINISH_GRID);
    draw();
    int before = brightness(pixel_at(shaded));
    scratch_text("shadow.frag", "void main() { discard; }");
    assert_int_equal(gait_renderer_reload_shaders(renderer, &error), GAIT_SHADERS_RELOADED);
    draw();
    assert_true(brightness(pixel_at(shaded)) > before + 25);
}

TEST(each_drivers_log_gives_its_line_and_cause)
{
    const char *logs[] = {
        "0:3(1): warning: unused\n0:12(5): error: oops\n0:13(1): error: more",
        "0(12) : error: oops\r\n",
        "WARNING: 0:2: old\nERROR: 0:12: oops\n",
    };
    for (size_t i = 0; i < GAIT_COUNT(logs); i++) {
        gait_shader_fault fault = gait_shader_log_read(logs[i]);
        assert_int_equal(fault.line, 12);
        assert_int_equal(fault.cause_size, 4);
        assert_memory_equal(fault.cause, "oops", 4);
    }
    assert_true(gait_shader_log_read("").cause_size > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_shader_shows_in_the_next_frame),
        cmocka_unit_test(a_broken_shader_is_named_by_file_and_line_and_the_old_one_stays),
        cmocka_unit_test(a_save_rebuilds_only_the_programs_that_the_file_feeds),
        cmocka_unit_test(kept_shadows_are_drawn_again_by_a_saved_shadow_shader),
        cmocka_unit_test(each_drivers_log_gives_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
