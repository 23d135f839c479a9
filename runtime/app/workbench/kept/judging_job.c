#include "app/workbench/kept/judging_job.h"

#include "base/system/file.h"
#include "base/system/lock.h"
#include "search/kept/file/places.h"
#include "search/kept/file/read.h"
#include "search/kept/file/write.h"
#include <string.h>

static const double BATCH_SECONDS = 0.15;

/* Only a thread sees this. A Worker has a copy of its own, and is ended from outside. */
static atomic_bool abandoned;

/* A request is pieces, each after its size: the patience, the style's path and its preset,
 * the name and the bytes of each tuned value, an empty piece, and the tests' paths. */
static void add_piece(gait_text *text, const void *bytes, size_t size)
{
    gait_text_add(text, &size, sizeof size);
    gait_text_add(text, bytes, size);
    gait_text_add(text, "", 1);
}

static void add_string(gait_text *text, const char *string)
{
    add_piece(text, string, strlen(string));
}

static const char *take_piece(const char **at, size_t *size)
{
    memcpy(size, *at, sizeof *size);
    const char *piece = *at + sizeof *size;
    *at = piece + *size + 1;
    return piece;
}

static bool is_for_other_style(const gait_kept_test *test, const char *style)
{
    gait_path spare, own;
    return gait_kept_spare_mod(&spare) &&
           gait_is_same_file(spare.text, gait_kept_mod_of(test->path.text).text) &&
           gait_kept_find_style(test, &own, NULL, NULL) && !gait_is_same_file(own.text, style);
}

/* Returns the seconds that it took to load the level. */
static double judge(gait_fixture *fixture, const char *path, const gait_kept_tuning *tuning,
                    double patience, gait_text *answer)
{
    double loading = 0.0;
    gait_judged judged = {0};
    gait_timing timing = {0};
    gait_kept_test test;
    if (!gait_kept_read(&test, path, &judged.verdict.fault)) {
        judged.is_unread = true;
        judged.is_passed_over = test.source.size > 0 && !strstr(test.source.bytes, "inputs") &&
                                !gait_is_kept_file(path);
    } else if (!(judged.is_passed_over = is_for_other_style(&test, tuning->style))) {
        double began = gait_clock();
        bool opened = gait_fixture_open(fixture, &test, tuning, &judged.verdict.fault);
        loading = gait_clock() - began;
        fixture->deadline = began + loading + patience;
        if (opened) gait_kept_judge(fixture, &test, tuning, &timing, &judged.verdict);
        if (!opened) gait_kept_blame_level_source(&test, &judged.verdict.fault);
        fixture->deadline = 0.0;
        judged.seconds = gait_clock() - began - loading;
        judged.is_put_off = judged.seconds > patience && judged.verdict.fault.status != GAIT_OK;
        gait_kept_find_style(&test, &judged.style, NULL, NULL);
        if (test.level)
            gait_kept_find_script(path, GAIT_ROLE_LEVEL, test.level, &judged.level, NULL);
    }
    int32_t ends[] = {timing.end, timing.wait};
    gait_text_add(answer, &judged, sizeof judged);
    gait_text_add(answer, ends, sizeof ends);
    add_piece(answer, timing.ticks.count ? (const void *)timing.ticks.items : "",
              timing.ticks.count * sizeof(int32_t));
    gait_timing_free(&timing);
    gait_kept_test_free(&test);
    return loading;
}

static void work(const void *request, size_t request_size, gait_text *answer)
{
    const char *at = request, *end = at + request_size;
    size_t size;
    double patience;
    memcpy(&patience, take_piece(&at, &size), sizeof patience);
    gait_script_map values = {0};
    gait_kept_tuning tuning = {.style = take_piece(&at, &size), .values = &values};
    tuning.preset = take_piece(&at, &size);
    for (const char *name; *(name = take_piece(&at, &size));) {
        const char *bytes = take_piece(&at, &size);
        gait_script_entry entry = {tuning.style, name, "", bytes, size, 0};
        answer->failed |= !gait_script_map_put(&values, entry, NULL);
    }
    gait_fixture fixture = {.stop = &abandoned};
    double deadline = gait_clock() + BATCH_SECONDS;
    do {
        /* The next job must load the level again, so a big one is given as long to be used. */
        deadline += 2.0 * judge(&fixture, take_piece(&at, &size), &tuning, patience, answer);
    } while (at < end && gait_clock() < deadline && !atomic_load(&abandoned));
    gait_fixture_close(&fixture);
    gait_script_map_free(&values);
}

gait_job *gait_judging_start(gait_game *game, const char *preset, const char *const *paths,
                             size_t count, double patience)
{
    const char *style = gait_game_script(game, GAIT_ROLE_STYLE).path;
    const gait_script_map *values = &gait_game_history(game)->tuning;
    gait_text request = {0};
    add_piece(&request, &patience, sizeof patience);
    add_string(&request, style);
    add_string(&request, preset);
    for (size_t i = 0; i < values->entries.count; i++) {
        const gait_script_entry *entry = &values->entries.items[i];
        if (strcmp(entry->script, style) != 0 || !*entry->name) continue;
        add_string(&request, entry->name);
        add_piece(&request, entry->bytes, entry->size);
    }
    add_string(&request, "");
    for (size_t i = 0; i < count; i++) add_string(&request, paths[i]);
    gait_job *job = request.failed ? NULL : gait_job_start(work, request.bytes, request.size);
    gait_text_free(&request);
    return job;
}

bool gait_judging_take(const gait_text *answer, size_t *at, gait_judged *judged,
                       gait_timing *timing)
{
    if (*at >= answer->size) return false;
    const char *next = answer->bytes + *at;
    int32_t ends[2];
    size_t size;
    memcpy(judged, next, sizeof *judged);
    memcpy(ends, next + sizeof *judged, sizeof ends);
    next += sizeof *judged + sizeof ends;
    const char *ticks = take_piece(&next, &size);
    *at = (size_t)(next - answer->bytes);
    if (!gait_array_reserve(NULL, &timing->ticks, size / sizeof(int32_t) + 1)) return false;
    memcpy(timing->ticks.items, ticks, size);
    timing->ticks.count = size / sizeof(int32_t);
    timing->end = ends[0];
    timing->wait = ends[1];
    return true;
}

bool gait_judging_stop(gait_job *job)
{
    atomic_store(&abandoned, true);
    bool is_thread = gait_processor_count() > 0;
    if (is_thread && !gait_job_is_done(job)) return false;
    gait_judging_abandon(job);
    return true;
}

void gait_judging_abandon(gait_job *job)
{
    if (!job) return;
    gait_text answer;
    atomic_store(&abandoned, true);
    gait_job_finish(job, &answer);
    atomic_store(&abandoned, false);
    gait_text_free(&answer);
}
