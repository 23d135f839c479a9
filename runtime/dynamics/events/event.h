/* Events and touches, as data. */
#ifndef GAIT_DYNAMICS_EVENTS_EVENT_H
#define GAIT_DYNAMICS_EVENTS_EVENT_H

#include "base/memory/array.h"
#include <gait/character.h>
#include <gait/query.h>

typedef enum {
    GAIT_COLLISION_ENTER,
    GAIT_COLLISION_STAY,
    GAIT_COLLISION_EXIT,
    GAIT_TRIGGER_ENTER,
    GAIT_TRIGGER_STAY,
    GAIT_TRIGGER_EXIT,
    GAIT_HIT, /* of a character's move */
    GAIT_EVENT_KIND_COUNT,
} gait_event_kind;

#define GAIT_EVENT_BIT(kind) (1u << (kind))
#define GAIT_COLLISION_EVENTS 007u
#define GAIT_TRIGGER_EVENTS 070u

typedef struct {
    gait_event_kind kind;
    gait_collider_id self;  /* whose event it is; alive when the event is taken */
    gait_collider_id other; /* may have been destroyed */
    gait_contact contact;   /* for GAIT_HIT */
} gait_event;

/* In a trigger's touch `ids[1]` is the trigger; in a collision it is the newer. */
typedef struct {
    gait_collider_id ids[2];
    uint64_t orders[2];
    double when; /* by `clock`, when it was first noted in the tick */
    bool trigger;
    bool passed;     /* a trigger was crossed, but the tick did not end inside it */
    bool entered[2]; /* that side has had its enter */
} gait_touching_pair;

/* A region round a character or a body in which there is no trigger, so that it need not search
 * for one. It holds only while `trigger_changes` equals that of the gait_events. */
typedef struct {
    gait_bounds bounds;
    uint64_t trigger_changes;
} gait_trigger_cache;

typedef struct {
    GAIT_ARRAY(gait_touching_pair) touches; /* as of the last comparison, sorted by orders */
    GAIT_ARRAY(gait_touching_pair) noted;   /* since then */
    GAIT_ARRAY(gait_event) queue;
    size_t taken;             /* from the queue */
    double clock;             /* counts the tick's moves and contacts */
    uint64_t trigger_changes; /* how often a trigger has been added, moved or changed */
    uint32_t trigger_count;
    uint32_t trigger_listeners, collision_listeners; /* how many colliders */
    bool overflowed;                                 /* a touch or an event found no room */
} gait_events;

enum { GAIT_MAX_TOUCHES = 100000 };

#endif
