/* The parameters of the style and the camera: reading, tuning, presets, and saving to the script.
 */
#ifndef GAIT_GAME_TUNING_TUNING_H
#define GAIT_GAME_TUNING_TUNING_H

#include "base/text/text.h"
#include "game/game.h"

typedef enum {
    GAIT_PARAM_NUMBER,
    GAIT_PARAM_BOOLEAN,
    GAIT_PARAM_CHOICE, /* one of `choices` */
    GAIT_PARAM_TEXT,
} gait_param_kind;

enum { GAIT_MAX_PARAMS = 256, GAIT_MAX_CHOICES = 32, GAIT_PARAM_TEXT_SIZE = 64 };

typedef struct {
    double number;                   /* 0 or 1 for a boolean */
    char text[GAIT_PARAM_TEXT_SIZE]; /* for a choice or a text */
} gait_param_value;

typedef struct {
    const char *name;
    const char *heading, *unit, *tip; /* may be empty */
    gait_param_kind kind;
    double min, max; /* infinite where the script gives none */
    double step;     /* 0 where the script gives none */
    const char *choices[GAIT_MAX_CHOICES];
    size_t choice_count;
    gait_param_value value;      /* as tuned, also while the timeline shows the past */
    gait_param_value file_value; /* as written in the script */
    bool differs;
} gait_param;

/* In the script's order. `role` is the style or the camera. */
const gait_param *gait_game_params(gait_game *game, gait_role role, size_t *count);

/* Both fail with GAIT_ERROR_ARGUMENT for an unknown name or a value out of range. A tuned value
 * lasts until the script's own value for it is edited, through swaps to other scripts too. */
bool gait_game_tune(gait_game *game, gait_role role, const char *name, gait_param_value value,
                    gait_error *error);
bool gait_game_tune_text(gait_game *game, gait_param_setting setting, gait_error *error);

/* Writes the values that differ into the script, changing only their literals. Adds a line to
 * `report` for each that it left alone, and why. Returns how many it wrote, or -1 with the file as
 * it was. */
int gait_game_save_tuning(gait_game *game, gait_role role, gait_text *report, gait_error *error);

enum { GAIT_MAX_PRESETS = 64 };

typedef struct {
    char names[GAIT_MAX_PRESETS][GAIT_PARAM_TEXT_SIZE];
    size_t count;
} gait_preset_list;

/* The script's own `presets`, then those in NAME.presets beside it. If that file is damaged,
 * returns false and lists the first kind alone. */
bool gait_game_presets(gait_game *game, gait_role role, gait_preset_list *list, gait_error *error);

/* Sets what the preset names, and puts the rest back to the file's values. NULL names nothing. */
bool gait_game_apply_preset(gait_game *game, gait_role role, const char *name, gait_error *error);

/* Keeps the values that differ from the file under `name`, in place of any preset so named. */
bool gait_game_save_preset(gait_game *game, gait_role role, const char *name, gait_error *error);

#endif
