/* What moves in a world: platforms, rigid bodies, and the characters that they carry and push.
 * All of its state comes from the world's allocator, so a copy of that memory is a snapshot.
 * Read the structures freely. Ids given to these calls must be live unless it says otherwise. */
#ifndef GAIT_DYNAMICS_DYNAMICS_H
#define GAIT_DYNAMICS_DYNAMICS_H

#include "collision/world/world.h"
#include "dynamics/events/events.h"
#include "dynamics/pose.h"
#include <gait/character.h>

/* A filter that outlives the call that gave it. */
typedef struct {
    gait_filter filter;        /* its `ignore` points into this */
    bool has_layers;           /* without this, every layer not in `except` counts */
    uint64_t layers, except;   /* as they were given */
    gait_collider_id ignore[]; /* filter.ignore_count of them */
} gait_kept_filter;

typedef enum { GAIT_FIXED, GAIT_PLATFORM, GAIT_BODY, GAIT_WALKER } gait_motion;

/* What is kept for every collider. */
typedef struct {
    gait_motion motion;
    uint32_t index; /* among the platforms, bodies or walkers */
    double friction, bounce;
    gait_kept_filter *filter; /* or NULL */
    unsigned event_mask;      /* a GAIT_EVENT_BIT bit for each kind of event to queue for it */
} gait_entity;

typedef struct {
    gait_collider_id id;
    gait_pose previous; /* before the last step */
    gait_pose reached;  /* after it, as it was asked for: the world's rotation is rounded anew */
    gait_pose target;   /* after the next */
    gait_velocity velocity;
    bool moving; /* in the last step, or the one under way */
} gait_platform;

typedef struct {
    gait_collider_id id;
    gait_pose previous;
    gait_velocity velocity;
    gait_vec3 force, torque; /* for the next step */
    gait_vec3 deck_velocity; /* of the platform that it lies on, directly or not */
    double mass;
    double drag;             /* the share of its speed lost each second */
    double rolling_friction; /* the slope, as a tangent, on which a round body just stays put */
    double gravity_scale;
    double inner_radius, outer_radius;
    double time_at_rest;
    gait_vec3 strayed, twisted; /* in that time: how far it has gone, and turned in radians */
    bool asleep;
} gait_body;

/* A character, as the moving world knows it. */
typedef struct {
    gait_collider_id id;
    gait_character *character;
    const gait_character_state *state;
    double turned; /* degrees about its `up` that the ground turned in the last step */
    bool phasing;  /* it last moved by translating, so nothing carries or pushes it */
    double fall_speed;

    /* Kept by whoever runs the ticks. */
    gait_vec3 velocity, previous_position;
    gait_quat previous_basis;
    double yaw, previous_yaw;
    gait_collider_id attached; /* the first of a list, or all zero */
} gait_walker;

typedef struct gait_dynamics {
    gait_world *world;
    GAIT_ARRAY(gait_entity) entities; /* by slot */
    GAIT_ARRAY(gait_platform) platforms;
    GAIT_ARRAY(gait_body) bodies;
    GAIT_ARRAY(gait_walker) walkers;
    gait_events events;
    double gravity; /* downward */
    uint64_t steps;
    uint64_t work; /* of the last step: roughly nanoseconds, but the same on every machine */
} gait_dynamics;

#define GAIT_MIN_MASS 1e-6
#define GAIT_MAX_MASS 1e9
#define GAIT_MIN_BODY_SIZE 0.001 /* a radius, or half of a side */
#define GAIT_MAX_BODY_SIZE 1000.0
#define GAIT_MAX_BODY_SPEED 2000.0
#define GAIT_MAX_BODY_SPIN 200.0 /* radians a second */
#define GAIT_MAX_GRAVITY 10000.0
#define GAIT_MIN_STEP 1e-6
#define GAIT_MAX_STEP 10.0
#define GAIT_MAX_WORK UINT64_C(1000000000)

/* Both leave the world itself alone. */
void gait_dynamics_init(gait_dynamics *dynamics, gait_world *world);
void gait_dynamics_free(gait_dynamics *dynamics);

/* Takes in a collider that was just added to the world. Only a body has a use for `mass`, and it
 * must be a box, sphere or capsule within the limits above. */
bool gait_dynamics_add(gait_dynamics *dynamics, gait_collider_id id, gait_motion motion,
                       double mass, gait_error *error);

/* Removes the collider from the world too. */
void gait_dynamics_remove(gait_dynamics *dynamics, gait_collider_id id);

/* Pointers from these four last until a collider is added or removed. */
static inline gait_entity *gait_entity_of(const gait_dynamics *dynamics, gait_collider_id id)
{
    return &dynamics->entities.items[id.slot];
}

/* NULL if the collider is something else. */
static inline gait_platform *gait_platform_of(const gait_dynamics *dynamics, gait_collider_id id)
{
    const gait_entity *entity = gait_entity_of(dynamics, id);
    return entity->motion == GAIT_PLATFORM ? &dynamics->platforms.items[entity->index] : NULL;
}

static inline gait_body *gait_body_of(const gait_dynamics *dynamics, gait_collider_id id)
{
    const gait_entity *entity = gait_entity_of(dynamics, id);
    return entity->motion == GAIT_BODY ? &dynamics->bodies.items[entity->index] : NULL;
}

static inline gait_walker *gait_walker_of(const gait_dynamics *dynamics, gait_collider_id id)
{
    const gait_entity *entity = gait_entity_of(dynamics, id);
    return entity->motion == GAIT_WALKER ? &dynamics->walkers.items[entity->index] : NULL;
}

/* The next three are not for characters. */
gait_pose gait_dynamics_pose(const gait_dynamics *dynamics, gait_collider_id id);
gait_velocity gait_dynamics_velocity(const gait_dynamics *dynamics, gait_collider_id id);

/* Puts it there at once, carrying and pushing nothing. */
void gait_dynamics_teleport(gait_dynamics *dynamics, gait_collider_id id, gait_pose pose);

void gait_dynamics_set_traits(gait_dynamics *dynamics, gait_collider_id id,
                              const gait_collider_traits *traits);

/* A filter with room for `ignore_count` ids, to fill in and then give away. NULL for no memory. */
gait_kept_filter *gait_dynamics_new_filter(gait_dynamics *dynamics, size_t ignore_count);

/* What a character or a body collides with, or what a trigger senses. Takes over `kept`, which
 * may be NULL. A body meets something only if the filters of both agree. False for no memory. */
bool gait_dynamics_set_filter(gait_dynamics *dynamics, gait_collider_id id, gait_kept_filter *kept);

/* Whether a character or a body collides with something, going by traits and filters. */
bool gait_dynamics_meet(const gait_dynamics *dynamics, const gait_collider *mover,
                        const gait_collider *other);

void gait_dynamics_set_gravity(gait_dynamics *dynamics, double gravity);

/* Wakes the bodies that touch some bounds, or those of a collider. */
void gait_dynamics_wake_within(gait_dynamics *dynamics, gait_bounds bounds);
void gait_dynamics_wake_near(gait_dynamics *dynamics, gait_collider_id id);

/* `dt` is from GAIT_MIN_STEP to GAIT_MAX_STEP. Fails if memory runs out or the work passes
 * GAIT_MAX_WORK; some entities have then missed the step, and all is still sound. */
bool gait_dynamics_step(gait_dynamics *dynamics, double dt, gait_error *error);

/* Counts work. False once the step has had too much, and should do no more. */
static inline bool gait_dynamics_spend(gait_dynamics *dynamics, uint64_t work)
{
    dynamics->work += work;
    return dynamics->work <= GAIT_MAX_WORK;
}

#endif
