/* Settings and shaders, saved as Windows' editors may save them. */
#include "platform/settings/settings_file.h"
#include "render/canvas.h"
#include "render/gpu/shaders.h"
#include <string.h>

static gait_error error;

/* Writes ASCII as little-endian UTF-16, and returns the path. */
static gait_path write_wide(const char *name, const char *mark, const char *ascii)
{
    gait_text bytes = {0};
    gait_text_format(&bytes, "%s", mark);
    for (; *ascii; ascii++) gait_text_add(&bytes, (char[]){*ascii, 0}, 2);
    scratch_write(name, bytes.bytes, bytes.size);
    gait_text_free(&bytes);
    return scratch_path(name);
}

TEST(settings_read_in_utf_16_only_with_a_mark)
{
    static gait_settings settings;
    const char *text = "version = 1\r\nheight = 500\r\n";
    assert_true(gait_settings_load(&settings, write_wide("s.ini", "\xff\xfe", text).text, &error));
    assert_near(settings.values[GAIT_SETTING_HEIGHT], 500, 0.0);
    assert_false(gait_settings_load(&settings, write_wide("s.ini", "", text).text, &error));
    assert_non_null(strstr(error.message, "s.ini:1: holds a zero byte"));
}

TEST(a_shader_reads_in_utf_16)
{
    copy_shaders();
    write_wide("sky.frag", "\xff\xfe",
               "out vec4 pixel;\r\nvoid main() { pixel = vec4(1, 0, 0, 1); }");
    use_renderer(scratch_path(".").text, NULL);
    look_from(GAIT_ZERO, 30, 0);
    draw();
    assert_true(is_red(pixel(WIDTH / 2, HEIGHT / 2)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_read_in_utf_16_only_with_a_mark),
        cmocka_unit_test(a_shader_reads_in_utf_16),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
