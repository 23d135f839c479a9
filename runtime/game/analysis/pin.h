/* A trail that is kept to compare with others: its path, the values that made it, and what came
 * of them. */
#ifndef GAIT_GAME_ANALYSIS_PIN_H
#define GAIT_GAME_ANALYSIS_PIN_H

#include "game/tuning/tuning.h"

typedef enum {
    GAIT_FACT_OUTCOME, /* every pin has the same ones */
    GAIT_FACT_PLAY,    /* the moves, and the presses of each action */
    GAIT_FACT_SETTING, /* the style, its code, and its parameters and the camera's */
} gait_fact_kind;

typedef struct {
    gait_fact_kind kind;
    char name[72], unit[16];
    gait_param_value value; /* an outcome is rounded, so that noise is no difference */
} gait_fact;

/* All zero is empty. */
typedef struct {
    char name[GAIT_PARAM_TEXT_SIZE];
    gait_trail trail;
    GAIT_ARRAY(gait_fact) facts;
} gait_pin;

/* Makes `pin` these ticks of the game's history, with its latest values. Its name stays. */
void gait_pin_take(gait_pin *pin, gait_tuning *tuning, gait_tick_range ticks);

/* Makes `pin` these ticks of another, with that one's values. */
void gait_pin_take_part(gait_pin *pin, const gait_pin *whole, gait_tuning *tuning,
                        gait_tick_range ticks);

void gait_pin_copy(gait_pin *pin, const gait_pin *other); /* all but its name */
void gait_pin_free(gait_pin *pin);

/* The pin's fact of the same kind and name, or NULL. */
const gait_fact *gait_pin_find(const gait_pin *pin, const gait_fact *like);

/* True if any of the pins lacks that fact, or has another value for it. */
bool gait_pins_differ(const gait_pin *const *pins, size_t count, const gait_fact *fact);

/* True if none of their facts differs. */
bool gait_pins_agree(const gait_pin *a, const gait_pin *b);

#endif
