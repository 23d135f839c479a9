#include "dynamics/events/touch.h"
#include "collision/queries/box_cast.h"
#include "collision/queries/filter.h"
#include "collision/queries/gather.h"
#include "collision/shapes/box.h"
#include "collision/world/collider.h"

/* How far a mover can go, in metres, before it must search for triggers again. */
static const double CACHE_MARGIN = 0.75;

static void note(gait_dynamics *dynamics, const gait_collider *a, const gait_collider *b,
                 gait_touching_pair touch)
{
    gait_events *events = &dynamics->events;
    touch.ids[0] = a->id;
    touch.ids[1] = b->id;
    touch.orders[0] = a->order;
    touch.orders[1] = b->order;
    /* A move notes its ground twice: as a contact, and as what it ends on. */
    if (events->noted.count > 0 && !touch.trigger) {
        const gait_touching_pair *last = &events->noted.items[events->noted.count - 1];
        if (!last->trigger && last->orders[0] == a->order && last->orders[1] == b->order) return;
    }
    if (events->noted.count >= GAIT_MAX_TOUCHES ||
        !gait_array_push(&dynamics->world->allocator, &events->noted, touch)) {
        events->overflowed = true;
    }
}

static unsigned joint_event_mask(const gait_dynamics *dynamics, gait_collider_id a,
                                 gait_collider_id b)
{
    return gait_entity_of(dynamics, a)->event_mask | gait_entity_of(dynamics, b)->event_mask;
}

void gait_note_collision(gait_dynamics *dynamics, gait_collider_id a, gait_collider_id b)
{
    const gait_collider *first = gait_world_find(dynamics->world, a);
    const gait_collider *second = gait_world_find(dynamics->world, b);
    if (!first || !second || !(joint_event_mask(dynamics, a, b) & GAIT_COLLISION_EVENTS)) return;
    gait_touching_pair touch = {.when = dynamics->events.clock++};
    if (first->order < second->order) {
        note(dynamics, first, second, touch);
    } else {
        note(dynamics, second, first, touch);
    }
}

static bool senses(const gait_dynamics *dynamics, const gait_collider *trigger,
                   const gait_collider *mover)
{
    if (trigger == mover) return false;
    if (!(joint_event_mask(dynamics, trigger->id, mover->id) & GAIT_TRIGGER_EVENTS)) return false;
    if (gait_collider_belongs(trigger, mover->id)) return false;
    const gait_kept_filter *kept = gait_entity_of(dynamics, trigger->id)->filter;
    return !kept || gait_filter_accepts(&kept->filter, mover);
}

typedef struct trigger_query {
    gait_dynamics *dynamics;
    const gait_collider *mover;
    gait_bounds bounds; /* of all that the mover touches */
    void (*try_trigger)(const struct trigger_query *query, const gait_collider *trigger);
    bool found_any;

    /* For a crossing. */
    gait_capsule capsule;
    const gait_box *box; /* in place of the capsule, or NULL */
    gait_vec3 travel;
} trigger_query;

static bool visit_collider(void *user, const gait_collider *collider)
{
    trigger_query *query = user;
    if (!collider->traits.trigger) return true;
    query->found_any = true;
    if (senses(query->dynamics, collider, query->mover) &&
        gait_bounds_touch(gait_collider_bounds(collider), query->bounds)) {
        query->try_trigger(query, collider);
    }
    return !query->dynamics->events.overflowed;
}

static bool is_clear(const gait_events *events, const gait_trigger_cache *cache, gait_bounds bounds)
{
    return cache->trigger_changes == events->trigger_changes &&
           gait_bounds_contain(cache->bounds, bounds);
}

/* Searches as far as `margin` beyond the query's bounds, and caches that region if it is clear. */
static void search_triggers(trigger_query *query, gait_trigger_cache *cache, double margin)
{
    static const gait_filter WITH_TRIGGERS = {.triggers = true};
    gait_dynamics *dynamics = query->dynamics;
    query->bounds = gait_bounds_grown(query->bounds, GAIT_PROBE_SLACK);
    gait_region region = {gait_bounds_grown(query->bounds, margin), .filter = &WITH_TRIGGERS};
    if (gait_gather_colliders(dynamics->world, &region, visit_collider, query) && !query->found_any)
        *cache = (gait_trigger_cache){region.bounds, dynamics->events.trigger_changes};
}

