#include "ui/workbench/tuner.h"

#include "base/math/hash.h"
#include "base/text/path.h"
#include "game/game.h"
#include "game/save.h"
#include "game/tuning/presets.h"
#include <stdio.h>

static const gait_role TUNED_ROLES[] = {GAIT_ROLE_STYLE, GAIT_ROLE_CAMERA};

static uint64_t script_of(const gait_tuner *tuner, gait_role role)
{
    const char *path = gait_game_script(tuner->game, role).path;
    return gait_hash_string(GAIT_HASH_START, path);
}

static const gait_param *find_param(gait_tuner *tuner, gait_role role, const char *name)
{
    return gait_tuning_find(gait_game_tuning(tuner->game), role, name, NULL);
}

static gait_tuning_step step_for(const gait_tuner *tuner, gait_role role, const gait_param *param)
{
    gait_tuning_step step = {.script = script_of(tuner, role),
                             .role = role,
                             .value = param->value,
                             .file_value = param->file_value};
    snprintf(step.name, sizeof step.name, "%s", param->name);
    return step;
}

static void remember(gait_tuner *tuner, gait_tuning_step step)
{
    if (tuner->step_count == GAIT_UNDO_LIMIT) {
        memmove(tuner->steps, tuner->steps + 1, --tuner->step_count * sizeof step);
    }
    step.gesture = tuner->gesture;
    tuner->undone_count = 0;
    tuner->steps[tuner->step_count++] = step;
}

static void note_change(gait_tuner *tuner, gait_role role)
{
    tuner->preset[role][0] = '\0';
    tuner->revision++;
}

/* Fills `step` with what undoes it. */
static bool tune(gait_tuner *tuner, gait_role role, const char *name, gait_param_value value,
                 gait_tuning_step *step)
{
    const gait_param *param = find_param(tuner, role, name);
    if (!param) return false;
    *step = step_for(tuner, role, param);
    gait_error error;
    if (!gait_tune(gait_game_tuning(tuner->game), role, step->name, value, &error)) {
        gait_toast_error(tuner->toasts, &error);
        return false;
    }
    note_change(tuner, role);
    return true;
}

void gait_tuner_set(gait_tuner *tuner, gait_role role, const char *name, gait_param_value value,
                    bool continues)
{
    gait_tuning_step step;
    if (!tune(tuner, role, name, value, &step) || continues) return;
    tuner->gesture++;
    remember(tuner, step);
}

void gait_tuner_begin_step(gait_tuner *tuner)
{
    tuner->gesture++;
}

void gait_tuner_add(gait_tuner *tuner, gait_role role, const char *name, gait_param_value value)
{
    gait_tuning_step step;
    if (tune(tuner, role, name, value, &step)) remember(tuner, step);
}

static gait_press_move reversed(gait_press_move move)
{
    return (gait_press_move){move.action, move.to, move.from};
}

void gait_tuner_note_press(gait_tuner *tuner, gait_press_move move, bool continues)
{
    gait_tuning_step *last = tuner->step_count > 0 ? &tuner->steps[tuner->step_count - 1] : NULL;
    if (continues && last && last->is_press) {
        last->press.from = move.to;
        return;
    }
    gait_tuning_step step = {.is_press = true, .press = reversed(move)};
    snprintf(step.name, sizeof step.name, "the move of a press of %s",
             gait_sim_actions(gait_game_sim(tuner->game))->names[move.action]);
    tuner->gesture++;
    remember(tuner, step);
}

static bool swap_press(gait_tuner *tuner, gait_tuning_step *step)
{
    step->is_press = tuner->move_press(tuner->user, step->press); /* or it lapses */
    step->press = reversed(step->press);
    return step->is_press;
}

size_t gait_tuner_count_changes(gait_tuner *tuner, gait_role role)
{
    size_t count, changes = 0;
    const gait_param *params = gait_tuning_params(gait_game_tuning(tuner->game), role, &count);
    for (size_t i = 0; i < count; i++) changes += params[i].differs;
    return changes;
}

/* Trades its value for the present one, which undoes it or does it again. A step lapses for good
 * with its script, and once the file has been edited to say something else. */
static bool swap_step(gait_tuner *tuner, gait_tuning_step *step)
{
    if (step->is_press) return swap_press(tuner, step);
    const gait_param *param = step->script == script_of(tuner, step->role)
                                  ? find_param(tuner, step->role, step->name)
                                  : NULL;
    gait_param_value present = param ? param->value : step->value;
    if (!param || !gait_param_values_equal(param->file_value, step->file_value) ||
        !gait_tune(gait_game_tuning(tuner->game), step->role, step->name, step->value, NULL)) {
        step->script = 0;
        return false;
    }
    step->value = present;
    note_change(tuner, step->role);
    return true;
}

/* Swaps the steps of the last gesture that has not lapsed, or else of the next. */
static void swap_gesture(gait_tuner *tuner, bool back)
{
    const gait_tuning_step *swapped = NULL;
    size_t count = 0, total = tuner->step_count + tuner->undone_count;
    while (tuner->step_count != (back ? 0 : total)) {
        gait_tuning_step *step = &tuner->steps[tuner->step_count - back];
        if (swapped && step->gesture != swapped->gesture) break;
        tuner->step_count = back ? tuner->step_count - 1 : tuner->step_count + 1;
        if (!swap_step(tuner, step)) continue;
        swapped = step;
        count++;
    }
    tuner->undone_count = total - tuner->step_count;

    const char *verb = back ? "Undid" : "Redid";
    if (count > 1) {
        gait_toast_add(tuner->toasts, GAIT_TOAST_INFO, "%s %zu changes", verb, count);
    } else if (swapped) {
        gait_toast_add(tuner->toasts, GAIT_TOAST_INFO, "%s %s", verb, swapped->name);
    } else {
        gait_toast_add(tuner->toasts, GAIT_TOAST_INFO, "Nothing to %s", back ? "undo" : "redo");
    }
}

