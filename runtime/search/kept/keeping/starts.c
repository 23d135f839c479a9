#include "search/kept/keeping/starts.h"

static const double RESTING_SPEED = 0.02, RUN_UP_SECONDS = 2.0;

/* Room before a jump, for it to be tried earlier in. */
static const double LEAD_SECONDS = 0.75;

/* A standstill this near is the plainest start, and one further back still beats a stored speed. */
static const double NEAR_REST_SECONDS = 1.0, FAR_REST_SECONDS = 4.0;

static bool is_at_rest(const gait_played *played, size_t i)
{
    const gait_played_moment *moment = &played->moments.items[i];
    /* Nothing has looked for the ground yet at a spawn. */
    return (moment->at.grounded || moment->restarted) &&
           v3_length(moment->at.velocity) < RESTING_SPEED;
}

static bool is_grounded(const gait_played *played, size_t i)
{
    return played->moments.items[i].at.grounded || is_at_rest(played, i);
}

/* Back along the ground, until it stands still. */
static size_t walk_back(const gait_played *played, size_t i, double seconds)
{
    for (int ticks = (int)(seconds * played->rate); ticks > 0; ticks--, i--) {
        if (i == played->earliest || is_at_rest(played, i) || !is_grounded(played, i - 1)) break;
    }
    return i;
}

static size_t last_on_ground(const gait_played *played, size_t i)
{
    while (i > played->earliest && !is_grounded(played, i)) i--;
    return i;
}

static size_t with_lead(const gait_played *played, size_t i, size_t end)
{
    const gait_played_moment *moments = played->moments.items;
    size_t event = i;
    while (event < end && moments[event + 1].at.grounded &&
           !(moments[event + 1].input.down & ~moments[event].input.down))
        event++;
    return walk_back(played, i, LEAD_SECONDS - (double)(event - i) / played->rate);
}

static size_t skip_standing(const gait_played *played, size_t i, size_t end)
{
    for (; i + 1 < end && is_at_rest(played, i) && is_at_rest(played, i + 1); i++) {
        const gait_input *next = &played->moments.items[i + 1].input;
        if (next->move_x != 0.0 || next->move_y != 0.0 || next->down != 0) break;
    }
    return i;
}

static void add(gait_start_choices *starts, size_t moment, gait_start_kind kind)
{
    for (size_t i = 0; i < starts->count; i++) {
        if (starts->items[i].moment == moment && starts->items[i].kind == kind) return;
    }
    if (starts->count < GAIT_MAX_STARTS)
        starts->items[starts->count++] = (gait_start_choice){moment, kind};
}

static void add_on_ground(const gait_played *played, size_t i, gait_start_choices *starts)
{
    size_t near = walk_back(played, i, NEAR_REST_SECONDS);
    size_t far = walk_back(played, i, FAR_REST_SECONDS);
    if (is_at_rest(played, near)) add(starts, near, GAIT_START_AT_REST);
    if (is_grounded(played, i) && !is_at_rest(played, i)) add(starts, i, GAIT_START_RUNNING);
    if (is_at_rest(played, far)) add(starts, far, GAIT_START_AT_REST);
}

void gait_played_starts(const gait_played *played, size_t end, gait_start_choices *starts)
{
    starts->count = 0;
    size_t first = with_lead(played, last_on_ground(played, played->first), end);
    add_on_ground(played, skip_standing(played, first, end), starts);
    add_on_ground(played, first, starts);
    add(starts, first, GAIT_START_WITH_VELOCITY);
    /* Further and further back, for a chain of moves, or a door that was opened on the way. */
    for (size_t back = (size_t)(played->rate / 2.0) + 1, i = first; i > played->earliest;
         back *= 2) {
        i = last_on_ground(played, i - played->earliest > back ? i - back : played->earliest);
        i = with_lead(played, i, end);
        add_on_ground(played, i, starts);
        add(starts, i, GAIT_START_WITH_VELOCITY);
    }
    add(starts, played->first, GAIT_START_WITH_VELOCITY);
}

void gait_start_from_play(gait_kept_test *test, const gait_played *played, gait_start_choice start)
{
    const gait_played_moment *moment = &played->moments.items[start.moment];
    bool has_stored_motion = start.kind == GAIT_START_WITH_VELOCITY;
    const char *on = moment->rides
                         ? gait_unique_name(gait_played_visit(played, start.moment), moment->ground)
                         : NULL;
    test->start = (gait_kept_start){
        .position = gait_tidy_point(on ? moment->on_ground : moment->at.position),
        .on = gait_kept_string(test, on),
        .up = gait_tidy_point(gait_played_up(moment)),
        .velocity = has_stored_motion ? gait_tidy_point(moment->at.velocity) : GAIT_ZERO,
        .run_up = start.kind == GAIT_START_RUNNING ? RUN_UP_SECONDS : 0.0,
        .in_air = has_stored_motion && !moment->at.grounded};
}
