#include "app/workbench/feel/wants.h"

#include "app/workbench/feel/style_request.h"
#include "base/math/hash.h"
#include "game/game.h"
#include <string.h>

/* The job's answer. */
typedef struct {
    char trouble[sizeof(gait_toast)];
    size_t count;
    gait_tuned_param changes[];
} wants_answer;

static uint64_t style_of(gait_game *game)
{
    return gait_hash_string(GAIT_HASH_START, gait_game_script(game, GAIT_ROLE_STYLE).path);
}

static void work(const void *request, size_t size, gait_text *answer)
{
    gait_want_list list;
    gait_tuned_style style = gait_style_request_read(request, size, &list, sizeof list);
    gait_solve_desc desc = {.style = &style, .wants = list.items, .want_count = list.count};
    gait_solution solution;
    gait_error error;
    bool solved = gait_solve_style(&desc, &solution, &error);

    wants_answer head = {.count = solved ? solution.changes.count : 0};
    gait_copy_cut(head.trouble, sizeof head.trouble,
                  solved ? solution.misses.bytes : error.message);
    gait_text_add(answer, &head, sizeof head);
    for (size_t i = 0; i < head.count; i++)
        gait_text_add(answer, &solution.changes.items[i], sizeof solution.changes.items[i]);
    gait_solution_free(&solution);
}

static void announce(gait_toasts *toasts, const wants_answer *answer)
{
    gait_text words = {0};
    for (size_t i = 0; i < answer->count; i++) {
        gait_text_format(&words, "%s%s = ", i > 0 ? ", " : "Set ", answer->changes[i].name);
        gait_param_value_write(&words, answer->changes[i].value, '"');
    }
    if (words.bytes) gait_toast_add(toasts, GAIT_TOAST_SUCCESS, "%s", words.bytes);
    if (*answer->trouble) gait_toast_add(toasts, GAIT_TOAST_ERROR, "%s", answer->trouble);
    if (!words.bytes && !*answer->trouble)
        gait_toast_add(toasts, GAIT_TOAST_INFO, "It is as near to that as it can be already");
    gait_text_free(&words);
}

static void apply(gait_tuner *tuner, const wants_answer *answer)
{
    gait_tuner_begin_step(tuner);
    for (size_t i = 0; i < answer->count; i++) {
        const gait_tuned_param *change = &answer->changes[i];
        gait_tuner_add(tuner, GAIT_ROLE_STYLE, change->name, change->value);
    }
    announce(tuner->toasts, answer);
}

static void give_up(gait_wants *wants, gait_tuner *tuner)
{
    gait_toast_add(tuner->toasts, GAIT_TOAST_ERROR, "No memory or no thread to solve with");
    wants->list.count = 0;
}

static void collect(gait_wants *wants, gait_tuner *tuner)
{
    gait_text answer;
    bool answered = gait_job_finish(wants->job, &answer);
    wants->job = NULL;
    if (wants->list.count > 0 && !wants->outdated && wants->key == gait_style_key(tuner->game, 0)) {
        if (answered) apply(tuner, (const void *)answer.bytes);
        if (!answered) give_up(wants, tuner);
        wants->list.count = 0;
    }
    gait_text_free(&answer);
}

void gait_wants_add(gait_wants *wants, gait_game *game, const char *figure, double value)
{
    gait_want_list *list = &wants->list;
    if (wants->style != style_of(game)) list->count = 0;
    const gait_want *earlier = gait_want_find(list, figure);
    if (!earlier && list->count == GAIT_MAX_WANTS) return;
    gait_want *want = &list->items[earlier ? (size_t)(earlier - list->items) : list->count++];
    gait_copy_cut(want->figure, sizeof want->figure, figure);
    want->value = value;
    wants->style = style_of(game);
    wants->outdated = true;
}

const gait_want *gait_want_find(const gait_want_list *list, const char *figure)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].figure, figure) == 0) return &list->items[i];
    }
    return NULL;
}

void gait_wants_update(gait_wants *wants, gait_tuner *tuner)
{
    if (wants->list.count > 0 && wants->style != style_of(tuner->game)) wants->list.count = 0;
    if (wants->job && gait_job_is_done(wants->job)) collect(wants, tuner);
    if (wants->job || wants->list.count == 0) return;
    wants->key = gait_style_key(tuner->game, 0);
    wants->outdated = false;
    wants->job = gait_style_job_start(work, tuner->game, &wants->list, sizeof wants->list);
    if (!wants->job) give_up(wants, tuner);
}

void gait_wants_free(gait_wants *wants)
{
    gait_text answer = {0};
    if (wants->job) gait_job_finish(wants->job, &answer);
    gait_text_free(&answer);
    *wants = (gait_wants){0};
}
