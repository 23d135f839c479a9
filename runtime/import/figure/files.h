/* Finding the files of a character: its model, and those that hold more clips for it. */
#ifndef GAIT_IMPORT_FIGURE_FILES_H
#define GAIT_IMPORT_FIGURE_FILES_H

#include "base/text/names.h"
#include "base/text/path.h"

enum { GAIT_FIGURE_MAX_FILES = 512 };

/* Where the links in a character's folders, and the names in its files, may lead. All zero is the
 * folder that each is in, and below. */
typedef struct {
    bool anywhere;   /* for one that the user named */
    const char *mod; /* or anywhere in this resolved folder; may be NULL */
} gait_figure_access;

/* All zero is empty. */
typedef struct {
    gait_names paths; /* the first `candidates` are those that may be the model, likeliest first */
    size_t candidates;
    gait_names
        folders; /* that were listed: a file that is added there changes the folder's stamp */
    gait_figure_access access;
} gait_figure_files;

/* `path` is a model, whose clips are called NAME@CLIP, or a folder with a model and any clips. They
 * may also be one folder further down. */
bool gait_figure_files_find(gait_figure_files *files, const char *path, gait_error *error);

/* Adds one more file of clips. */
bool gait_figure_files_add(gait_figure_files *files, const char *path, gait_error *error);

/* Each changes when a file is saved; or when one comes to or leaves a folder. */
uint64_t gait_figure_files_stamp(const gait_figure_files *files);
uint64_t gait_figure_folders_stamp(const gait_figure_files *files);

void gait_figure_files_free(gait_figure_files *files);

#endif
