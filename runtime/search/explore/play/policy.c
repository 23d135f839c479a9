#include "search/explore/play/policy.h"

static float between(gait_random *random, double low, double high)
{
    return (float)gait_random_between(random, low, high);
}

/* Short times more often than long ones. */
static float up_to(gait_random *random, double most)
{
    double root = gait_random_between(random, 0.0, 1.0);
    return (float)(root * root * most);
}

int gait_random_action(gait_random *random, gait_actions actions)
{
    for (uint32_t skip = gait_random_below(random, (size_t)__builtin_popcountll(actions)); skip > 0;
         skip--) {
        actions &= actions - 1;
    }
    return __builtin_ctzll(actions);
}

gait_press_rule gait_leap_rule(double delay)
{
    return (gait_press_rule){GAIT_ACTION_JUMP, GAIT_CUE_OBSTACLE, (float)delay, 0.6f};
}

static gait_press_rule draw_timing(gait_random *random, int action, gait_cue cue)
{
    static const double LONGEST_DELAYS[GAIT_CUES] = {
        [GAIT_CUE_ONCE] = 1.5, [GAIT_CUE_AGAIN] = 1.0, [GAIT_CUE_OBSTACLE] = 0.4,
        [GAIT_CUE_AIR] = 1.0,  [GAIT_CUE_APEX] = 0.6,  [GAIT_CUE_WALL] = 0.1};
    gait_press_rule rule = {(uint8_t)action, (uint8_t)cue, up_to(random, LONGEST_DELAYS[cue]),
                            0.0f};
    rule.length = gait_chance(random, 0.75) ? between(random, 0.05, 0.8) : up_to(random, 5.0);
    return rule;
}

/* Those that the style has not yet asked about get a look in too. */
static gait_press_rule draw_rule(gait_random *random, const gait_handling *handling)
{
    gait_actions likely = handling->asked & ~gait_action_bit(GAIT_ACTION_RUN);
    int action =
        gait_random_action(random, likely && gait_chance(random, 0.9) ? likely : handling->actions);
    return draw_timing(random, action, (gait_cue)gait_random_below(random, GAIT_CUES));
}

static void add_rule(gait_policy *policy, gait_press_rule rule)
{
    if (policy->rule_count < GAIT_MAX_PRESS_RULES) policy->rules[policy->rule_count++] = rule;
}

static void draw_course(gait_random *random, gait_policy *policy)
{
    double roll = gait_random_between(random, 0.0, 1.0);
    double widest = roll < 0.4 ? 0.0 : roll < 0.75 ? 35.0 : 180.0;
    policy->swerve = between(random, -widest, widest);
    policy->swerve_time = between(random, 0.1, 1.5);
}

static void draw_strafing(gait_random *random, const gait_handling *handling, gait_policy *policy)
{
    double pace = handling->top_speeds[(policy->held & gait_action_bit(GAIT_ACTION_RUN)) != 0];
    policy->strafes = true;
    policy->strafe_speed =
        gait_chance(random, 0.5) ? 0.0f : (float)pace * between(random, 0.96, 1.0);
    policy->keys = policy->strafe_speed > 0.0f || gait_chance(random, 0.25) ? 1 : 2;
}

static void draw_jumping(gait_random *random, const gait_handling *handling, gait_policy *policy)
{
    double roll = gait_random_between(random, 0.0, 1.0);
    gait_cue cue = roll < 0.5 ? GAIT_CUE_OBSTACLE : roll < 0.8 ? GAIT_CUE_GROUND : GAIT_CUE_ONCE;
    add_rule(policy, draw_timing(random, GAIT_ACTION_JUMP, cue));
    if (gait_chance(random, 0.7)) policy->rules[0].length = between(random, 0.35, 0.7);
    if (gait_chance(random, cue == GAIT_CUE_GROUND ? 0.6 : 0.1))
        draw_strafing(random, handling, policy);
    if (!gait_chance(random, 0.25)) return;
    add_rule(policy, draw_timing(random, GAIT_ACTION_JUMP, GAIT_CUE_WALL));
    policy->bounces = gait_chance(random, 0.7);
}

gait_policy gait_policy_draw(gait_random *random, const gait_handling *handling, bool may_wait)
{
    gait_policy policy = {0};
    if (gait_chance(random, 0.75)) policy.held = gait_action_bit(GAIT_ACTION_RUN);
    if (gait_chance(random, 0.1))
        policy.held |= gait_action_bit(gait_random_action(random, handling->actions));
    if (gait_chance(random, 0.15)) policy.keys = gait_chance(random, 0.7) ? 1 : 4;
    if (gait_chance(random, 0.8)) draw_jumping(random, handling, &policy);
    for (int i = 0; i < GAIT_MAX_PRESS_RULES && gait_chance(random, 0.5); i++)
        add_rule(&policy, draw_rule(random, handling));

    if (!policy.bounces && gait_chance(random, 0.2)) policy.hug = between(random, 10.0, 100.0);
    policy.coasts = gait_chance(random, 0.03);
    policy.stops = !policy.strafes && gait_chance(random, 0.05);
    policy.aims = gait_chance(random, 0.6);
    policy.pitch = policy.aims ? 0.0f : between(random, -40.0, 70.0);
    if (gait_chance(random, 0.05)) policy.pitch = between(random, -89.0, 89.0);
    if (gait_chance(random, may_wait ? 0.15 : 0.03)) policy.wait = up_to(random, may_wait ? 8 : 3);
    policy.rides = may_wait && gait_chance(random, 0.15);
    if (policy.rides) policy.wait = between(random, 0.5, 8.0);
    draw_course(random, &policy);
    return policy;
}

gait_policy gait_policy_mutate(gait_random *random, const gait_handling *handling,
                               gait_policy policy)
{
    for (int i = 0; i < policy.rule_count; i++) {
        gait_press_rule *rule = &policy.rules[i];
        if (gait_chance(random, 0.4)) *rule = draw_timing(random, rule->action, rule->cue);
    }
    if (gait_chance(random, 0.3)) add_rule(&policy, draw_rule(random, handling));
    if (policy.hug > 0.0f) policy.hug *= between(random, 0.8, 1.2);
    policy.wait = 0.0f;
    draw_course(random, &policy);
    return policy;
}
