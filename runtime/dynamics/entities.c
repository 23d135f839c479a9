#include "dynamics/entities.h"

#include "collision/queries/filter.h"
#include "collision/queries/gather.h"
#include "collision/world/collider.h"

/* Bodies rest a little apart from what holds them up. */
static const double WAKE_MARGIN = 0.05;

/* Up to this many bodies or characters, looking at each is quicker than a search. */
enum { FEW = 16 };

gait_pose gait_dynamics_pose(const gait_dynamics *dynamics, gait_collider_id id)
{
    const gait_collider *collider = gait_world_find(dynamics->world, id);
    return (gait_pose){collider->position, collider->rotation};
}

void gait_dynamics_set_pose(gait_dynamics *dynamics, gait_collider_id id, gait_pose pose)
{
    dynamics->events.trigger_changes += gait_world_find(dynamics->world, id)->traits.trigger;
    gait_world_set_pose(dynamics->world, id, pose.position, pose.rotation, NULL);
}

gait_velocity gait_dynamics_velocity(const gait_dynamics *dynamics, gait_collider_id id)
{
    const gait_body *body = gait_body_of(dynamics, id);
    if (body) return body->velocity;
    const gait_platform *platform = gait_platform_of(dynamics, id);
    return platform ? platform->velocity : (gait_velocity){GAIT_ZERO, GAIT_ZERO};
}

static bool filter_accepts(const gait_dynamics *dynamics, const gait_collider *owner,
                           const gait_collider *other)
{
    const gait_kept_filter *kept = gait_entity_of(dynamics, owner->id)->filter;
    return !kept || gait_filter_accepts(&kept->filter, other);
}

bool gait_dynamics_meet(const gait_dynamics *dynamics, const gait_collider *mover,
                        const gait_collider *other)
{
    if (!gait_is_solid(mover)) return false;
    if (!gait_filter_accepts(NULL, other) || gait_collider_belongs(other, mover->id)) return false;
    bool both_walk = mover->character && other->character;
    return filter_accepts(dynamics, mover, other) &&
           (both_walk || filter_accepts(dynamics, other, mover));
}

bool gait_walker_may_be_within(const gait_dynamics *dynamics, const gait_bounds *bounds)
{
    if (dynamics->walkers.count > FEW) return true;
    for (size_t i = 0; i < dynamics->walkers.count; i++) {
        const gait_character_state *state = dynamics->walkers.items[i].state;
        double reach = state->height + 2.0 * state->radius;
        if (gait_bounds_touch(*bounds, gait_bounds_about(state->position, v3(reach, reach, reach))))
            return true;
    }
    return false;
}

static bool body_may_be_within(const gait_dynamics *dynamics, const gait_bounds *bounds)
{
    if (dynamics->bodies.count > FEW) return true;
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        const gait_body *body = &dynamics->bodies.items[i];
        const gait_collider *collider = &dynamics->world->colliders.items[body->id.slot];
        if (gait_bounds_touch(*bounds, gait_body_bounds(body, collider))) return true;
    }
    return false;
}

typedef struct {
    gait_dynamics *dynamics;
    gait_bounds bounds;
} wake_query;

static bool wake_if_within(void *user, const gait_collider *collider)
{
    const wake_query *zone = user;
    gait_body *body = gait_body_of(zone->dynamics, collider->id);
    if (body && gait_bounds_touch(gait_collider_bounds(collider), zone->bounds)) {
        gait_body_wake(body);
    }
    return true;
}

void gait_dynamics_wake_within(gait_dynamics *dynamics, gait_bounds bounds)
{
    wake_query zone = {dynamics, gait_bounds_grown(bounds, WAKE_MARGIN)};
    if (!body_may_be_within(dynamics, &zone.bounds)) return;
    gait_gather_colliders(dynamics->world, &(gait_region){.bounds = zone.bounds}, wake_if_within,
                          &zone);
}

void gait_dynamics_wake_near(gait_dynamics *dynamics, gait_collider_id id)
{
    gait_body *body = gait_body_of(dynamics, id);
    if (body) gait_body_wake(body);
    const gait_collider *collider = gait_world_find(dynamics->world, id);
    if (gait_is_solid(collider))
        gait_dynamics_wake_within(dynamics, gait_collider_bounds(collider));
}
