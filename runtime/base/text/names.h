/* Numbers names in the order they first appear. */
#ifndef GAIT_BASE_TEXT_NAMES_H
#define GAIT_BASE_TEXT_NAMES_H

#include "base/memory/pool.h"

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(const char *) list; /* copies, by number */
    uint32_t *slots;               /* a number plus one, or 0 */
    size_t slot_count;
    gait_pool pool;
} gait_names;

/* The name's number, or -1. */
int32_t gait_names_find(const gait_names *names, const char *name);

/* The name's number, which is the old count if it is new. -1 if there is no memory. */
int32_t gait_names_add(gait_names *names, const char *name);

void gait_names_free(gait_names *names);

#endif
