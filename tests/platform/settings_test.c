#include "base/memory/memory.h"
#include "base/system/file.h"
#include "platform/settings/settings_file.h"
#include "support/scratch.h"
#include "support/testing.h"
#include <stdlib.h>
#include <string.h>

static const char VERSION_1[] = "tests/fuzz/seeds/settings/version_1.ini";

static gait_settings settings, other;
static gait_error error;

static bool parse(const char *text)
{
    return gait_settings_parse(&settings, "s.ini", text, strlen(text), &error);
}

TEST(a_version_1_file_reads_and_is_written_back_the_same)
{
    assert_true(gait_settings_load(&settings, VERSION_1, &error));
    assert_near(settings.values[GAIT_SETTING_MOUSE_SENSITIVITY], 1.5, 0.0);
    assert_near(settings.values[GAIT_SETTING_QUALITY], 2, 0.0);
    assert_int_equal(gait_bindings_find(&settings.bindings, "jump")->buttons[0], GAIT_MOUSE_RIGHT);
    assert_int_equal(gait_bindings_find(&settings.bindings, "tool.gizmos")->count, 0);

    gait_text file = {0}, written = {0};
    assert_true(gait_file_read(VERSION_1, GAIT_SETTINGS_SIZE_LIMIT, &file, &error));
    gait_settings_format(&settings, &written);
    assert_string_equal(written.bytes, file.bytes);
    gait_text_free(&file);
    gait_text_free(&written);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    assert_true(parse("version = 1\nvolume = 0.5\ninvert_y = true\n[keys]\njump = x, pad_b\n"));
    other = settings;
    assert_true(parse("\xef\xbb\xbfVersion=1\r\n\tvolume\t= 0,5 # quiet\r\n; note\rinvert_y = "
                      "\"On\"  \r\n\r\n [Keys]\r\nJUMP =\xc2\xa0X  Pad_B"));
    assert_true(gait_settings_equal(&settings, &other));
}

TEST(damage_is_named_by_line_and_the_good_lines_count)
{
    static const char *const CASES[][2] = {
        {"volme = 1", "s.ini:2: no setting is named 'volme'; did you mean 'volume'?"},
        {"volume = nan", "s.ini:2: volume is a number from 0 to 1, not 'nan'"},
        {"width = 1,280", "s.ini:2: width is a whole number from 64 to 8192, not '1,280'"},
        {"vsync = maybe", "s.ini:2: vsync is false or true, not 'maybe'"},
        {"volume", "s.ini:2: expected name = value, not 'volume'"},
        {"[key]", "s.ini:2: the only section is [keys], not [key]"},
    };
    for (size_t i = 0; i < GAIT_COUNT(CASES); i++) {
        char text[128];
        snprintf(text, sizeof text, "version = 1\r\n%s\r\nheight = 500\r\n", CASES[i][0]);
        assert_false(parse(text));
        assert_string_equal(error.message, CASES[i][1]);
        assert_near(settings.values[GAIT_SETTING_HEIGHT], 500, 0.0);
    }
    assert_false(parse("version = 1\n[keys]\njump = spcae"));
    assert_string_equal(error.message, "s.ini:3: no key is named 'spcae'; did you mean 'space'?");
    assert_false(parse("volume = 1"));
    assert_non_null(strstr(error.message, "version"));
}

TEST(nothing_is_taken_from_a_newer_version)
{
    assert_false(parse("height = 500\nnovelty = 1\nversion = 2\n"));
    assert_non_null(strstr(error.message, "s.ini:3: a newer Gait"));
    assert_near(settings.values[GAIT_SETTING_HEIGHT], 720, 0.0);
}

TEST(an_actions_name_cannot_write_lines_of_its_own)
{
    gait_settings_reset(&settings);
    assert_false(gait_bindings_set(&settings.bindings, "a = b\njump", (gait_binding){0}, &error));
    assert_int_equal(settings.bindings.count, 0);
}

TEST(every_buttons_name_leads_back_to_it)
{
    int named = 0;
    for (gait_button button = 0, found; button < GAIT_BUTTON_COUNT; button++) {
        if (!gait_button_name(button)) continue;
        assert_true(gait_button_find(gait_button_name(button), &found, &error));
        assert_int_equal(found, button);
        named++;
    }
    assert_true(named > 120);
    assert_string_equal(gait_button_name(GAIT_PAD_RIGHT_TRIGGER), "pad_right_trigger");
    assert_string_equal(gait_button_name(GAIT_KEY_RIGHT_CTRL), "right_ctrl");
}

TEST(saving_keeps_what_was_changed_elsewhere_meanwhile)
{
    static const char BY_HAND[] = "version = 1\nvolume = 0.25\n[keys]\ndash = x\njump = j\n";
    gait_path path = scratch_text("settings.ini", BY_HAND);

    assert_true(parse("version = 1\n[keys]\njump = j\n"));
    other = settings;
    assert_true(parse("version = 1\ninvert_y = true\n[keys]\nfire = f\n"));
    assert_true(gait_settings_save(&settings, &other, path.text, &error));

    assert_true(gait_settings_load(&other, path.text, &error));
    assert_true(parse("version = 1\nvolume = 0.25\ninvert_y = true\n[keys]\ndash = x\nfire = f\n"));
    assert_true(gait_settings_equal(&settings, &other));
    scratch_remove();
}

/* Changes a file from the settings that it holds to those of `wanted`, and gives its new text. */
static void assert_saved_as(const char *file, const char *wanted)
{
    gait_path path = scratch_text("settings.ini", file);
    assert_true(gait_settings_load(&other, path.text, &error));
    assert_true(parse(wanted));
    assert_true(gait_settings_save(&settings, &other, path.text, &error));
    gait_text saved = {0};
    assert_true(gait_file_read(path.text, GAIT_SETTINGS_SIZE_LIMIT, &saved, &error));
    assert_string_equal(saved.bytes, wanted);
    gait_text_free(&saved);
    scratch_remove();
}

TEST(saving_keeps_comments_order_spelling_and_line_ends)
{
    assert_saved_as(
        "\xef\xbb\xbf# mine\r\nVolume\t=  0,5\xc2\xa0# neighbours\r\nvsync = \"On\"\r\n"
        "version=1\r\n\r\n; left-handed\r\n[Keys] # all\r\nJUMP = x ; thumb\r\n"
        "dash = e # old\r\nfire = f\r\nrun = r\r\n# the end",
        "\xef\xbb\xbf# mine\r\nVolume\t=  0.25\xc2\xa0# neighbours\r\nvsync = \"On\"\r\n"
        "version=1\r\ninvert_y = true\r\n\r\n; left-handed\r\n[Keys] # all\r\n"
        "JUMP = j, pad_a ; thumb\r\n# old\r\nrun = r\r\nvolume = v\r\n# the end");
    assert_saved_as("version = 1 # no line end",
                    "version = 1 # no line end\nwidth = 640\n\n[keys]\njump = none\n");
    assert_saved_as("version = 1\nvolume = 0.1\nvolume = 0.2\n",
                    "version = 1\nvolume = 0.35\nvolume = 0.35\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_reads_and_is_written_back_the_same),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(damage_is_named_by_line_and_the_good_lines_count),
        cmocka_unit_test(nothing_is_taken_from_a_newer_version),
        cmocka_unit_test(an_actions_name_cannot_write_lines_of_its_own),
        cmocka_unit_test(every_buttons_name_leads_back_to_it),
        cmocka_unit_test(saving_keeps_comments_order_spelling_and_line_ends),
        cmocka_unit_test(saving_keeps_what_was_changed_elsewhere_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
