#include "search/kept/judging/margin.h"

/* A test with hundreds of presses gets the least margin of those that this allows for. */
static const uint64_t MOST_TICKS = 1500000;

typedef struct {
    gait_fixture *fixture;
    const gait_timing *timing;
    gait_timing shifted;
    bool failed;
    gait_error *error;
} margin_search;

/* What follows a mistimed press may keep to the clock, or to the press. Leaves `shifted` at the one
 * that worked. */
static bool works(margin_search *s, size_t key, int32_t ticks)
{
    uint64_t tried = gait_timing_hash(s->timing);
    for (gait_shift_kind kind = GAIT_SHIFT_ALONE; !s->failed && kind <= GAIT_SHIFT_ONWARD; kind++) {
        s->failed = !gait_timing_copy(&s->shifted, s->timing) && !gait_fail_memory(s->error);
        /* With nothing before it, shifting everything would only be starting at another time. */
        bool is_first = true;
        for (size_t i = 0; i < s->timing->ticks.count; i++)
            is_first &= s->timing->ticks.items[i] >= s->timing->ticks.items[key];
        if (s->failed || (kind == GAIT_SHIFT_ONWARD && is_first) ||
            !gait_timing_shift(&s->shifted, s->fixture->test, (gait_shift){kind, key}, ticks,
                               gait_fixture_may_stand(s->fixture)) ||
            gait_timing_hash(&s->shifted) == tried) {
            continue;
        }
        tried = gait_timing_hash(&s->shifted);
        gait_attempt attempt;
        s->failed = !gait_fixture_attempt(s->fixture, &s->shifted, &attempt, s->error);
        if (!s->failed && attempt.met) return true;
    }
    return false;
}

/* How many ticks in a row work that way, up to `most`. */
static int32_t reach(margin_search *s, size_t key, int32_t way, int32_t most)
{
    int32_t ticks = 0;
    while (ticks < most && works(s, key, (ticks + 1) * way)) ticks++;
    return ticks;
}

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

bool gait_find_margin(gait_fixture *fixture, gait_timing *timing, const gait_attempt *attempt,
                      bool centre, gait_margin *margin, gait_error *error)
{
    const gait_kept_test *test = fixture->test;
    double ms_a_tick = 1000.0 / gait_game_rate(fixture->game);
    int32_t widest = (int32_t)round(GAIT_WIDEST_MARGIN_MS / ms_a_tick);
    int32_t early = widest + 1, late = widest;
    uint64_t last_tick = fixture->ticks_run + MOST_TICKS;
    margin_search s = {.fixture = fixture, .timing = timing, .error = error};
    size_t tightest = test->keys.count;
    for (size_t key = test->keys.count; key-- > 0 && fixture->ticks_run < last_tick;) {
        int32_t tick = timing->ticks.items[key];
        /* One that is held through the run-up is no press to be timed. */
        if (!gait_kept_is_press(test, key) || (size_t)tick >= attempt->ticks ||
            (test->start.run_up > 0.0 && test->keys.items[key].time == 0.0)) {
            continue;
        }
        int32_t before = reach(&s, key, -1, least(widest, early + late));
        int32_t after = reach(&s, key, 1, least(widest, early + late - before));
        if (before + after >= early + late) continue;
        early = before;
        late = after;
        tightest = key;
    }

    *margin = (gait_margin){0};
    if (tightest < test->keys.count) {
        int32_t middle = centre ? (late - early) / 2 : 0;
        if (middle != 0 && works(&s, tightest, middle))
            s.failed = !gait_timing_copy(timing, &s.shifted) && !gait_fail_memory(error);
        const gait_kept_key *key = &test->keys.items[tightest];
        gait_copy_cut(margin->action, sizeof margin->action,
                      gait_kept_channel_name(test, key->channel));
        margin->kept_ms = (int)round(key->time * 1000.0);
        margin->pressed_ms = (int)round(timing->ticks.items[tightest] * ms_a_tick);
        margin->early_ms = (int)round((early + middle) * ms_a_tick);
        margin->late_ms = (int)round((late - middle) * ms_a_tick);
    }
    gait_timing_free(&s.shifted);
    return !s.failed;
}
