/* Where the program and the user's folders are on Windows. */
#include "base/system/system.h"

#include "base/memory/memory.h"
#include "base/system/windows/win32.h"

bool gait_program_path(gait_path *path)
{
    gait_wide_path wide;
    DWORD size = GetModuleFileNameW(NULL, wide.text, GAIT_COUNT(wide.text));
    return size > 0 && size < GAIT_COUNT(wide.text) && gait_win32_path_from_wide(wide.text, path);
}

/* Only a path with a drive or a server counts. */
static bool folder_below(const WCHAR *variable, gait_path *path)
{
    gait_wide_path wide;
    DWORD size = GetEnvironmentVariableW(variable, wide.text, GAIT_COUNT(wide.text));
    return size > 0 && size < GAIT_COUNT(wide.text) && gait_win32_path_from_wide(wide.text, path) &&
           gait_path_root_size(path->text) > 2 && gait_path_join(path, path->text, "gait");
}

bool gait_user_data_folder(gait_path *path)
{
    return folder_below(L"XDG_DATA_HOME", path) || folder_below(L"APPDATA", path);
}

bool gait_user_config_folder(gait_path *path)
{
    return folder_below(L"XDG_CONFIG_HOME", path) || folder_below(L"APPDATA", path);
}
