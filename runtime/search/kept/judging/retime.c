#include "search/kept/judging/retime.h"

#include "base/math/random.h"

/* A sweep tries every STRIDE-th step, and the next round those between. */
enum { STRIDE = 4, MOST_TRIES = 8192, RANDOM_TRIES_A_PRESS = 80, MOST_STICK_SHIFTS = 8 };
static const uint64_t MOST_TICKS = 1500000;
static const double STEPS_A_SECOND = 120.0; /* at most; nobody presses more finely */
static const double WAIT_SECONDS = 12.0, WAIT_STEP_SECONDS = 0.1, COARSE_STEP_SECONDS = 0.05;

/* A degree of freedom: one thing that a player might vary. */
typedef struct {
    gait_shift shift;
    int32_t reach, step;
} freedom;

typedef struct {
    gait_fixture *fixture;
    gait_timing *best, from, next;
    gait_attempt *attempt; /* of the best */
    GAIT_ARRAY(freedom) freedoms;
    GAIT_ARRAY(uint64_t) tried;
    uint64_t last_tick;
    size_t presses;
    bool failed;
    gait_error *error;
} retiming;

static bool is_over(const retiming *r)
{
    return r->failed || r->attempt->met || r->fixture->ticks_run >= r->last_tick ||
           r->tried.count >= MOST_TRIES;
}

static bool has_memory(retiming *r, bool got)
{
    if (!got) r->failed = !gait_fail_memory(r->error);
    return got;
}

static bool is_new(retiming *r, const gait_timing *timing)
{
    uint64_t hash = gait_timing_hash(timing);
    for (size_t i = 0; i < r->tried.count; i++) {
        if (r->tried.items[i] == hash) return false;
    }
    return has_memory(r, gait_array_push(NULL, &r->tried, hash));
}

/* Plays `next`, and returns true if that is the new best. */
static bool try_next(retiming *r)
{
    gait_attempt attempt;
    if (is_over(r) || !is_new(r, &r->next)) return false;
    r->failed = !gait_fixture_attempt(r->fixture, &r->next, &attempt, r->error);
    if (r->failed || !(attempt.met || attempt.nearest < r->attempt->nearest - 1e-4)) return false;
    *r->attempt = attempt;
    return has_memory(r, gait_timing_copy(r->best, &r->next));
}

static bool shift_next(retiming *r, gait_shift shift, int32_t ticks)
{
    return gait_timing_shift(&r->next, r->fixture->test, shift, ticks,
                             gait_fixture_may_stand(r->fixture));
}

static bool try_shift(retiming *r, gait_shift shift, int32_t ticks)
{
    return !is_over(r) && has_memory(r, gait_timing_copy(&r->next, &r->from)) &&
           shift_next(r, shift, ticks) && try_next(r);
}

/* Outward from the best so far, and then finely round the best of those. */
static void sweep(retiming *r, freedom f, int round)
{
    static const int32_t OFFSETS[STRIDE] = {4, 2, 1, 3};
    if (!has_memory(r, gait_timing_copy(&r->from, r->best))) return;
    int32_t best = 0;
    for (int32_t ticks = OFFSETS[round] * f.step; ticks <= f.reach; ticks += STRIDE * f.step) {
        if (try_shift(r, f.shift, ticks)) best = ticks;
        if (try_shift(r, f.shift, -ticks)) best = -ticks;
    }
    for (int32_t steps = 1; steps < STRIDE; steps++) {
        try_shift(r, f.shift, best + steps * f.step);
        try_shift(r, f.shift, best - steps * f.step);
    }
}

/* Some misses are mended only by two changes at once, such as a later jump that is held longer. */
static void try_pairs(retiming *r)
{
    gait_random random = {1};
    for (size_t i = 0; i < RANDOM_TRIES_A_PRESS * (r->presses + 1) && !is_over(r); i++) {
        bool fits = has_memory(r, gait_timing_copy(&r->next, r->best));
        for (int change = 0; fits && change < 2; change++) {
            freedom f = r->freedoms.items[gait_random_bits(&random) % r->freedoms.count];
            double share = gait_random_between(&random, -1.0, 1.0);
            fits = shift_next(r, f.shift, (int32_t)round(share * fabs(share) * f.reach));
        }
        if (fits) try_next(r);
    }
}

