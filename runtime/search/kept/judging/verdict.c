#include "search/kept/judging/verdict.h"

#include "search/kept/judging/retime.h"
#include <stdlib.h>

bool gait_kept_refuse_missing(const gait_kept_test *test, gait_error *error)
{
    const gait_outcome *outcome = &test->outcome;
    gait_error_set(error, GAIT_ERROR_FILE, "cannot %s, as the level has nothing %s",
                   gait_outcome_phrase(outcome).text, *outcome->name ? "of that name" : "there");
    return gait_kept_blame(test, gait_outcome_fields[outcome->kind], 0, error);
}

static bool judge(gait_fixture *fixture, const gait_kept_test *test, gait_timing *timing,
                  gait_verdict *verdict)
{
    gait_error *error = &verdict->fault;
    double rate = gait_game_rate(fixture->game);
    gait_attempt attempt;
    if (!gait_timing_as_kept(timing, test, rate)) return gait_fail_memory(error);
    if (!gait_fixture_attempt(fixture, timing, &attempt, error)) return false;
    verdict->tries = 1;
    verdict->retimed = !attempt.met;
    if (!attempt.met && !gait_retime(fixture, timing, &attempt, &verdict->tries, error))
        return false;
    /* One that must stay impossible would otherwise pass for ever once its subject is renamed. */
    if (!attempt.met && attempt.missing) return gait_kept_refuse_missing(test, error);
    verdict->found = attempt.met;
    verdict->nearest = attempt.nearest;
    verdict->waited_ms = (int)round(timing->wait * 1000.0 / rate);
    return !attempt.met ||
           gait_find_margin(fixture, timing, &attempt, verdict->retimed, &verdict->margin, error);
}

void gait_kept_judge(gait_fixture *fixture, const gait_kept_test *test,
                     const gait_kept_tuning *tuning, gait_timing *timing, gait_verdict *verdict)
{
    *verdict = (gait_verdict){.outcome = gait_outcome_phrase(&test->outcome),
                              .impossible = test->impossible};
    bool played = gait_fixture_open(fixture, test, tuning, &verdict->fault) &&
                  gait_fixture_set(fixture, test, &verdict->fault) &&
                  judge(fixture, test, timing, verdict);
    if (played) verdict->fault.status = GAIT_OK;
    if (!played) gait_kept_blame_level_source(test, &verdict->fault);
    verdict->passed = played && verdict->found != test->impossible;
}

static void describe_miss(const gait_verdict *verdict, gait_text *text)
{
    gait_text_format(text, "found no way to %s in %zu timing%s", verdict->outcome.text,
                     verdict->tries, verdict->tries == 1 ? "" : "s");
    if (isfinite(verdict->nearest))
        gait_text_format(text, "; the nearest was %.2f m away", verdict->nearest);
}

void gait_verdict_describe(const gait_verdict *verdict, gait_text *text)
{
    const gait_margin *margin = &verdict->margin;
    if (verdict->fault.status != GAIT_OK) {
        gait_text_format(text, "%s", verdict->fault.message);
        return;
    }
    if (verdict->impossible)
        gait_text_format(text, verdict->found ? "must stay impossible, but " : "as it should, ");
    if (!verdict->found) {
        describe_miss(verdict, text);
        return;
    }
    gait_text_format(text, "can %s%s", verdict->outcome.text, verdict->retimed ? ", retimed" : "");
    if (verdict->waited_ms > 0)
        gait_text_format(text, " and after a wait of %.1f s", verdict->waited_ms / 1000.0);
    if (!*margin->action) {
        gait_text_format(text, "; it has no press to time");
        return;
    }
    bool has_moved = verdict->retimed && abs(margin->pressed_ms - margin->kept_ms) > 1;
    gait_text_format(text, "; %s at %.2f s", margin->action,
                     (has_moved ? margin->pressed_ms : margin->kept_ms) / 1000.0);
    if (has_moved) gait_text_format(text, " (kept at %.2f s)", margin->kept_ms / 1000.0);
    gait_text_format(text, " may be %s%d ms early or %s%d ms late",
                     margin->early_ms >= GAIT_WIDEST_MARGIN_MS ? "at least " : "", margin->early_ms,
                     margin->late_ms >= GAIT_WIDEST_MARGIN_MS ? "at least " : "", margin->late_ms);
}
