/* What tells one save of a file from the next. */
#ifndef GAIT_BASE_SYSTEM_FILE_STAMP_H
#define GAIT_BASE_SYSTEM_FILE_STAMP_H

#include <stdint.h>

typedef enum {
    GAIT_FILE_MISSING,
    GAIT_FILE_REGULAR,
    GAIT_FILE_FOLDER,
    GAIT_FILE_OTHER
} gait_file_kind;

/* Changes with any editor's kind of save. Links are followed. */
typedef struct {
    gait_file_kind kind;
    uint64_t size, identity;
    int64_t modified_ns, changed_ns;
} gait_file_stamp;

#endif