void gait_tuner_undo(gait_tuner *tuner)
{
    swap_gesture(tuner, true);
}

void gait_tuner_redo(gait_tuner *tuner)
{
    swap_gesture(tuner, false);
}

/* Our own save is no edit by hand, so what came before it can still be undone. */
static void keep_steps_through_save(gait_tuner *tuner, gait_role role)
{
    uint64_t script = script_of(tuner, role);
    for (size_t i = 0; i < tuner->step_count + tuner->undone_count; i++) {
        gait_tuning_step *step = &tuner->steps[i];
        const gait_param *param =
            step->script == script ? find_param(tuner, role, step->name) : NULL;
        if (param) step->file_value = param->file_value;
    }
}

static void announce_save(gait_tuner *tuner, const gait_saved_tuning *saved)
{
    const char *plural = saved->count == 1 ? "" : "s";
    if (saved->is_copy) {
        gait_toast_add(tuner->toasts, GAIT_TOAST_SUCCESS,
                       "Saved %d value%s to your own copy, which you are now playing:\n%s\n"
                       "Next time, start it with: gait %s",
                       saved->count, plural, saved->path.text,
                       gait_game_script(tuner->game, GAIT_ROLE_STYLE).name);
    } else {
        gait_toast_add(tuner->toasts, GAIT_TOAST_SUCCESS, "Saved %d value%s to %s", saved->count,
                       plural, gait_path_name(saved->path.text));
    }
}

static void save_role(gait_tuner *tuner, gait_role role)
{
    gait_saved_tuning saved = {0};
    gait_error error;
    uint64_t style = script_of(tuner, GAIT_ROLE_STYLE);
    if (!gait_game_save_tuning(tuner->game, role, &saved, &error)) {
        gait_toast_error(tuner->toasts, &error);
    } else if (saved.count > 0) {
        for (size_t i = 0; i < tuner->step_count + tuner->undone_count; i++) {
            if (tuner->steps[i].script == style)
                tuner->steps[i].script = script_of(tuner, GAIT_ROLE_STYLE);
        }
        keep_steps_through_save(tuner, role);
        announce_save(tuner, &saved);
    }
    const gait_text *report = &saved.left_alone;
    if (report->size > 0)
        gait_toast_add(tuner->toasts, GAIT_TOAST_ERROR, "%.*s", (int)report->size - 1,
                       report->bytes);
    gait_text_free(&saved.left_alone);
}

void gait_tuner_save(gait_tuner *tuner)
{
    bool any = false;
    for (size_t i = 0; i < 2; i++) {
        if (gait_tuner_count_changes(tuner, TUNED_ROLES[i]) == 0) continue;
        save_role(tuner, TUNED_ROLES[i]);
        any = true;
    }
    if (!any) gait_toast_add(tuner->toasts, GAIT_TOAST_INFO, "Nothing differs from the file");
}

void gait_tuner_apply_preset(gait_tuner *tuner, gait_role role, const char *name)
{
    gait_tuning_step steps[GAIT_MAX_PARAMS];
    size_t count;
    const gait_param *params = gait_tuning_params(gait_game_tuning(tuner->game), role, &count);
    for (size_t i = 0; i < count; i++) steps[i] = step_for(tuner, role, &params[i]);

    gait_error error;
    if (!gait_preset_apply(gait_game_tuning(tuner->game), role, name, &error)) {
        gait_toast_error(tuner->toasts, &error);
    } else {
        tuner->gesture++;
        for (size_t i = 0; i < count; i++) {
            const gait_param *now = find_param(tuner, role, steps[i].name);
            if (now && !gait_param_values_equal(now->value, steps[i].value))
                remember(tuner, steps[i]);
        }
        note_change(tuner, role);
        gait_toast_add(tuner->toasts, GAIT_TOAST_INFO, "%s%s",
                       name ? "Preset: " : "The file's values", name ? name : "");
    }
    /* Also after a failure, or the key could never get past a bad preset. */
    snprintf(tuner->preset[role], sizeof tuner->preset[role], "%s", name ? name : "");
}

void gait_tuner_next_preset(gait_tuner *tuner, gait_role role)
{
    gait_preset_list list;
    gait_error error;
    if (!gait_presets_list(gait_game_tuning(tuner->game), role, &list, &error))
        gait_toast_error(tuner->toasts, &error);
    if (list.count == 0) {
        gait_toast_add(tuner->toasts, GAIT_TOAST_INFO, "No presets yet: make one in the panel");
        return;
    }
    size_t next = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.names[i], tuner->preset[role]) == 0) next = i + 1;
    }
    gait_tuner_apply_preset(tuner, role, next < list.count ? list.names[next] : NULL);
}

void gait_tuner_save_preset(gait_tuner *tuner, gait_role role, const char *name)
{
    gait_error error;
    if (!gait_preset_save(gait_game_tuning(tuner->game), role, name, &error)) {
        gait_toast_error(tuner->toasts, &error);
        return;
    }
    snprintf(tuner->preset[role], sizeof tuner->preset[role], "%s", name);
    gait_toast_add(tuner->toasts, GAIT_TOAST_SUCCESS, "Saved the preset %s", name);
}
