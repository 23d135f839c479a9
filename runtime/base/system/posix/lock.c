#include "base/system/posix/posix.h"

#include "base/memory/memory.h"
#include "base/system/lock.h"
#include <pthread.h>

struct gait_lock {
    pthread_mutex_t mutex;
    pthread_cond_t woken;
};

gait_lock *gait_lock_create(void)
{
    gait_lock *lock = gait_allocate(NULL, sizeof *lock);
    if (lock && pthread_mutex_init(&lock->mutex, NULL) == 0) {
        if (pthread_cond_init(&lock->woken, NULL) == 0) return lock;
        pthread_mutex_destroy(&lock->mutex);
    }
    gait_free(NULL, lock, sizeof *lock);
    return NULL;
}

void gait_lock_destroy(gait_lock *lock)
{
    if (!lock) return;
    pthread_cond_destroy(&lock->woken);
    pthread_mutex_destroy(&lock->mutex);
    gait_free(NULL, lock, sizeof *lock);
}

void gait_lock_take(gait_lock *lock)
{
    pthread_mutex_lock(&lock->mutex);
}

bool gait_lock_try(gait_lock *lock)
{
    return pthread_mutex_trylock(&lock->mutex) == 0;
}

void gait_lock_release(gait_lock *lock)
{
    pthread_mutex_unlock(&lock->mutex);
}

void gait_lock_wait(gait_lock *lock)
{
    pthread_cond_wait(&lock->woken, &lock->mutex);
}

void gait_lock_wake_all(gait_lock *lock)
{
    pthread_cond_broadcast(&lock->woken);
}
