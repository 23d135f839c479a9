/* How this system spells paths. */
#ifndef GAIT_BASE_TEXT_PATH_SYNTAX_H
#define GAIT_BASE_TEXT_PATH_SYNTAX_H

#include <stdbool.h>
#include <stddef.h>

/* The characters that part a path's names. */
extern const char GAIT_PATH_SEPARATORS[];

/* The length of what comes before the first name: "/" or, on Windows, also "C:/", "C:" and
 * "//server/share/". 0 for a relative path. */
size_t gait_path_root_size(const char *path);

/* True if merely looking at the path could call another machine, or a device. */
bool gait_path_is_remote(const char *path);

/* Compares at most `size` bytes. Windows ignores the case of letters, and the kind of slash. */
bool gait_path_starts_alike(const char *a, const char *b, size_t size);

/* Rewrites a path as the user typed or dropped it into our form, with forward slashes. */
void gait_path_from_native(char *path);

#endif
