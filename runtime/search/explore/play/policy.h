/* A policy says how the bot plays for a few seconds: when it presses each action, and how it
 * steers. Policies are drawn at random, and those that lead somewhere are mutated and tried again.
 * They know nothing of what an action does. */
#ifndef GAIT_SEARCH_EXPLORE_PLAY_POLICY_H
#define GAIT_SEARCH_EXPLORE_PLAY_POLICY_H

#include "base/math/random.h"
#include "search/explore/play/steering.h"

/* What sets off a press. */
typedef enum {
    GAIT_CUE_ONCE,     /* `delay` after the start */
    GAIT_CUE_AGAIN,    /* `delay` after each release */
    GAIT_CUE_GROUND,   /* on each landing */
    GAIT_CUE_OBSTACLE, /* `delay` before an edge or a wall */
    GAIT_CUE_AIR,      /* `delay` after leaving the ground */
    GAIT_CUE_APEX,     /* `delay` after it stops rising */
    GAIT_CUE_WALL,     /* `delay` after meeting a wall in the air */
    GAIT_CUES
} gait_cue;

typedef struct {
    uint8_t action, cue;
    float delay, length; /* seconds */
} gait_press_rule;

enum { GAIT_MAX_PRESS_RULES = 4 };

/* All zero walks straight at its target. */
typedef struct {
    gait_actions held;
    gait_press_rule rules[GAIT_MAX_PRESS_RULES];
    uint8_t rule_count;
    uint8_t keys; /* see gait_steer */

    bool strafes; /* in the air it pushes across its velocity, to each side in turn */
    bool bounces; /* in the air it turns back from each wall */
    bool coasts;  /* it pushes nowhere in the air */
    bool rides;   /* it stands still on a moving platform, for `wait` */
    bool stops;   /* it slows down to stay on its target, and does not run on past it */
    bool aims;    /* its pitch is toward its target */
    float pitch;
    float strafe_speed; /* how much of its velocity lies along the push */
    float hug;          /* if not 0, the degrees by which it turns into a wall or a steep slope */

    /* First it waits, and then it goes off at an angle to its target for a while. */
    float wait, swerve, swerve_time;
} gait_policy;

static inline bool gait_chance(gait_random *random, double chance)
{
    return gait_random_between(random, 0.0, 1.0) < chance;
}

/* From 0 up to, but not including, `count`. */
static inline uint32_t gait_random_below(gait_random *random, size_t count)
{
    return (uint32_t)((gait_random_bits(random) >> 32) * (uint64_t)count >> 32);
}

/* One of the actions, of which there must be some. */
int gait_random_action(gait_random *random, gait_actions actions);

gait_policy gait_policy_draw(gait_random *random, const gait_handling *handling, bool may_wait);

/* A copy with some new timings, and perhaps one more rule. */
gait_policy gait_policy_mutate(gait_random *random, const gait_handling *handling,
                               gait_policy policy);

/* A full jump, `delay` before an edge or a wall. */
gait_press_rule gait_leap_rule(double delay);

#endif
