/* Where a script's text comes from. This layer reads no file itself. */
#ifndef GAIT_SCRIPT_VM_SOURCE_H
#define GAIT_SCRIPT_VM_SOURCE_H

#include "base/error.h"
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
 * borrowed until the next call. With no `find`, nothing can be loaded. */
typedef struct {
    bool (*find)(void *user, const char *script, const char *module, gait_source *source,
                 gait_error *error);
    void *user;
    /* For the path of one of Gait's own modules, the end of it that messages show; otherwise NULL.
     * An error in such a module is blamed on the user's line that called it. May be NULL. */
    const char *(*library_name)(const char *path);
} gait_source_provider;

#endif
