/* Where a script's text comes from, and which files a script may reach. */
#ifndef GAIT_SCRIPT_VM_SOURCE_H
#define GAIT_SCRIPT_VM_SOURCE_H

#include "base/text/path.h"
#include "base/text/text.h"

#define GAIT_SOURCE_LIMIT ((size_t)4 << 20)

typedef struct {
    const char *path;  /* what messages call it */
    const char *bytes; /* as saved: a byte order mark, CRLF or UTF-16 is dealt with later */
    size_t size;
} gait_source;

/* A state asks this for every file that it loads, so the provider knows which files a script used,
 * and can serve them from a recording. `script` is what gait_script_load was given. `module` is a
 * name given to `require` (perhaps in a later tick), or NULL for the script itself. The source is
 * borrowed until the next call. With no `find`, files are read from the disk. */
typedef struct {
    bool (*find)(void *user, const char *script, const char *module, gait_source *source,
                 gait_error *error);
    void *user;
} gait_source_provider;

/* The file that `require(module)` means in `script`: the first that exists beside it, at the top of
 * its mod, or among the bundled scripts. A NULL `module` gives `script`. Links are not resolved. */
bool gait_source_locate(const char *script, const char *module, gait_path *path, gait_error *error);

/* The same for a model, sound or other file that `script` names, which may also be in the bundled
 * data. Refuses anything outside those folders, whether by "..", an absolute path or a link. */
bool gait_source_locate_file(const char *script, const char *name, gait_path *path,
                             gait_error *error);

/* The folder that a script may reach: its own, or the one above if its own is called styles,
 * cameras or levels. */
gait_path gait_source_root(const char *script);

/* Adds a saved file to `text` as UTF-8 with no byte order mark, keeping its line numbers. */
void gait_source_decode(const char *bytes, size_t size, gait_text *text);

#endif
