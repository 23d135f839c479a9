/* One function run in a process of its own, for work that may crash or never end. */
#ifndef GAIT_BASE_SYSTEM_CHILD_H
#define GAIT_BASE_SYSTEM_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct gait_child gait_child;

/* It has a copy of the request, aligned as malloc does, and the parent's working folder. On some
 * systems it has nothing else of the parent's, so the request holds no pointers. */
typedef void gait_child_job(gait_child *child, const void *request, size_t size);

/* A program that starts children calls this first in main. Where a child is the program run again,
 * this is where it does its job and ends. */
void gait_child_serve(void);

/* The child prints nothing, and is ended once it has used `seconds` of processor time. On Linux and
 * Windows it can take only `bytes` more memory. NULL if no process can be had. */
gait_child *gait_child_start(gait_child_job *job, const void *request, size_t size, double seconds,
                             uint64_t bytes);

/* In the browser, true while a child is at work on a request that got NULL. The load that made the
 * request has not failed, and is to be tried again when this turns false. Elsewhere never true. */
bool gait_child_is_postponed(void);

/* In the child: sends bytes to the parent. */
bool gait_child_write(gait_child *child, const void *bytes, size_t size);

/* True once there is something to read, or the child has ended. */
bool gait_child_wait(gait_child *child, double seconds);

/* False if the child ends before it has sent that much. */
bool gait_child_read(gait_child *child, void *bytes, size_t size);

/* Ends the child if it is still running, and frees it. True if it had run out of time. */
bool gait_child_end(gait_child *child);

#endif
