#include "dynamics/platforms/shove.h"

#include "collision/queries/box_cast.h"
#include "collision/queries/gather.h"
#include "collision/world/collider.h"
#include "dynamics/platforms/platform.h"
#include "dynamics/walker.h"

/* Bodies sink a little into what pushes them, so they are kept this far ahead, in metres. That gap
 * opens at no more than this speed. */
static const double CLEARANCE = 0.003, OPENING_SPEED = 0.2;

/* The squared sine of the least angle between a push and the ground's normal. Nearer than that, it
 * presses the character down and moves it nowhere. */
static const double LEAST_SLIDE = 0.03;

/* How many characters deep a push is followed, and the work of each look at one. */
enum { MAX_DEPTH = 32, LOOK_WORK = 500 };

typedef struct {
    gait_dynamics *dynamics;
    double dt;
    const gait_collider *pusher;
    const gait_platform *platform; /* or NULL, if the pusher is a character */
    gait_vec3 velocity;            /* of such a character */
    int depth;
    bool *any;
} push;

/* A thinner shape starts in the clear, and so finds a true normal. */
static bool sweep_thinner(const push *by, const gait_collider *self, double slack,
                          gait_vec3 direction, double limit, gait_impact *impact)
{
    const gait_world *world = by->dynamics->world;
    if (self->kind == GAIT_SHAPE_BOX) {
        gait_box box = gait_collider_box(self);
        box.half_extents = v3_sub(box.half_extents, v3(slack, slack, slack));
        return gait_collider_sweep_box(world, by->pusher, box, direction, limit, impact);
    }
    gait_sweep sweep = {gait_collider_capsule(self), direction};
    sweep.capsule.radius -= slack;
    return gait_collider_sweep(world, by->pusher, &sweep, limit, impact);
}

/* How fast the walker must give way, over and above what its ground does. */
static gait_vec3 find_shove(const push *by, const gait_walker *walker, const gait_collider *self)
{
    const gait_character_state *state = walker->state;
    gait_vec3 velocity = by->platform
                             ? gait_velocity_at(by->platform->velocity,
                                                v3_sub(state->position, by->pusher->position))
                             : by->velocity;
    velocity = v3_sub(velocity, gait_walker_ground_velocity(by->dynamics, walker));
    double travel = v3_length(velocity) * by->dt, slack = state->skin / 2.0;
    if (travel == 0.0) return GAIT_ZERO;

    gait_vec3 direction = v3_negate(v3_normalized(velocity));
    gait_impact impact;
    if (!sweep_thinner(by, self, slack, direction, travel + 8.0 * slack, &impact)) {
        return GAIT_ZERO;
    }
    double depth = (impact.distance - travel) * v3_dot(direction, impact.normal) + slack;
    double speed = depth / by->dt + gait_min(CLEARANCE / by->dt, OPENING_SPEED);
    if (speed <= 0.0) return GAIT_ZERO;

    gait_vec3 way = impact.normal;
    if (state->grounded && v3_dot(way, state->ground_normal) < 0.0) {
        way = v3_on_plane(way, state->ground_normal);
    }
    double gain = v3_length_squared(way);
    return gain < LEAST_SLIDE ? GAIT_ZERO : v3_scale(way, speed / gain);
}

static void push_all_within(push *by, gait_bounds bounds);

static bool push_one(void *user, const gait_collider *self)
{
    const push *by = user;
    gait_dynamics *dynamics = by->dynamics;
    gait_walker *walker = gait_walker_of(dynamics, self->id);
    if (walker->phasing || !v3_equal(walker->shove, GAIT_ZERO) ||
        gait_collider_equal(walker->state->ground, by->pusher->id) ||
        !gait_dynamics_meet(dynamics, self, by->pusher)) {
        return true;
    }
    walker->shove = find_shove(by, walker, self);
    if (!v3_equal(walker->shove, GAIT_ZERO) && walker->state->solid) {
        push onward = {
            dynamics,      by->dt, self, NULL, gait_walker_ground_velocity(dynamics, walker),
            by->depth + 1, by->any};
        gait_bounds bounds = gait_bounds_grown(
            gait_collider_bounds(self), v3_length(onward.velocity) * by->dt + walker->state->skin);
        gait_dynamics_wake_within(dynamics, bounds);
        if (onward.depth < MAX_DEPTH) push_all_within(&onward, bounds);
    }
    *by->any |= !v3_equal(walker->shove, GAIT_ZERO);
    return gait_dynamics_spend(dynamics, LOOK_WORK);
}

static void push_all_within(push *by, gait_bounds bounds)
{
    static const gait_filter SOLID = {0};
    gait_region region = {bounds, .filter = &SOLID};
    gait_gather_characters(by->dynamics->world, &region, push_one, by);
}

bool gait_shoves_foresee(gait_dynamics *dynamics, double dt)
{
    bool any = false;
    if (dynamics->bodies.count == 0 || dynamics->walkers.count == 0) return false;
    for (size_t i = 0; i < dynamics->platforms.count; i++) {
        const gait_platform *platform = &dynamics->platforms.items[i];
        if (!platform->moving || !gait_walker_may_be_within(dynamics, &platform->vicinity))
            continue;
        const gait_collider *deck = gait_world_find(dynamics->world, platform->id);
        if (!gait_is_solid(deck)) continue;
        push by = {dynamics, dt, deck, platform, .any = &any};
        double reach = gait_platform_speed(dynamics, platform) * dt + CLEARANCE;
        push_all_within(&by, gait_bounds_grown(gait_collider_bounds(deck), reach));
    }
    return any;
}

void gait_shoves_forget(gait_dynamics *dynamics)
{
    for (size_t i = 0; i < dynamics->walkers.count; i++) {
        dynamics->walkers.items[i].shove = GAIT_ZERO;
    }
}
