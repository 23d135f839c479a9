#include "app/workbench/kept/showing.h"

#include "game/frame.h"
#include "search/kept/file/read.h"

static const double REST_SECONDS = 0.8; /* at the outcome, before it starts again */
static const gait_srgba PASSED = {0.44f, 0.86f, 0.59f, 1.0f}, FAILED = {1.0f, 0.44f, 0.44f, 1.0f};
static const gait_srgba OUTLINE = {0.06f, 0.08f, 0.11f, 1.0f};

void gait_showing_end(gait_showing *showing)
{
    gait_fixture_close(&showing->fixture);
    gait_kept_test_free(&showing->test);
    gait_timing_free(&showing->timing);
    gait_array_free(NULL, &showing->points);
    *showing = (gait_showing){0};
}

/* Up to the outcome, or to just before a respawn. */
static bool trace(gait_showing *showing, gait_error *error)
{
    gait_fixture *fixture = &showing->fixture;
    gait_attempt attempt;
    if (!gait_fixture_attempt(fixture, &showing->timing, &attempt, error) ||
        !gait_fixture_begin(fixture, &showing->timing, error))
        return false;
    size_t count = attempt.ticks + attempt.met;
    if (!gait_array_reserve(NULL, &showing->points, count)) return gait_fail_memory(error);
    for (showing->points.count = 0; showing->points.count < count;) {
        if (showing->points.count > 0 && !gait_fixture_step(fixture, error)) return false;
        const gait_walker *player = gait_fixture_player(fixture);
        gait_trail_point *point = &showing->points.items[showing->points.count++];
        *point = (gait_trail_point){player->state->position, player->state->grounded, false};
        point->teleported =
            showing->points.count > 1 &&
            v3_distance(point[-1].position, player->previous_position) > GAIT_TELEPORT_DISTANCE;
    }
    return gait_fixture_begin(fixture, &showing->timing, error);
}

static bool take(gait_showing *showing, const gait_showing_desc *desc, gait_error *error)
{
    const gait_light *light = desc->light;
    gait_game *game = desc->game;
    const gait_error *fault = &light->judged.verdict.fault;
    if (fault->status != GAIT_OK) return gait_fail(error, fault->status, "%s", fault->message);
    gait_path style;
    gait_path_format(&style, "%s", gait_game_script(game, GAIT_ROLE_STYLE).path);
    gait_kept_tuning tuning = {
        .style = style.text, .preset = desc->preset, .values = &gait_game_history(game)->tuning};
    gait_kept_test_free(&showing->test);
    showing->fixture.beside = game;
    if (!gait_kept_read(&showing->test, light->path.text, error) ||
        !gait_fixture_open(&showing->fixture, &showing->test, &tuning, error) ||
        !gait_fixture_set(&showing->fixture, &showing->test, error))
        return false;
    /* The file may have been saved since its verdict. */
    bool fits = light->timing.ticks.count == showing->test.keys.count && light->timing.end > 0;
    if (!(fits ? gait_timing_copy(&showing->timing, &light->timing)
               : gait_timing_as_kept(&showing->timing, &showing->test,
                                     gait_game_rate(showing->fixture.game))))
        return gait_fail_memory(error);
    gait_viewer_forget_scripts(gait_game_viewer(showing->fixture.game));
    return trace(showing, error);
}

typedef struct {
    gait_showing *showing;
    const gait_showing_desc *desc;
    gait_error *error;
    bool taken;
} taking_job;

static void run_taking(void *user)
{
    taking_job *job = user;
    job->taken = take(job->showing, job->desc, job->error);
}

bool gait_showing_take(gait_showing *showing, const gait_showing_desc *desc, gait_error *error)
{
    const gait_light *light = desc->light;
    /* After a slider, or for another test in the same level, that need not be built again. */
    if (showing->sources != desc->sources) gait_showing_end(showing);
    taking_job job = {showing, desc, error, false};
    showing->fixture.stop = &desc->loading->cancelled;
    gait_loading_screen_interlude(desc->loading, "the test", run_taking, &job);
    showing->fixture.stop = NULL;
    if (!job.taken) {
        gait_showing_end(showing);
        return false;
    }
    showing->path = light->path;
    showing->answer = light->answer;
    showing->sources = desc->sources;
    showing->name = gait_path_stem(light->path.text);
    showing->trail = (gait_draw_trail){.points = showing->points.items,
                                       .count = showing->points.count,
                                       .color = light->judged.verdict.passed ? PASSED : FAILED,
                                       .weight = 1.3f,
                                       .outline = OUTLINE,
                                       .name = showing->name.text};
    showing->ticks = 0.0;
    gait_showing_advance(showing, 0.0);
    return true;
}

void gait_showing_advance(gait_showing *showing, double dt)
{
    gait_fixture *fixture = &showing->fixture;
    double rate = gait_game_rate(fixture->game), last = (double)showing->points.count - 1.0;
    gait_error error; /* it has played these very ticks, so there is none */
    showing->ticks += dt * rate;
    if (showing->ticks > last + REST_SECONDS * rate) {
        showing->ticks = 0.0;
        gait_fixture_begin(fixture, &showing->timing, &error);
    }
    double shown = gait_min(showing->ticks, last);
    while ((double)fixture->played < shown && gait_fixture_step(fixture, &error)) {
    }
    showing->blend = gait_clamp(1.0 - ((double)fixture->played - shown), 0.0, 1.0);
    showing->dt = showing->ticks < last ? dt : 0.0;
    gait_game_frame(fixture->game, &(gait_frame_input){0}, gait_max(dt, 1e-6), showing->blend);
    for (gait_sound_request unheard;
         gait_outputs_take_sound(gait_game_outputs(fixture->game), &unheard);) {
    }
}
