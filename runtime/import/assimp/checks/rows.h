/* Walks a text that is in memory, a line at a time, and leaves it unchanged. */
#ifndef GAIT_IMPORT_ASSIMP_CHECKS_ROWS_H
#define GAIT_IMPORT_ASSIMP_CHECKS_ROWS_H

#include "base/text/text.h"
#include "import/common/importer.h"

typedef struct {
    const char *at, *end;
    gait_file_place place; /* of the line last returned */
    char text[4096];       /* as much of a line as assimp reads */
} gait_rows;

gait_rows gait_rows_of(const gait_importer *importer, const gait_text *file);

/* A copy of the next line that is not blank or a # comment, without its indent. NULL at the end. */
char *gait_rows_next(gait_rows *rows);

#endif
