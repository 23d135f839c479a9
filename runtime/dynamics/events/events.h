/* Who touches whom. Touches are noted as things move; once a tick they are compared with those of
 * the tick before, and the differences are queued for the colliders that listen. */
#ifndef GAIT_DYNAMICS_EVENTS_EVENTS_H
#define GAIT_DYNAMICS_EVENTS_EVENTS_H

#include "dynamics/entities.h"

/* Sets which events are queued for a collider. */
void gait_events_listen(gait_dynamics *dynamics, gait_collider_id id, unsigned event_mask);

/* The collider gets a new enter for all that it is touching: for when its script is replaced. */
void gait_events_restart(gait_dynamics *dynamics, gait_collider_id id);

/* Compares and queues. Hits come first, then the exits of old touches, then the rest in the order
 * that they happened. False if there were too many, and some have been lost. */
bool gait_events_compare(gait_dynamics *dynamics);

/* Takes the oldest event whose `self` is alive. The world may change between calls. */
bool gait_events_take(gait_dynamics *dynamics, gait_event *event);

/* True if no touch or event names any collider. */
bool gait_events_idle(const gait_events *events);

#endif