static void note_if_crossed(const trigger_query *way, const gait_collider *trigger)
{
    gait_dynamics *dynamics = way->dynamics;
    double length = v3_length(way->travel);
    gait_sweep sweep = {way->capsule, v3_normalized(way->travel)};
    gait_impact impact;
    if (way->box ? gait_collider_sweep_box(dynamics->world, trigger, *way->box, sweep.direction,
                                           length, &impact)
                 : gait_collider_sweep(dynamics->world, trigger, &sweep, length, &impact)) {
        double when = dynamics->events.clock + 0.5 * impact.distance / length;
        note(dynamics, way->mover, trigger,
             (gait_touching_pair){.when = when, .trigger = true, .passed = true});
    }
}

static void note_way(gait_dynamics *dynamics, gait_collider_id id, const gait_capsule *capsule,
                     const gait_box *box, gait_vec3 travel)
{
    if (!gait_triggers_have_listeners(dynamics) || v3_length(travel) < 1e-9) return;
    gait_bounds from =
        box ? gait_bounds_about(box->center, gait_box_spread(box->half_extents, box->rotation))
            : gait_capsule_bounds(*capsule);
    gait_bounds swept = {v3_add(from.min, v3_min(travel, GAIT_ZERO)),
                         v3_add(from.max, v3_max(travel, GAIT_ZERO))};
    gait_walker *walker = gait_walker_of(dynamics, id);
    gait_trigger_cache *cache =
        walker ? &walker->trigger_cache : &gait_body_of(dynamics, id)->trigger_cache;
    if (!is_clear(&dynamics->events, cache, swept)) {
        trigger_query way = {dynamics,
                             gait_world_find(dynamics->world, id),
                             swept,
                             note_if_crossed,
                             .capsule = *capsule,
                             box,
                             travel};
        search_triggers(&way, cache, CACHE_MARGIN);
    }
    dynamics->events.clock++;
}

void gait_note_crossing(gait_dynamics *dynamics, gait_collider_id id, gait_capsule capsule,
                        gait_vec3 travel)
{
    note_way(dynamics, id, &capsule, NULL, travel);
}

void gait_note_box_crossing(gait_dynamics *dynamics, gait_collider_id id, gait_box box,
                            gait_vec3 travel)
{
    note_way(dynamics, id, &(gait_capsule){0}, &box, travel);
}

static void note_if_inside(const trigger_query *query, const gait_collider *trigger)
{
    if (!gait_colliders_touch(query->dynamics->world, query->mover, trigger, 0.0)) return;
    note(query->dynamics, query->mover, trigger,
         (gait_touching_pair){.when = query->dynamics->events.clock, .trigger = true});
}

static inline void note_occupant(gait_dynamics *dynamics, const gait_collider *mover,
                                 gait_bounds bounds, gait_trigger_cache *cache, double margin)
{
    if (!is_clear(&dynamics->events, cache, bounds)) {
        trigger_query query = {dynamics, mover, bounds, .try_trigger = note_if_inside};
        search_triggers(&query, cache, margin);
    }
    dynamics->events.clock++;
}

void gait_note_occupants(gait_dynamics *dynamics)
{
    if (!gait_triggers_have_listeners(dynamics)) return;
    const gait_collider *colliders = dynamics->world->colliders.items;
    for (size_t i = 0; i < dynamics->walkers.count; i++) {
        gait_walker *walker = &dynamics->walkers.items[i];
        const gait_collider *mover = &colliders[walker->id.slot];
        note_occupant(dynamics, mover, gait_collider_bounds(mover), &walker->trigger_cache,
                      CACHE_MARGIN);
    }
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        const gait_collider *mover = &colliders[body->id.slot];
        note_occupant(dynamics, mover, gait_body_bounds(body, mover), &body->trigger_cache,
                      body->asleep ? 0.0 : CACHE_MARGIN);
    }
}

void gait_queue_event(gait_dynamics *dynamics, const gait_event *event)
{
    gait_events *events = &dynamics->events;
    if (!(gait_entity_of(dynamics, event->self)->event_mask & GAIT_EVENT_BIT(event->kind))) return;
    /* A move in on_hit would meet the ground again, and call on_hit for ever. */
    bool in_on_hit = events->taken > 0 && events->queue.items[events->taken - 1].kind == GAIT_HIT;
    if (in_on_hit && event->kind == GAIT_HIT) return;
    if (events->queue.count >= GAIT_MAX_TOUCHES ||
        !gait_array_push(&dynamics->world->allocator, &events->queue, *event)) {
        events->overflowed = true;
    }
}
