/* Reads a text file a line at a time, so that a big one is never in memory whole. Gives UTF-8,
 * and takes any system's line ends. */
#ifndef GAIT_IMPORT_COMMON_LINES_H
#define GAIT_IMPORT_COMMON_LINES_H

#include "base/text/encoding.h"
#include "import/common/importer.h"
#include <stdio.h>

typedef struct {
    gait_file_place place; /* of the line last returned */
    bool joins;            /* a backslash at a line's end continues it */
    double progress_share; /* how much of the whole load this file is; 0 to report nothing */
    bool failed;
    bool ended_mid_line;
    uint64_t text_size; /* so far, once decoded */

    gait_importer *importer;
    FILE *file;
    gait_decoder decoder;
    gait_text buffer;
    size_t next; /* where in the buffer the next line starts */
    uint64_t file_size, bytes_read;
    uint32_t lines_read;
    bool at_end;
} gait_lines;

/* Close it even if this fails. What is read goes into the model's hash. */
bool gait_lines_open(gait_lines *lines, gait_importer *importer, const char *path);

/* The caller may write to the line, which lasts until the next call. NULL at the end, or with
 * `failed` set and the load's error filled. */
char *gait_lines_next(gait_lines *lines);

void gait_lines_close(gait_lines *lines);

#endif
