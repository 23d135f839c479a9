#include "app/workbench/trails/pinboard.h"

#include "game/tuning/presets.h"
#include <stdio.h>
#include <string.h>

static const char *style_name(const gait_tuner *tuner)
{
    return gait_game_script(tuner->game, GAIT_ROLE_STYLE).name;
}

void gait_name_trail(gait_pin *pin, gait_tuner *tuner)
{
    const char *name = tuner->preset[GAIT_ROLE_STYLE];
    if (!*name && gait_tuner_count_changes(tuner, GAIT_ROLE_STYLE) == 0) name = style_name(tuner);
    gait_copy_cut(pin->name, sizeof pin->name, name);
}

/* An empty name finds a free slot. NULL if there is none. */
static gait_pin *find_pin(gait_pinboard *board, const char *name)
{
    for (size_t slot = 0; slot < GAIT_MAX_PINS; slot++) {
        if (strcmp(board->pins[slot].name, name) == 0) return &board->pins[slot];
    }
    return NULL;
}

/* A name that is taken gets a number. NULL if the board is full, which it says. */
static gait_pin *add_copy(gait_pinboard *board, const gait_pin *trail, const char *wanted,
                          gait_tuner *tuner)
{
    gait_pin *pin = find_pin(board, "");
    if (!pin) {
        gait_toast_add(tuner->toasts, GAIT_TOAST_INFO,
                       "There is room for %d pins: remove one first", GAIT_MAX_PINS);
        return NULL;
    }
    char name[sizeof trail->name], stem[sizeof trail->name - 12];
    gait_copy_cut(name, sizeof name, wanted);
    gait_copy_cut(stem, sizeof stem, *name ? name : "trail");
    for (unsigned number = *name ? 2 : ++board->numbered; find_pin(board, name); number++)
        snprintf(name, sizeof name, "%s %u", stem, number);
    gait_pin_copy(pin, trail);
    memcpy(pin->name, name, sizeof name);
    return pin;
}

void gait_pinboard_add(gait_pinboard *board, const gait_pin *trail, gait_tuner *tuner)
{
    const gait_pin *pin = add_copy(board, trail, trail->name, tuner);
    if (pin) gait_toast_add(tuner->toasts, GAIT_TOAST_SUCCESS, "Pinned %s", pin->name);
}

/* NULL stands for the file's values. False if the board is full. */
static bool add_preset(gait_pinboard *board, const char *preset, gait_rewind *rewind,
                       gait_tuner *tuner)
{
    gait_error error;
    gait_rewind_note_edit(rewind);
    if (gait_preset_apply(gait_game_tuning(tuner->game), GAIT_ROLE_STYLE, preset, &error) &&
        gait_rewind_update(rewind, tuner->game, &error)) {
        gait_pin *pin = add_copy(board, &rewind->now, preset ? preset : style_name(tuner), tuner);
        if (!pin) return false;
        board->of_preset[pin - board->pins] = true;
        if (!rewind->failed) return true;
        gait_error_set(&error, GAIT_ERROR_SCRIPT, "%s stops short: %s", pin->name,
                       rewind->failure.message);
    }
    gait_toast_error(tuner->toasts, &error);
    return true;
}

void gait_pinboard_add_presets(gait_pinboard *board, gait_rewind *rewind, gait_tuner *tuner)
{
    gait_tuning *tuning = gait_game_tuning(tuner->game);
    gait_preset_list list;
    gait_script_map tuned = {0};
    gait_error error;
    if (!gait_presets_list(tuning, GAIT_ROLE_STYLE, &list, &error))
        gait_toast_error(tuner->toasts, &error);
    if (list.count == 0) {
        gait_toast_add(tuner->toasts, GAIT_TOAST_INFO, "No presets yet: make one in the panel");
        return;
    }
    bool well = gait_script_map_merge(&tuned, &tuning->history->tuning, &error);
    if (well) {
        for (size_t slot = 0; slot < GAIT_MAX_PINS; slot++) {
            if (board->of_preset[slot]) gait_pinboard_remove(board, slot);
        }
        bool has_room = true;
        for (size_t i = 0; has_room && i <= list.count; i++)
            has_room = add_preset(board, i > 0 ? list.names[i - 1] : NULL, rewind, tuner);
        gait_script_map_swap(&tuned, &tuning->history->tuning);
        gait_rewind_note_edit(rewind);
        well = gait_tuning_apply(tuning, GAIT_ROLE_STYLE, &error) &&
               gait_rewind_update(rewind, tuner->game, &error);
    }
    if (!well) gait_toast_error(tuner->toasts, &error);
    gait_script_map_free(&tuned);
}

void gait_pinboard_remove(gait_pinboard *board, size_t slot)
{
    gait_pin_free(&board->pins[slot]);
    board->pins[slot] = (gait_pin){0};
    board->of_preset[slot] = false;
}

void gait_pinboard_clear(gait_pinboard *board)
{
    for (size_t slot = 0; slot < GAIT_MAX_PINS; slot++) gait_pinboard_remove(board, slot);
    board->numbered = 0;
}
