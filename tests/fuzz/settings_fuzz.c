/* Whatever the settings' reader keeps of a file must be written as one that reads cleanly. */
#include "fuzz/fuzz.h"
#include "platform/settings/settings_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static gait_settings read, again;
    gait_error error;
    gait_settings_parse(&read, "input.ini", (const char *)bytes, size, &error);

    gait_text text = {0};
    gait_settings_format(&read, &text);
    if (!gait_settings_parse(&again, "output.ini", text.bytes, text.size, &error)) abort();
    if (again.bindings.count != read.bindings.count) abort();
    gait_text_free(&text);
    return 0;
}
