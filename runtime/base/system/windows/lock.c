#include "base/system/lock.h"

#include "base/memory/memory.h"
#include "base/system/windows/win32.h"

struct gait_lock {
    SRWLOCK mutex;
    CONDITION_VARIABLE woken;
};

gait_lock *gait_lock_create(void)
{
    gait_lock *lock = gait_allocate(NULL, sizeof *lock);
    if (!lock) return NULL;
    InitializeSRWLock(&lock->mutex);
    InitializeConditionVariable(&lock->woken);
    return lock;
}

void gait_lock_destroy(gait_lock *lock)
{
    gait_free(NULL, lock, sizeof *lock);
}

void gait_lock_take(gait_lock *lock)
{
    AcquireSRWLockExclusive(&lock->mutex);
}

bool gait_lock_try(gait_lock *lock)
{
    return TryAcquireSRWLockExclusive(&lock->mutex) != 0;
}

void gait_lock_release(gait_lock *lock)
{
    ReleaseSRWLockExclusive(&lock->mutex);
}

void gait_lock_wait(gait_lock *lock)
{
    SleepConditionVariableSRW(&lock->woken, &lock->mutex, INFINITE, 0);
}

void gait_lock_wake_all(gait_lock *lock)
{
    WakeAllConditionVariable(&lock->woken);
}
