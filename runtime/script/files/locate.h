/* Which file a script means by a name, and which files it may reach. */
#ifndef GAIT_SCRIPT_FILES_LOCATE_H
#define GAIT_SCRIPT_FILES_LOCATE_H

#include "base/text/path.h"

/* The file that `require(module)` means in `script`: the first that exists beside it, at the top of
 * its mod, or among the bundled scripts. A NULL `module` gives `script`. Links are not resolved. */
bool gait_source_locate(const char *script, const char *module, gait_path *path, gait_error *error);

/* The same for a model, sound or other file that `script` names, which may also be in the bundled
 * data. Refuses anything outside those folders, whether by "..", an absolute path or a link. */
bool gait_source_locate_file(const char *script, const char *name, gait_path *path,
                             gait_error *error);

/* True if a script means a file by `name`, and not a style, camera or level that is so called. */
bool gait_source_names_file(const char *name);

/* The script called `name` in `folder` ("styles", say) of `script`'s own mod, if there is one. */
bool gait_source_locate_in_mod(const char *script, const char *folder, const char *name,
                               gait_path *path);

/* The folder that a script may reach: its own, or the one above if its own is called styles,
 * cameras or levels. */
gait_path gait_source_root(const char *script);

/* A gait_source_provider's `library_name`, for the paths that gait_source_locate gives. */
const char *gait_source_library_name(const char *path);

#endif
