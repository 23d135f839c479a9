/* Device events that no frame has taken yet, oldest first. */
#ifndef GAIT_APP_INPUT_EVENT_QUEUE_H
#define GAIT_APP_INPUT_EVENT_QUEUE_H

#include "platform/input/devices.h"
#include <string.h>

/* All zero is empty. */
typedef GAIT_ARRAY(gait_device_event) gait_event_queue;

static inline void gait_event_queue_add(gait_event_queue *queue, gait_device_event event)
{
    (void)gait_array_push(NULL, queue, event); /* with no memory, it is dropped */
}

/* The queue must not be empty. */
static inline gait_device_event gait_event_queue_take(gait_event_queue *queue)
{
    gait_device_event oldest = queue->items[0];
    memmove(queue->items, queue->items + 1, --queue->count * sizeof oldest);
    return oldest;
}

static inline void gait_event_queue_free(gait_event_queue *queue)
{
    gait_array_free(NULL, queue);
}

#endif
