#include "dynamics/bodies/sweep.h"

#include "collision/world/collider.h"
#include "dynamics/events/touch.h"

/* Shares of a body's inner radius. What it rests on must be out of reach of these spheres. */
static const double LOOK_AHEAD_SHARE = 0.8, CORE_SHARE = 0.5, CENTER_SHARE = 0.1;

/* Even a body at rest keeps the contacts that are this near, for when a push is passed on. */
static const double RESTING_REACH = 0.02;

typedef struct {
    const gait_dynamics *dynamics;
    const gait_collider *self;
    bool only_fixed;
} sweep_query;

static const gait_collider *collider_of(const gait_dynamics *dynamics, const gait_body *body)
{
    return &dynamics->world->colliders.items[body->id.slot];
}

static bool is_in_the_way(void *user, gait_collider_id id)
{
    const sweep_query *query = user;
    if (query->only_fixed) {
        const gait_platform *platform = gait_platform_of(query->dynamics, id);
        if (platform ? platform->moving
                     : gait_entity_of(query->dynamics, id)->motion != GAIT_FIXED) {
            return false;
        }
    }
    return gait_dynamics_meet(query->dynamics, query->self,
                              gait_world_find(query->dynamics->world, id));
}

/* What a sphere about the body's centre hits. On a miss the distance is `length`. */
static gait_hit cast_sphere(sweep_query query, double radius, gait_vec3 direction, double length)
{
    const gait_world *world = query.dynamics->world;
    gait_filter filter = {.accept = is_in_the_way, .user = &query};
    gait_hit hit = {.distance = length};
    if (radius > 0.0) {
        gait_sphere sphere = {query.self->position, radius};
        gait_world_sphere_cast(world, sphere, direction, length, &filter, &hit);
    } else {
        gait_world_raycast(world, query.self->position, direction, length, &filter, &hit);
    }
    return hit;
}

void gait_body_place(gait_dynamics *dynamics, const gait_body *body, gait_pose pose)
{
    const gait_collider *collider = collider_of(dynamics, body);
    if (gait_triggers_have_listeners(dynamics)) {
        gait_capsule shape = {collider->position, collider->position, body->inner_radius};
        if (collider->kind != GAIT_SHAPE_BOX) shape = gait_collider_capsule(collider);
        gait_note_crossing(dynamics, collider->id, shape,
                           v3_sub(pose.position, collider->position));
    }
    gait_dynamics_set_pose(dynamics, collider->id, pose);
}

/* How far along `direction` the collider that was hit comes to meet the body. */
static double oncoming(const gait_dynamics *dynamics, const gait_hit *hit, gait_vec3 direction,
                       double dt)
{
    const gait_collider *other = gait_world_find(dynamics->world, hit->collider);
    if (!other) return 0.0;
    gait_vec3 velocity = gait_velocity_at(gait_dynamics_velocity(dynamics, other->id),
                                          v3_sub(hit->point, other->position));
    double steepness = gait_max(-v3_dot(direction, hit->normal), 0.25);
    double distance = v3_dot(velocity, hit->normal) * dt / steepness;
    return gait_max(distance, 0.0);
}

static gait_outlook advance_to_obstacle(gait_dynamics *dynamics, const gait_body *body, double dt,
                                        double others_reach)
{
    double length = v3_length(body->velocity.linear) * dt, time = dt;
    double inner = body->inner_radius, outer = body->outer_radius;
    gait_vec3 direction = v3_normalized(body->velocity.linear);
    sweep_query query = {dynamics, collider_of(dynamics, body), false};
    gait_hit hit =
        cast_sphere(query, LOOK_AHEAD_SHARE * inner, direction, length + 4.0 * others_reach);
    double met = gait_min(oncoming(dynamics, &hit, direction, dt), 4.0 * others_reach);
    double clear = hit.distance - met;

    /* Looking further than it needs to, a bullet would glance off what it misses. */
    if (clear >= length)
        return (gait_outlook){2.0 * (outer - LOOK_AHEAD_SHARE * inner), time, true};
    if (clear > outer) {
        gait_pose pose = gait_dynamics_pose(dynamics, body->id);
        pose.position = gait_within_reach(v3_along(pose.position, direction, clear - outer));
        gait_body_place(dynamics, body, pose);
        time *= 1.0 - (clear - outer) / length;
    }
    return (gait_outlook){2.0 * outer + met, time, true};
}

gait_outlook gait_body_look_ahead(gait_dynamics *dynamics, const gait_body *body, double dt,
                                  double others_reach)
{
    double inner = body->inner_radius, outer = body->outer_radius;
    double length = v3_length(body->velocity.linear) * dt;
    double swing = v3_length(body->velocity.angular) * dt * (outer - inner);
    gait_outlook outlook = {2.0 * outer, dt, length > inner};
    if (outlook.fast) outlook = advance_to_obstacle(dynamics, body, dt, others_reach);
    outlook.reach = gait_min(length + swing, outlook.reach) + gait_min(RESTING_REACH, 0.2 * inner);
    return outlook;
}

gait_vec3 gait_body_guard(const gait_dynamics *dynamics, const gait_body *body, gait_vec3 travel,
                          bool overlapping)
{
    double inner = body->inner_radius, length = v3_length(travel);
    if (length == 0.0 || (length < 0.25 * inner && !overlapping)) return travel;
    gait_vec3 direction = v3_scale(travel, 1.0 / length);
    sweep_query query = {dynamics, collider_of(dynamics, body), true};
    double clear = cast_sphere(query, CORE_SHARE * inner, direction, length).distance;
    if (clear == length) return travel;
    if (clear > 1e-6) return v3_scale(direction, clear);

    /* Its core is pressed against something already. Its centre at least stays on this side,
     * unless that is inside a solid and on its way out. */
    double spare = CENTER_SHARE * inner;
    clear = cast_sphere(query, 0.0, direction, length + spare).distance;
    return clear == 0.0 ? travel : v3_scale(direction, gait_max(clear - spare, 0.0));
}
