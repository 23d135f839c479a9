/* For threads that share work. */
#ifndef GAIT_BASE_SYSTEM_LOCK_H
#define GAIT_BASE_SYSTEM_LOCK_H

#include <stdbool.h>

/* How many threads this process can run at once; 0 where it can start none. */
int gait_processor_count(void);

/* A mutex with a condition variable. */
typedef struct gait_lock gait_lock;

gait_lock *gait_lock_create(void);       /* NULL if there is no memory */
void gait_lock_destroy(gait_lock *lock); /* accepts NULL */

void gait_lock_take(gait_lock *lock);
bool gait_lock_try(gait_lock *lock); /* takes it unless another thread has it */
void gait_lock_release(gait_lock *lock);

/* Releases it until another thread wakes all, and takes it again. It may also return unwoken. */
void gait_lock_wait(gait_lock *lock);
void gait_lock_wake_all(gait_lock *lock);

#endif
