/* Turning two ticks' touches into enter, stay and exit. */
#include "dynamics/events/events.h"

#include "collision/world/collider.h"
#include "dynamics/events/touch.h"
#include "dynamics/sort.h"
#include <stdlib.h>

/* A collision lasts until the two are this far apart, or resting ones would flicker in and out. */
static const double PARTING_DISTANCE = 0.02;

enum { ENTER, STAY, EXIT };

void gait_events_listen(gait_dynamics *dynamics, gait_collider_id id, unsigned event_mask)
{
    gait_events *events = &dynamics->events;
    gait_entity *entity = gait_entity_of(dynamics, id);
    /* Sleeping bodies report no contacts. */
    if (event_mask & ~entity->event_mask & GAIT_COLLISION_EVENTS)
        gait_dynamics_wake_near(dynamics, id);
    events->trigger_listeners -= (entity->event_mask & GAIT_TRIGGER_EVENTS) != 0;
    events->collision_listeners -= (entity->event_mask & GAIT_COLLISION_EVENTS) != 0;
    entity->event_mask = event_mask;
    events->trigger_listeners += (event_mask & GAIT_TRIGGER_EVENTS) != 0;
    events->collision_listeners += (event_mask & GAIT_COLLISION_EVENTS) != 0;
}

void gait_events_restart(gait_dynamics *dynamics, gait_collider_id id)
{
    for (size_t i = 0; i < dynamics->events.touches.count; i++) {
        gait_touching_pair *touch = &dynamics->events.touches.items[i];
        for (int side = 0; side < 2; side++) {
            if (gait_collider_equal(touch->ids[side], id)) touch->entered[side] = false;
        }
    }
}

static int by_pair(const void *first, const void *second)
{
    const gait_touching_pair *a = first, *b = second;
    for (int side = 0; side < 2; side++) {
        if (a->orders[side] != b->orders[side]) return a->orders[side] < b->orders[side] ? -1 : 1;
    }
    return a->trigger - b->trigger;
}

static int by_time(const void *first, const void *second)
{
    const gait_touching_pair *a = first, *b = second;
    if (a->when != b->when) return a->when < b->when ? -1 : 1;
    return by_pair(a, b);
}

static void sort(gait_touching_pair *touches, size_t count,
                 int (*order)(const void *, const void *))
{
    size_t in_order = 1;
    while (in_order < count && order(&touches[in_order - 1], &touches[in_order]) <= 0) in_order++;
    if (in_order < count) gait_sort(touches, count, sizeof *touches, order);
}

/* Leaves one note for each pair, sorted by pair. */
static void merge_notes(gait_events *events)
{
    gait_touching_pair *notes = events->noted.items;
    sort(notes, events->noted.count, by_pair);
    size_t kept = 0;
    for (size_t i = 0; i < events->noted.count; i++) {
        if (kept > 0 && by_pair(&notes[kept - 1], &notes[i]) == 0) {
            notes[kept - 1].when = gait_min(notes[kept - 1].when, notes[i].when);
            notes[kept - 1].passed &= notes[i].passed;
        } else {
            notes[kept++] = notes[i];
        }
    }
    events->noted.count = kept;
}

static bool side_listens(const gait_dynamics *dynamics, const gait_touching_pair *touch, int side)
{
    unsigned group = touch->trigger ? GAIT_TRIGGER_EVENTS : GAIT_COLLISION_EVENTS;
    return gait_world_find(dynamics->world, touch->ids[side]) &&
           (gait_entity_of(dynamics, touch->ids[side])->event_mask & group);
}

static bool both_live(const gait_dynamics *dynamics, const gait_touching_pair *touch)
{
    return gait_world_find(dynamics->world, touch->ids[0]) &&
           gait_world_find(dynamics->world, touch->ids[1]);
}

/* A character gets its event first, while what it touched is sure to be as it found it. */
static void report(gait_dynamics *dynamics, gait_touching_pair *touch, bool touching)
{
    const gait_collider *second = gait_world_find(dynamics->world, touch->ids[1]);
    int first_side = second && second->character;
    for (int turn = 0; turn < 2; turn++) {
        int side = first_side ^ turn;
        bool listens = side_listens(dynamics, touch, side), entered = touch->entered[side];
        touch->entered[side] = listens && touching;
        if (!listens || (!touching && !entered)) continue;
        int phase = !touching ? EXIT : entered ? STAY : ENTER;
        int kind = (touch->trigger ? GAIT_TRIGGER_ENTER : GAIT_COLLISION_ENTER) + phase;
        gait_queue_event(dynamics, &(gait_event){(gait_event_kind)kind, touch->ids[side],
                                                 .other = touch->ids[!side]});
    }
}

