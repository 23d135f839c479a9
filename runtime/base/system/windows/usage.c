#include "base/system/usage.h"

#include "base/system/windows/win32.h"
#include <psapi.h>

gait_usage gait_process_usage(void)
{
    gait_usage usage = {0};
    FILETIME made, ended, kernel, user;
    PROCESS_MEMORY_COUNTERS memory;
    if (GetProcessTimes(GetCurrentProcess(), &made, &ended, &kernel, &user))
        usage.processor_seconds = gait_win32_seconds(kernel) + gait_win32_seconds(user);
    if (K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory))
        usage.peak_bytes = (double)memory.PeakWorkingSetSize;
    return usage;
}
