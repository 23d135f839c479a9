#include "search/explore/play/bot.h"

#include "base/math/exact_math.h"

static const double WALL_MEMORY = 0.15;  /* seconds */
static const double LONGEST_WAIT = 16.0; /* seconds that an attempt may be drawn out by */
static const double STRAFE_SWING = 6.0;  /* degrees off course at which it changes side */
static const double STEADY_WITHIN = 1.5; /* degrees; smaller turns would only bloat a route */

/* In cells: one that stops at its target slows down from the first, and lets go at the second. */
static const double SLOWING_FROM = 1.0, STOPPED_WITHIN = 0.03;
static const double GENTLEST_PUSH = 0.25; /* a style may take less for a stick at rest */

static const gait_character_state *player_of(const gait_tracker *tracker)
{
    return gait_trial_walker(tracker->trial)->state;
}

static bool obstacle_ahead(const gait_bot *bot, const gait_tracker *tracker, double lead)
{
    const gait_character_state *player = player_of(tracker);
    gait_vec3 velocity = v3_on_plane(tracker->now.velocity, player->up);
    double speed = v3_length(velocity), reach = speed * (lead + 1.0 / tracker->rate);
    gait_vec3 way = speed > 0.5 ? v3_scale(velocity, 1.0 / speed)
                                : gait_heading_direction(tracker, bot->heading);
    gait_vec3 knee = v3_along(player->position, player->up, player->step + 0.25 * player->radius);
    gait_hit hit;
    if (gait_tracker_ray(tracker, knee, way, 1.2 * player->radius + 1.5 * reach, &hit))
        return v3_dot(hit.normal, player->up) < 0.7;
    return !gait_tracker_ray(tracker, v3_along(knee, way, reach), v3_negate(player->up),
                             player->height + reach, &hit);
}

static bool is_cued(const gait_bot *bot, const gait_tracker *tracker, gait_press_rule rule,
                    bool is_rising)
{
    bool standing = tracker->now.standing || tracker->now.aloft;
    switch ((gait_cue)rule.cue) {
    case GAIT_CUE_GROUND: return standing;
    case GAIT_CUE_OBSTACLE: return standing && obstacle_ahead(bot, tracker, (double)rule.delay);
    case GAIT_CUE_AIR: return !standing;
    case GAIT_CUE_APEX: return !standing && !is_rising;
    case GAIT_CUE_WALL: return bot->wall_ticks + 1 >= gait_tracker_ticks(tracker, WALL_MEMORY);
    default: return true;
    }
}

/* A press needs a tick with the action up before it, so it ends any hold of the same one. */
static gait_actions press(gait_bot *bot, const gait_tracker *tracker)
{
    const gait_tracking *now = &tracker->now;
    bool is_rising = v3_dot(now->velocity, player_of(tracker)->up) > 0.0;
    gait_actions down = bot->policy.held, lifted = 0;
    for (int i = 0; i < bot->policy.rule_count; i++) {
        gait_press_rule rule = bot->policy.rules[i];
        gait_actions bit = gait_action_bit(rule.action);
        uint32_t *press = &bot->rules[i].press, *release = &bot->rules[i].release;
        bool *spent = &bot->rules[i].spent;
        if (now->standing && rule.cue != GAIT_CUE_ONCE) *spent = false;
        bool hops = rule.cue == GAIT_CUE_GROUND || rule.cue == GAIT_CUE_WALL;
        if (hops && !now->standing && !is_rising && bot->ticks > *press + 2) *release = 0;

        if (bot->ticks >= *release && !*spent && is_cued(bot, tracker, rule, is_rising)) {
            double delay = rule.cue == GAIT_CUE_OBSTACLE ? 0.0 : (double)rule.delay;
            *press = bot->ticks + (uint32_t)(delay * tracker->rate);
            *release = *press + gait_tracker_ticks(tracker, (double)rule.length);
            *spent =
                rule.cue == GAIT_CUE_ONCE || rule.cue == GAIT_CUE_AIR || rule.cue == GAIT_CUE_APEX;
        }
        if (bot->ticks >= *release) continue;
        if (bot->ticks == *press && now->step.down & bit) {
            lifted |= bit;
            ++*press;
            ++*release;
        }
        if (bot->ticks >= *press) down |= bit;
    }
    return down & ~lifted;
}

static void feel_walls(gait_bot *bot, const gait_tracker *tracker)
{
    if (bot->wall_ticks > 0) bot->wall_ticks--;
    if (tracker->now.standing) {
        bot->bounced = false;
        bot->wall_ticks = 0;
        return;
    }
    gait_contact contacts[GAIT_MAX_CONTACTS];
    const gait_walker *walker = gait_trial_walker(tracker->trial);
    for (size_t i = gait_character_contacts(walker->character, contacts); i-- > 0;) {
        if (fabs(v3_dot(contacts[i].normal, walker->state->up)) > 0.9) continue;
        bot->wall = contacts[i].normal;
        bot->wall_ticks = gait_tracker_ticks(tracker, WALL_MEMORY) + 1;
    }
}

