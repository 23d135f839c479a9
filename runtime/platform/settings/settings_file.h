/* Reading and writing the settings: lines of `name = value`, with the bindings under [keys]. */
#ifndef GAIT_PLATFORM_SETTINGS_SETTINGS_FILE_H
#define GAIT_PLATFORM_SETTINGS_SETTINGS_FILE_H

#include "platform/settings/settings.h"

enum { GAIT_SETTINGS_VERSION = 1, GAIT_SETTINGS_SIZE_LIMIT = 1 << 20 };

/* Starts from the defaults and takes every good line. False if any line is bad, naming the first.
 * Nothing is taken from a file of a newer version. */
bool gait_settings_parse(gait_settings *settings, const char *path, const char *bytes, size_t size,
                         gait_error *error);

void gait_settings_format(const gait_settings *settings, gait_text *text);

/* A missing file is the defaults. On failure, `settings` holds what could be read. */
bool gait_settings_load(gait_settings *settings, const char *path, gait_error *error);

/* Writes only what differs from `before` into the file as it is now, so that comments, an edit by
 * hand and another window's change are kept. A file that does not read cleanly is left alone. */
bool gait_settings_save(const gait_settings *settings, const gait_settings *before,
                        const char *path, gait_error *error);

#endif
