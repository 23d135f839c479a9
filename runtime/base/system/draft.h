/* The temporary file that gait_file_replace writes first. It is named .gait-PROCESS-NUMBER.tmp. */
#ifndef GAIT_BASE_SYSTEM_DRAFT_H
#define GAIT_BASE_SYSTEM_DRAFT_H

#include <stdio.h>
#include <stdlib.h>

/* One this old is no longer being written, even if another process has since been given that
 * number. */
enum { GAIT_DRAFT_SECONDS = 600 };

/* The process that wrote the draft of this name, or -1 if it is no draft's name. */
static inline long gait_draft_process(const char *name)
{
    char process[10], number[4];
    int length = 0;
    sscanf(name, ".gait-%9[0123456789]-%3[0123456789].tmp%n", process, number, &length);
    return length > 0 && !name[length] ? strtol(process, NULL, 10) : -1;
}

#endif
