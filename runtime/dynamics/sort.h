/* Sorting in place. The C library's qsort may call malloc, which a step must not. */
#ifndef GAIT_DYNAMICS_SORT_H
#define GAIT_DYNAMICS_SORT_H

#include <stddef.h>

/* As qsort. Items that compare equal end in no promised order, but the same one everywhere. */
void gait_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

#endif
