/* Changing one line of a settings file that reads cleanly. Comments, order and spelling stay. */
#ifndef GAIT_PLATFORM_SETTINGS_SETTINGS_EDIT_H
#define GAIT_PLATFORM_SETTINGS_SETTINGS_EDIT_H

#include "base/text/text.h"

/* Gives a setting, or with `is_key` an action, this value, on a new line if it has none. A NULL
 * `value` removes it. */
void gait_settings_edit(gait_text *file, bool is_key, const char *name, const gait_text *value);

#endif
