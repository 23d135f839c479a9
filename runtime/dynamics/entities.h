/* The tables of what moves in a world, and the questions that every part of a step asks of them.
 * dynamics.h adds to them and changes them. */
#ifndef GAIT_DYNAMICS_ENTITIES_H
#define GAIT_DYNAMICS_ENTITIES_H

#include "dynamics/bodies/body.h"
#include "dynamics/events/event.h"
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
    bool moving;          /* in the last step, or the one under way */
    gait_bounds vicinity; /* while it moves: all that the step's searches around it can reach */
} gait_platform;

/* A character, as the moving world knows it. */
typedef struct {
    gait_collider_id id;
    gait_character *character;
    const gait_character_state *state;
    double turned; /* degrees about its `up` that the ground turned in the last step */
    bool phasing;  /* it last moved by translating, so nothing carries or pushes it */
    double fall_speed;
    gait_vec3 shove; /* how fast it is about to be pushed; zero except while the bodies advance */
    gait_trigger_cache trigger_cache;

    /* Kept by whoever runs the ticks. */
    gait_vec3 velocity, previous_position;
    gait_quat previous_basis;
    double yaw, previous_yaw;
    gait_collider_id attached; /* the first of a list, or all zero */
} gait_walker;

/* What a body has done to a platform in one substep, along their contact's normal. */
typedef struct {
    gait_collider_id body, platform;
    gait_vec3 point, impulse;
} gait_bump;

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

    /* Called, if set, in the middle of a step. It must change nothing. */
    void (*bumped)(void *user, const gait_bump *bump);
    void *bumped_user;
} gait_dynamics;

#define GAIT_MAX_WORK UINT64_C(1000000000)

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

/* A trigger or a decoration blocks nothing. */
static inline bool gait_is_solid(const gait_collider *collider)
{
    return !collider->traits.trigger && !collider->traits.decoration;
}

/* These three are not for characters. Setting the pose wakes and pushes nothing. */
gait_pose gait_dynamics_pose(const gait_dynamics *dynamics, gait_collider_id id);
void gait_dynamics_set_pose(gait_dynamics *dynamics, gait_collider_id id, gait_pose pose);
gait_velocity gait_dynamics_velocity(const gait_dynamics *dynamics, gait_collider_id id);

/* Whether a character or a body collides with something, going by traits and filters. */
bool gait_dynamics_meet(const gait_dynamics *dynamics, const gait_collider *mover,
                        const gait_collider *other);

/* False if no character can be within the bounds. It is quicker than a search where there are few.
 */
bool gait_walker_may_be_within(const gait_dynamics *dynamics, const gait_bounds *bounds);

/* Wakes the bodies that touch some bounds, or those of a collider. */
void gait_dynamics_wake_within(gait_dynamics *dynamics, gait_bounds bounds);
void gait_dynamics_wake_near(gait_dynamics *dynamics, gait_collider_id id);

static inline uint64_t gait_dynamics_work_left(const gait_dynamics *dynamics)
{
    return dynamics->work < GAIT_MAX_WORK ? GAIT_MAX_WORK - dynamics->work : 0;
}

/* Counts work. False once the step has had too much, and should do no more. */
static inline bool gait_dynamics_spend(gait_dynamics *dynamics, uint64_t work)
{
    dynamics->work += work;
    return dynamics->work <= GAIT_MAX_WORK;
}

#endif