static bool still_rests(const gait_dynamics *dynamics, const gait_touching_pair *touch)
{
    if (touch->trigger || !both_live(dynamics, touch)) return false;
    if (!side_listens(dynamics, touch, 0) && !side_listens(dynamics, touch, 1)) return false;
    const gait_collider *a = gait_world_find(dynamics->world, touch->ids[0]);
    const gait_collider *b = gait_world_find(dynamics->world, touch->ids[1]);
    bool meet = (gait_entity_of(dynamics, a->id)->motion >= GAIT_BODY &&
                 gait_dynamics_meet(dynamics, a, b)) ||
                (gait_entity_of(dynamics, b->id)->motion >= GAIT_BODY &&
                 gait_dynamics_meet(dynamics, b, a));
    return meet && gait_colliders_touch(dynamics->world, a, b, PARTING_DISTANCE);
}

/* Hands an old touch on to the notes, or ends it. The first `count` notes are sorted by pair. */
static void carry_over(gait_dynamics *dynamics, gait_touching_pair old, size_t count)
{
    gait_events *events = &dynamics->events;
    gait_touching_pair *note =
        count ? bsearch(&old, events->noted.items, count, sizeof old, by_pair) : NULL;
    if (note && !note->passed && both_live(dynamics, note)) {
        note->entered[0] = old.entered[0];
        note->entered[1] = old.entered[1];
    } else if (!note && still_rests(dynamics, &old)) {
        old.when = -1.0;
        events->noted.items[events->noted.count++] = old;
    } else {
        report(dynamics, &old, false);
        if (note) note->ids[0] = note->ids[1] = (gait_collider_id){0};
    }
}

/* True if the touch goes on, and neither side listens for a stay. */
static bool is_quiet(const gait_dynamics *dynamics, const gait_touching_pair *touch)
{
    const unsigned stays = GAIT_EVENT_BIT(GAIT_COLLISION_STAY) | GAIT_EVENT_BIT(GAIT_TRIGGER_STAY);
    if (touch->passed || !both_live(dynamics, touch)) return false;
    for (int side = 0; side < 2; side++) {
        if (touch->entered[side] != side_listens(dynamics, touch, side) ||
            (gait_entity_of(dynamics, touch->ids[side])->event_mask & stays)) {
            return false;
        }
    }
    return true;
}

/* In a crowd most touches are quiet, and those need not be put in order of time and back. */
static void keep_quiet_touches(gait_dynamics *dynamics)
{
    gait_events *events = &dynamics->events;
    size_t left = events->touches.count = 0;
    for (size_t i = 0; i < events->noted.count; i++) {
        gait_touching_pair touch = events->noted.items[i];
        if (is_quiet(dynamics, &touch)) {
            events->touches.items[events->touches.count++] = touch;
        } else {
            events->noted.items[left++] = touch;
        }
    }
    events->noted.count = left;
}

bool gait_events_compare(gait_dynamics *dynamics)
{
    gait_events *events = &dynamics->events;
    gait_note_occupants(dynamics);
    merge_notes(events);
    size_t count = events->noted.count, most = count + events->touches.count;
    if (!gait_array_reserve(&dynamics->world->allocator, &events->noted, most) ||
        !gait_array_reserve(&dynamics->world->allocator, &events->touches, most)) {
        return false;
    }

    for (size_t i = 0; i < events->touches.count; i++) {
        carry_over(dynamics, events->touches.items[i], count);
    }
    keep_quiet_touches(dynamics);
    sort(events->noted.items, events->noted.count, by_time);
    for (size_t i = 0; i < events->noted.count; i++) {
        gait_touching_pair touch = events->noted.items[i];
        report(dynamics, &touch, true);
        if (touch.passed || !both_live(dynamics, &touch)) {
            report(dynamics, &touch, false);
        } else {
            events->touches.items[events->touches.count++] = touch;
        }
    }
    sort(events->touches.items, events->touches.count, by_pair);

    bool complete = !events->overflowed;
    events->noted.count = 0;
    events->clock = 0.0;
    events->overflowed = false;
    return complete;
}

bool gait_events_take(gait_dynamics *dynamics, gait_event *event)
{
    /* An enter or an exit is owed even if an earlier callback has destroyed the other collider. */
    const unsigned needs_other = GAIT_EVENT_BIT(GAIT_COLLISION_STAY) |
                                 GAIT_EVENT_BIT(GAIT_TRIGGER_STAY) | GAIT_EVENT_BIT(GAIT_HIT);
    gait_events *events = &dynamics->events;
    while (events->taken < events->queue.count) {
        *event = events->queue.items[events->taken++];
        if (!gait_world_find(dynamics->world, event->self)) continue;
        if (!(GAIT_EVENT_BIT(event->kind) & needs_other)) return true;
        if (gait_world_find(dynamics->world, event->other)) return true;
    }
    events->taken = events->queue.count = 0;
    return false;
}

bool gait_events_idle(const gait_events *events)
{
    return events->touches.count == 0 && events->noted.count == 0 && events->queue.count == 0;
}
