#include "base/memory/memory.h"
#include "base/text/path.h"
#include "base/text/text.h"
#include "support/testing.h"

#include <string.h>

static void assert_printed_as(const char *words, const char *wanted)
{
    gait_text text = {0};
    gait_text_add_printable(&text, words, strlen(words));
    assert_string_equal(text.bytes, wanted);
    gait_text_free(&text);
}

TEST(words_cannot_steer_a_terminal)
{
    assert_printed_as("", "");
    assert_printed_as("caf\xc3\xa9\t\xe2\x82\xac\n", "caf\xc3\xa9\t\xe2\x82\xac\n");
    assert_printed_as("\x1b[2J\r", "\\x1b[2J\\x0d");
    assert_printed_as("\xc2\x9b", "\\xc2\\x9b");
    assert_printed_as("cut \xe2\x82", "cut \\xe2\\x82");
}

TEST(suggests_only_a_close_name)
{
    const char *const names[] = {"radius", "height", "step"};
    assert_string_equal(gait_closest_name("hieght", names, GAIT_COUNT(names)), "height");
    assert_string_equal(gait_closest_name("Step", names, GAIT_COUNT(names)), "step");
    assert_null(gait_closest_name("banana", names, GAIT_COUNT(names)));
}

TEST(an_ending_matches_in_any_case)
{
    assert_true(gait_ends_with("Town.OBJ", ".obj") && gait_ends_with(".obj", ".obj"));
    assert_false(gait_ends_with("town.objx", ".obj") || gait_ends_with("obj", ".obj"));
}

TEST(a_neighbour_with_a_longer_name_is_not_inside)
{
    assert_true(gait_path_is_inside("/mods/dash/a.lua", "/mods/dash"));
    assert_false(gait_path_is_inside("/mods/dashing/a.lua", "/mods/dash"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_cannot_steer_a_terminal),
        cmocka_unit_test(suggests_only_a_close_name),
        cmocka_unit_test(an_ending_matches_in_any_case),
        cmocka_unit_test(a_neighbour_with_a_longer_name_is_not_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
