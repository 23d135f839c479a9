#include "search/kept/judging/attempt.h"

#include "search/kept/life.h"

/* An attempt whose time is up may take this many times as long, while it is still on its way. */
enum { MOST_OVERTIME = 4 };
static const double PATIENCE_SECONDS = 0.25, LEAST_HEADWAY = 1e-3;

static const double FALL_DEPTH = 0.4, DIP_DEPTH = 0.15;

typedef struct {
    gait_fixture *fixture;
    gait_goal goal;
    gait_life life;
    bool met;
    gait_vec3 stood; /* where it last did */
    bool was_grounded;
    int falls, dips;
} attempt_watch;

static bool is_landing(const gait_outcome *outcome)
{
    return outcome->kind == GAIT_OUTCOME_LANDS_ON || outcome->kind == GAIT_OUTCOME_LANDS_AT;
}

static bool has_respawned(const attempt_watch *watch)
{
    return gait_life_has_ended(watch->life, gait_life_of(watch->fixture->game));
}

/* Else a jump over a pit could be done by dropping in and climbing out. */
static bool has_missed(const attempt_watch *watch)
{
    const gait_kept_test *test = watch->fixture->test;
    return (test->limits_falls && watch->falls > test->falls) || has_respawned(watch);
}

/* Below its take-off. Coming down short of a place, but no lower, is no fall. */
static double depth_of(const attempt_watch *watch, const gait_character_state *player)
{
    const gait_outcome *outcome = watch->goal.outcome;
    double depth = v3_dot(v3_sub(watch->stood, player->position), player->up);
    return outcome->kind == GAIT_OUTCOME_LANDS_AT
               ? gait_min(depth, v3_dot(v3_sub(outcome->point, player->position), player->up))
               : depth;
}

static void count_falls(attempt_watch *watch, const gait_character_state *player)
{
    if (player->grounded && !watch->was_grounded) {
        watch->falls += depth_of(watch, player) > FALL_DEPTH;
        watch->dips += depth_of(watch, player) > DIP_DEPTH;
    }
    if (player->grounded) watch->stood = player->position;
    watch->was_grounded = player->grounded;
}

static void look(void *user)
{
    attempt_watch *watch = user;
    if (watch->met || has_missed(watch)) return;
    const gait_walker *player = gait_fixture_player(watch->fixture);
    watch->met = gait_goal_is_met(&watch->goal, gait_game_scene(watch->fixture->game), player);
    if (!watch->met) count_falls(watch, player->state);
    /* What is reached on the way down may be reached after landing, with another tuning. */
    if (watch->met && !is_landing(watch->goal.outcome) && !watch->was_grounded)
        watch->dips += depth_of(watch, player->state) > DIP_DEPTH;
}

/* It looks before the tick's events too, since a coin vanishes at a touch, a pad throws the player
 * off, and a finish sends it back. */
static bool step(attempt_watch *watch, gait_error *error)
{
    gait_scene *scene = gait_game_scene(watch->fixture->game);
    scene->observe = look;
    scene->observer = watch;
    bool ran = gait_fixture_step(watch->fixture, error);
    scene->observe = NULL;
    scene->observer = NULL;
    if (ran) look(watch);
    return ran;
}

/* A floaty jump, or a slow walk to a place. Walking on after a missed landing is neither. */
static bool is_on_its_way(const attempt_watch *watch, double distance_before)
{
    const gait_walker *player = gait_fixture_player(watch->fixture);
    bool nears = watch->goal.distance < distance_before - LEAST_HEADWAY;
    if (player->state->grounded) return nears && !is_landing(watch->goal.outcome);
    gait_vec3 travel = v3_sub(player->state->position, player->previous_position);
    return nears || v3_dot(travel, player->state->up) > 0.0;
}

bool gait_fixture_attempt(gait_fixture *fixture, const gait_timing *timing, gait_attempt *attempt,
                          gait_error *error)
{
    if (!gait_fixture_begin(fixture, timing, error)) return false;
    attempt_watch watch = {.fixture = fixture,
                           .goal = fixture->goal,
                           .life = gait_life_of(fixture->game),
                           .stood = gait_fixture_player(fixture)->state->position};
    size_t end = fixture->inputs.count, latest = end * MOST_OVERTIME;
    size_t patience = (size_t)ceil(PATIENCE_SECONDS * gait_game_rate(fixture->game));
    while (!watch.met && !has_missed(&watch) && fixture->played < end && fixture->played < latest) {
        double distance = watch.goal.distance;
        if (!step(&watch, error)) return false;
        if (fixture->played + patience > end && is_on_its_way(&watch, distance))
            end = fixture->played + patience;
    }
    *attempt = (gait_attempt){watch.met, gait_goal_is_missing(&watch.goal), watch.goal.nearest,
                              fixture->played, watch.dips};
    return true;
}
