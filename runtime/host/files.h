/* A host's loader: scripts from the disk or its callback, each read once until a reload. */
#ifndef GAIT_HOST_FILES_H
#define GAIT_HOST_FILES_H

#include "script/files/locate.h"
#include "sim/params/script_map.h"
#include "sim/scripts/loader.h"
#include <gait/host.h>

/* It points into itself, so it stays where it was opened. */
typedef struct {
    gait_source_tree tree;
    gait_path scripts_folder;
    gait_host_read_file read_file; /* NULL for the disk */
    void *user;
    gait_script_map read;   /* in the order first read */
    gait_script_map sounds; /* the paths of those that have been asked for */
    gait_script_map misses; /* an entry with no path for each module that was not found */
} gait_host_sources;

/* `files` is all zero. */
bool gait_host_sources_open(gait_host_sources *files, const gait_host_desc *desc,
                            gait_error *error);
void gait_host_sources_free(gait_host_sources *files);

gait_loader gait_host_sources_loader(gait_host_sources *files);

/* Into a new `contents`, which the caller frees. */
bool gait_host_sources_read(const gait_host_sources *files, const char *path, size_t limit,
                            gait_text *contents, gait_error *error);

/* The file of the "style", "camera" or "level" that `script` means by `name`. A NULL `script` is
 * the host's program. */
bool gait_host_sources_find(const gait_host_sources *files, const char *script, const char *kind,
                            const char *name, gait_path *path, gait_error *error);

/* A built-in sound's name, or the path of a file that the script may reach. Otherwise NULL. */
const char *gait_host_sources_sound(gait_host_sources *files, const char *script, const char *name);

typedef struct {
    size_t read, misses;
} gait_sources_mark;

/* The second forgets what has been read or missed since the first. */
gait_sources_mark gait_host_sources_mark(const gait_host_sources *files);
void gait_host_sources_take_back(gait_host_sources *files, gait_sources_mark mark);

/* Fills `error` to say that a host reads no models, and returns false. */
bool gait_host_refuse_model(const char *name, gait_error *error);

#endif
