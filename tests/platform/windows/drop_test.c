/* A file dropped on the window, as Explorer announces it. */
#include "platform/window/window.h"
#include "support/testing.h"
#include <string.h>
#include <windows.h>

#include <shlobj.h>

static BOOL CALLBACK find_visible(HWND window, LPARAM found)
{
    if (IsWindowVisible(window)) *(HWND *)found = window; /* NOLINT(performance-no-int-to-ptr) */
    return TRUE;
}

TEST(a_dropped_file_arrives_in_utf8_with_forward_slashes)
{
    gait_window *window = gait_window_open(100, 100, false, NULL);
    assert_non_null(window);
    HWND handle = NULL;
    EnumThreadWindows(GetCurrentThreadId(), find_visible, (LPARAM)&handle);
    assert_true(GetWindowLongW(handle, GWL_EXSTYLE) & WS_EX_ACCEPTFILES);

    static const WCHAR PATHS[] = L"C:\\Zoë's maps\\町.glb\0";
    DROPFILES *drop = GlobalAlloc(GPTR, sizeof *drop + sizeof PATHS);
    *drop = (DROPFILES){.pFiles = sizeof *drop, .fWide = TRUE};
    memcpy(drop + 1, PATHS, sizeof PATHS);
    assert_true(PostMessageW(handle, WM_DROPFILES, (WPARAM)drop, 0));

    gait_devices devices = {0};
    gait_window_poll(window, 0.0, &devices);
    assert_string_equal(devices.dropped.text, "C:/Zoë's maps/町.glb");
    gait_devices_free(&devices);
    gait_window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_file_arrives_in_utf8_with_forward_slashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
