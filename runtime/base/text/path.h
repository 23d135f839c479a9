/* Paths as text. Nothing here looks at the disk. */
#ifndef GAIT_BASE_TEXT_PATH_H
#define GAIT_BASE_TEXT_PATH_H

#include "base/error.h"
#include "base/text/path_syntax.h"

typedef struct {
    char text[4096];
} gait_path;

/* False if it does not fit. The arguments may point into `path`. */
bool gait_path_format(gait_path *path, const char *format, ...) GAIT_PRINTF(2, 3);

/* `name` inside `folder`; an absolute `name` stands alone. False if it does not fit, or if
 * gait_path_leaves_machine. */
bool gait_path_join(gait_path *path, const char *folder, const char *name);

/* What comes before the last slash, or "." if there is none. */
gait_path gait_path_folder(const char *path);

/* What comes after the last slash. */
const char *gait_path_name(const char *path);

/* The same, up to its last dot. */
gait_path gait_path_stem(const char *path);

bool gait_path_is_absolute(const char *path);

/* Whether they are spelt the same, as far as this system cares. */
bool gait_paths_are_alike(const char *a, const char *b);

/* True if `name` is on a network share that `folder` is not on. A name in someone else's file must
 * not make Windows log in to their server. */
bool gait_path_leaves_machine(const char *folder, const char *name);

/* True if `path` is `folder` or lies below it. Both must be resolved already. */
bool gait_path_is_inside(const char *path, const char *folder);

#endif