static void set_course(gait_bot *bot, const gait_tracker *tracker)
{
    const gait_policy *policy = &bot->policy;
    gait_vec3 up = player_of(tracker)->up, to = v3_sub(bot->target, tracker->now.position);
    double level = v3_length(v3_on_plane(to, up)), rise = v3_dot(to, up);
    double speed = v3_length(tracker->now.velocity), cell = tracker->terrain->cell_size;
    bool is_there = level < gait_max(0.25 * cell, speed / tracker->rate) && rise < 2.0 * cell;
    bot->cells_left = level / cell;
    if (!policy->stops && is_there && bot->ticks > 0 && rise > -2.0 * cell) bot->arrived = true;
    if (bot->arrived || (policy->stops && bot->cells_left < STOPPED_WITHIN)) return;

    double heading = gait_heading_of(tracker, to);
    if (bot->ticks < (uint32_t)((double)policy->swerve_time * tracker->rate))
        heading += (double)policy->swerve;
    if (bot->ticks == 0 || fabs(remainder(heading - bot->heading, 360.0)) > STEADY_WITHIN)
        bot->heading = heading;
    double pitch = policy->aims ? gait_degrees(gait_atan2(rise, level)) : 0.0;
    if (fabs(pitch - bot->pitch) > STEADY_WITHIN) bot->pitch = pitch;
}

static gait_input strafe(gait_bot *bot, const gait_tracker *tracker, gait_vec3 velocity)
{
    double going = gait_heading_of(tracker, velocity), speed = v3_length(velocity);
    double left = remainder(bot->heading - going, 360.0);
    if (bot->side == 0.0 || left * bot->side < -STRAFE_SWING) bot->side = left < 0 ? -1 : 1;
    double angle = gait_degrees(gait_acos(gait_min((double)bot->policy.strafe_speed / speed, 1.0)));
    return gait_steer(tracker, bot->steering, going + bot->side * angle,
                      (int)bot->side * bot->policy.keys);
}

static double easing(const gait_bot *bot)
{
    if (bot->cells_left < STOPPED_WITHIN) return 0.0;
    return gait_clamp(bot->cells_left / SLOWING_FROM, GENTLEST_PUSH, 1.0);
}

static gait_input steer(gait_bot *bot, const gait_tracker *tracker, gait_actions down)
{
    const gait_policy *policy = &bot->policy;
    const gait_tracking *now = &tracker->now;
    gait_vec3 velocity = v3_on_plane(now->velocity, player_of(tracker)->up);
    double heading = bot->heading;
    if (policy->bounces && bot->wall_ticks > 0 && down & ~now->step.down) {
        bot->bounced = true;
        bot->side = gait_heading_of(tracker, bot->wall);
    }
    if (bot->bounced) return gait_steer(tracker, bot->steering, bot->side, 0);
    if (policy->hug > 0.0f && bot->wall_ticks > 0) {
        double into = gait_heading_of(tracker, v3_negate(bot->wall));
        double side = remainder(into - heading, 360.0) < 0.0 ? -1.0 : 1.0;
        double hug = (double)policy->hug;
        return gait_steer(tracker, bot->steering, into - side * (90.0 - hug),
                          hug > 60.0 ? 2 * (int)side : 0);
    }
    bool is_hopping = !now->standing || down & ~now->step.down;
    if (policy->strafes && !policy->bounces && is_hopping && v3_length(velocity) > 1.0)
        return strafe(bot, tracker, velocity);
    gait_input input =
        gait_steer(tracker, bot->steering, heading, policy->strafes ? 0 : policy->keys);
    double push = policy->coasts && !now->standing ? 0.0 : policy->stops ? easing(bot) : 1.0;
    input.move_y *= push;
    if (bot->steering != GAIT_STEER_BY_TURNING || push == 0.0) input.move_x *= push;
    return input;
}

static bool is_waiting(const gait_bot *bot, const gait_tracker *tracker)
{
    const gait_dynamics *dynamics = &gait_sim_scene(tracker->trial->run.sim)->dynamics;
    if (bot->waited >= (uint32_t)((double)bot->policy.wait * tracker->rate)) return false;
    if (!bot->policy.rides) return true;
    return tracker->now.standing && gait_world_has(dynamics->world, tracker->now.ground) &&
           gait_platform_of(dynamics, tracker->now.ground);
}

gait_route_step gait_bot_step(gait_bot *bot, const gait_tracker *tracker)
{
    if (is_waiting(bot, tracker) ||
        gait_tracker_outside(tracker) > GAIT_LETS_GO_BEYOND * tracker->terrain->cell_size) {
        if (bot->waited < gait_tracker_ticks(tracker, LONGEST_WAIT)) bot->waited++;
        return (gait_route_step){.yaw = tracker->now.step.yaw, .ticks = 1};
    }
    feel_walls(bot, tracker);
    set_course(bot, tracker);
    gait_actions down = press(bot, tracker);
    gait_input input = steer(bot, tracker, down);
    input.down = down;
    input.pitch = bot->pitch + (double)bot->policy.pitch;
    bot->ticks++;
    return gait_route_step_of(input);
}
