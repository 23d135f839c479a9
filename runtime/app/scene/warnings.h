/* Trouble that does not stop play, kept until somebody shows it. */
#ifndef GAIT_APP_SCENE_WARNINGS_H
#define GAIT_APP_SCENE_WARNINGS_H

#include "base/error.h"
#include <string.h>

enum { GAIT_WARNING_QUEUE_SIZE = 8 };

/* Oldest first. All zero is empty. */
typedef struct {
    gait_error items[GAIT_WARNING_QUEUE_SIZE];
    size_t count;
} gait_warning_queue;

/* When the queue is full, the new warning is dropped. */
static inline void gait_warning_queue_add(gait_warning_queue *queue, const gait_error *warning)
{
    if (queue->count < GAIT_WARNING_QUEUE_SIZE) queue->items[queue->count++] = *warning;
}

static inline bool gait_warning_queue_take(gait_warning_queue *queue, gait_error *warning)
{
    if (queue->count == 0) return false;
    *warning = queue->items[0];
    memmove(queue->items, queue->items + 1, --queue->count * sizeof *warning);
    return true;
}

#endif