static void allow(retiming *r, gait_shift_kind kind, size_t key, double seconds, double step)
{
    double rate = gait_game_rate(r->fixture->game);
    freedom f = {
        {kind, key}, (int32_t)ceil(seconds * rate), (int32_t)gait_max(step * rate + 1e-6, 1)};
    has_memory(r, gait_array_push(NULL, &r->freedoms, f));
}

/* The first press that comes after the key `after`, or the count of keys. */
static size_t next_press(const gait_kept_test *test, size_t after)
{
    const gait_kept_key *keys = test->keys.items;
    size_t count = test->keys.count, next = count;
    for (size_t i = 0; i < count; i++) {
        bool is_later = after == count || keys[i].time > keys[after].time ||
                        (keys[i].time == keys[after].time && i > after);
        if (is_later && gait_kept_is_press(test, i) &&
            (next == count || keys[i].time < keys[next].time)) {
            next = i;
        }
    }
    return next;
}

/* The likeliest come first. Presses are in order of time, as each jump leads to the next. */
static void list_freedoms(retiming *r)
{
    const gait_kept_test *test = r->fixture->test;
    const gait_kept_key *keys = test->keys.items;
    size_t count = test->keys.count, sticks = 0;
    double since = 0.0;
    for (size_t i = next_press(test, count); i < count && r->presses < MOST_TRIES / 64;
         i = next_press(test, i)) {
        /* Half the speed needs twice the run-up. */
        allow(r, GAIT_SHIFT_ONWARD, i, gait_max(keys[i].time - since, 1.0), 1.0 / STEPS_A_SECOND);
        since = keys[i].time;
        r->presses++;
    }
    allow(r, GAIT_SHIFT_PACE, 0, test->seconds,
          gait_max(test->seconds / 40.0, COARSE_STEP_SECONDS));
    if (r->fixture->has_platforms) allow(r, GAIT_SHIFT_WAIT, 0, WAIT_SECONDS, WAIT_STEP_SECONDS);
    for (size_t i = count; i-- > 0;) {
        if (gait_kept_is_press(test, i)) {
            allow(r, GAIT_SHIFT_ALONE, i, 1.0, 1.0 / STEPS_A_SECOND);
        } else if (keys[i].channel >= GAIT_KEY_FIRST_ACTION) {
            allow(r, GAIT_SHIFT_ALONE, i, 1.0, COARSE_STEP_SECONDS);
        } else if (keys[i].channel < GAIT_KEY_YAW && keys[i].time > 0.0 &&
                   sticks++ < MOST_STICK_SHIFTS) {
            allow(r, GAIT_SHIFT_ALONE, i, 1.0, COARSE_STEP_SECONDS);
            allow(r, GAIT_SHIFT_ONWARD, i, 1.0, COARSE_STEP_SECONDS);
        }
    }
}

bool gait_retime(gait_fixture *fixture, gait_timing *timing, gait_attempt *attempt, size_t *tries,
                 gait_error *error)
{
    retiming r = {.fixture = fixture,
                  .best = timing,
                  .attempt = attempt,
                  .last_tick = fixture->ticks_run + MOST_TICKS,
                  .error = error};
    is_new(&r, timing);
    list_freedoms(&r);
    for (int round = 0; round < STRIDE; round++) {
        for (size_t i = 0; i < r.freedoms.count && !is_over(&r); i++)
            sweep(&r, r.freedoms.items[i], round);
    }
    try_pairs(&r);
    *tries += r.tried.count - (r.tried.count > 0);
    gait_timing_free(&r.from);
    gait_timing_free(&r.next);
    gait_array_free(NULL, &r.freedoms);
    gait_array_free(NULL, &r.tried);
    return !r.failed;
}
