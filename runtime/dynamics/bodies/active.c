#include "dynamics/bodies/active.h"

#include "base/math/exact_math.h"
#include "collision/world/collider.h"
#include "dynamics/platforms/platform.h"

/* A platform that goes further than this in a substep is as good as teleported. */
static const double FURTHEST_PLATFORM_REACH = 4.0;

static void accelerate(const gait_active_set *set, gait_body *body, const gait_collider *collider)
{
    double dt = set->dt;
    if (body->drag > 0.0) {
        double kept = gait_exp(-body->drag * dt);
        body->velocity.linear = v3_scale(body->velocity.linear, kept);
        body->velocity.angular = v3_scale(body->velocity.angular, kept);
    }
    body->velocity.linear = v3_along(body->velocity.linear, gait_body_pull(body, set->gravity), dt);
    gait_body_kick(body, collider, v3_scale(body->force, dt), v3_scale(body->torque, dt));
}

/* All of the way counts, because a contact may stop it anywhere along that. */
static gait_bounds sweep_of(const gait_active *active, double spare)
{
    const gait_body *body = active->body;
    gait_velocity velocity = active->state.velocity;
    double time = active->outlook.time;
    gait_vec3 way = v3_scale(velocity.linear, time);
    gait_bounds swept = {v3_add(active->bounds.min, v3_min(way, GAIT_ZERO)),
                         v3_add(active->bounds.max, v3_max(way, GAIT_ZERO))};
    double arm = active->collider->kind == GAIT_SHAPE_SPHERE ? 0.0 : body->outer_radius;
    return gait_bounds_grown(swept, v3_length(velocity.angular) * time * arm + spare);
}

bool gait_active_extend(gait_active *active)
{
    if (gait_bounds_contain(active->swept, sweep_of(active, GAIT_SLOP))) return false;
    active->swept = gait_bounds_joined(active->swept, sweep_of(active, 2.0 * GAIT_SLOP));
    return true;
}

static gait_active *add_active(gait_active_set *set, gait_body *body)
{
    gait_active *active = &set->actives[set->count++];
    set->places[body - set->dynamics->bodies.items] = set->count;
    if (body->asleep) gait_body_wake(body);

    active->body = body;
    active->collider = gait_world_find(set->world, body->id);
    active->start = body->velocity;
    active->touching = active->overlapping = active->restless = active->unsettled = false;
    active->island = active;
    active->approximate = false;
    active->deck = NULL;

    accelerate(set, body, active->collider);
    active->outlook = gait_body_look_ahead(set->dynamics, body, set->dt, set->furthest_reach);
    set->furthest_reach = gait_max(set->furthest_reach, active->outlook.reach);
    active->state = gait_body_for_solver(body, active->collider);
    active->bounds = gait_collider_bounds(active->collider);
    active->swept = active->outlook.fast ? gait_bounds_grown(active->bounds, active->outlook.reach)
                                         : sweep_of(active, 2.0 * GAIT_SLOP);
    return active;
}

gait_active *gait_activate(gait_active_set *set, gait_body *body)
{
    uint32_t place = set->places[body - set->dynamics->bodies.items];
    return place > 0 ? &set->actives[place - 1] : add_active(set, body);
}

static void measure_reach(gait_active_set *set)
{
    const gait_dynamics *dynamics = set->dynamics;
    for (size_t i = 0; i < dynamics->platforms.count; i++) {
        const gait_platform *platform = &dynamics->platforms.items[i];
        if (!platform->moving) continue;
        double reach = gait_platform_speed(dynamics, platform) * set->dt;
        set->furthest_reach =
            gait_max(set->furthest_reach, gait_min(reach, FURTHEST_PLATFORM_REACH));
    }
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        const gait_body *body = &dynamics->bodies.items[i];
        if (body->asleep) continue;
        double reach = gait_min(v3_length(body->velocity.linear) * set->dt, body->outer_radius);
        set->furthest_reach = gait_max(set->furthest_reach, reach);
    }
}

void gait_active_set_open(gait_active_set *set, gait_dynamics *dynamics, double dt)
{
    const gait_allocator *allocator = &dynamics->world->allocator;
    size_t room = dynamics->bodies.count, expected = 0;
    *set = (gait_active_set){dynamics,
                             dynamics->world,
                             dynamics->gravity,
                             dt,
                             .actives =
                                 gait_reallocate(allocator, NULL, 0, room * sizeof(gait_active)),
                             .places = gait_allocate(allocator, room * sizeof(uint32_t))};
    set->out_of_memory = !set->actives || !set->places;
    if (set->out_of_memory) return;

    measure_reach(set);
    for (size_t i = 0; i < room; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        if (body->asleep) continue;
        add_active(set, body);
        expected += 1 + body->contacts.count;
    }
    set->out_of_memory = !gait_array_reserve(allocator, &set->contacts, expected);
}

void gait_active_set_close(gait_active_set *set)
{
    const gait_allocator *allocator = &set->world->allocator;
    size_t room = set->dynamics->bodies.count;
    gait_array_free(allocator, &set->contacts);
    gait_free(allocator, set->places, room * sizeof(uint32_t));
    gait_free(allocator, set->actives, room * sizeof(gait_active));
}
