/* What only Windows has: drives, shares, devices, a limit on paths, and files that are held. */
#include "base/system/child.h"
#include "base/system/windows/win32.h"
#include "support/scratch.h"

static void assert_holds(const char *path, const char *wanted)
{
    gait_text text;
    assert_true(gait_file_read(path, 1000, &text, NULL));
    assert_string_equal(text.bytes, wanted);
    gait_text_free(&text);
}

TEST(a_path_is_parted_at_either_slash_and_keeps_its_root)
{
    static const char *const CASES[][3] = {
        {"C:\\a\\b.lua", "C:/a", "b.lua"},
        {"C:\\b.lua", "C:/", "b.lua"},
        {"C:b.lua", "C:", "b.lua"},
        {"a/b\\c", "a/b", "c"},
        {"\\b", "/", "b"},
        {"\\\\nas\\art\\b", "//nas/art/", "b"},
        {"\\\\?\\C:\\a\\b", "C:/a", "b"},
        {"\\\\?\\UNC\\nas\\art\\a\\b", "//nas/art/a", "b"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        gait_path folder = gait_path_folder(CASES[i][0]), joined, whole;
        assert_string_equal(folder.text, CASES[i][1]);
        assert_string_equal(gait_path_name(CASES[i][0]), CASES[i][2]);
        assert_true(gait_path_join(&joined, folder.text, CASES[i][2]));
        assert_true(gait_path_join(&whole, "", CASES[i][0]));
        assert_string_equal(joined.text, whole.text);
    }
    assert_true(gait_path_is_inside("c:/MODS/a", "C:/mods"));
    assert_false(gait_path_is_inside("C:/mods2/a", "C:/mods"));
}

/* Only text is compared: nothing here looks for these machines. */
TEST(a_name_cannot_lead_to_another_share)
{
    gait_path path;
    assert_false(gait_path_join(&path, "C:/mod", "\\\\nas\\art\\a.png"));
    assert_false(gait_path_join(&path, "C:/mod", "/\\nas/art/a.png"));
    assert_false(gait_path_join(&path, "C:/mod", "\\??\\UNC\\nas\\art\\a.png"));
    assert_false(gait_path_join(&path, "//nas/art2/mod", "//nas/art/a.png"));
    assert_true(gait_path_join(&path, "//nas/art/mod", "\\\\NAS\\art\\a.png"));
}

TEST(a_device_or_a_hidden_stream_is_no_file)
{
    gait_error error;
    gait_path device = scratch_path("nul");
    assert_int_equal(gait_file_stamp_of(device.text).kind, GAIT_FILE_OTHER);
    assert_int_equal(gait_file_stamp_of("CON").kind, GAIT_FILE_OTHER);
    assert_false(gait_file_replace(device.text, "a", 1, &error));
    assert_false(gait_path_resolve(device.text, &device));

    scratch_text("host", "kept");
    assert_false(gait_file_replace(scratch_path("host:stream").text, "a", 1, &error));
    assert_non_null(strstr(error.message, "Windows allows no such name"));
    assert_true(scratch_remove());
}

TEST(a_path_may_be_far_longer_than_260_characters)
{
    gait_path folder = scratch_path("deep"), path, resolved;
    for (int i = 0; i < 8; i++) gait_path_format(&folder, "%s\\%060d é", folder.text, i);
    assert_true(gait_folder_make(folder.text, NULL));
    assert_true(gait_path_join(&path, folder.text, "a.txt"));
    assert_true(gait_file_replace(path.text, "one\n", 4, NULL));
    assert_true(gait_file_replace(path.text, "two\n", 4, NULL));
    assert_true(gait_path_resolve(path.text, &resolved));
    assert_holds(resolved.text, "two\n");
    assert_true(scratch_remove());
}

TEST(another_case_is_the_same_file_and_a_copy_is_not)
{
    gait_path a = scratch_text("a.txt", "1"), b = scratch_text("b.txt", "1");
    assert_true(gait_is_same_file(a.text, scratch_path("A.TXT").text));
    assert_true(gait_is_same_file(scratch_path("new").text, scratch_path("NEW").text));
    assert_false(gait_is_same_file(a.text, b.text));
    assert_true(scratch_remove());
}

static void count_name(void *count, const char *name)
{
    (void)name;
    ++*(int *)count;
}

TEST(a_file_that_is_held_or_read_only_is_left_whole)
{
    gait_error error;
    gait_wide_path wide;
    gait_path path = scratch_text("held.lua", "old");
    assert_true(gait_win32_path(path.text, &wide));
    HANDLE editor = CreateFileW(wide.text, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(gait_file_is_held(path.text));
    assert_int_equal(gait_file_stamp_of(path.text).size, 3);
    assert_false(gait_file_read(path.text, 100, &(gait_text){0}, &error));
    assert_non_null(strstr(error.message, "held.lua: cannot be read: another program is using it"));
    assert_false(gait_file_replace(path.text, "new", 3, &error));
    assert_non_null(strstr(error.message, "cannot be written: another program is using it"));
    CloseHandle(editor);

    SetFileAttributesW(wide.text, FILE_ATTRIBUTE_READONLY);
    assert_false(gait_file_replace(path.text, "new", 3, &error));
    assert_non_null(strstr(error.message, "it is read-only"));
    SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL);

    int names = 0;
    gait_folder_list(scratch_folder.text, count_name, &names, NULL);
    assert_int_equal(names, 1);
    assert_holds(path.text, "old");
    assert_true(scratch_remove());
}

static void take_memory(gait_child *child, const void *request, size_t size)
{
    (void)request, (void)size;
    enum { BYTES = 160 << 20 };
    volatile char *block = malloc(BYTES);
    for (size_t i = 0; block && i < BYTES; i += 4096) block[i] = 1;
    if (block) gait_sleep(60);
    if (block) gait_child_write(child, "", 1);
    free((char *)block);
}

TEST(a_child_cannot_keep_more_memory_than_it_was_allowed)
{
    gait_child *child = gait_child_start(take_memory, "", 0, 60, 16 << 20);
    assert_non_null(child);
    while (!gait_child_wait(child, 0.02)) continue;
    assert_false(gait_child_read(child, &(char){0}, 1));
    assert_false(gait_child_end(child));
}

int main(void)
{
    gait_child_serve();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_parted_at_either_slash_and_keeps_its_root),
        cmocka_unit_test(a_name_cannot_lead_to_another_share),
        cmocka_unit_test(a_device_or_a_hidden_stream_is_no_file),
        cmocka_unit_test(a_path_may_be_far_longer_than_260_characters),
        cmocka_unit_test(another_case_is_the_same_file_and_a_copy_is_not),
        cmocka_unit_test(a_file_that_is_held_or_read_only_is_left_whole),
        cmocka_unit_test(a_child_cannot_keep_more_memory_than_it_was_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
