/* The numbers that one call works by. */
#ifndef GAIT_CHARACTER_TOLERANCES_H
#define GAIT_CHARACTER_TOLERANCES_H

#include "character/character.h"

/* All that sweeps and walks need to know of a character's settings. The mover works at the full
 * radius, and the skin only sets its four tolerances. */
typedef struct {
    double min_up; /* the least `y` of a walkable normal */
    double step, skin;
    double contact; /* a smaller gap is contact: a hundredth of the skin */
    double arrived; /* a sweep closes a gap to this */
    double graze;   /* a sweep ignores what it would enter by less, so seams are never felt */
    double deep;    /* a deeper overlap is got out of */
} gait_limits;

/* What is entered by less than this share of a graze is surely only grazed, despite rounding. */
#define GAIT_SURELY_GRAZED 0.9

static inline gait_limits gait_limits_of(const gait_character *character)
{
    const gait_character_state *state = &character->state;
    double contact = state->skin * 0.01;
    return (gait_limits){character->min_up,
                         state->step,
                         state->skin,
                         contact,
                         .arrived = 0.05 * contact,
                         .graze = 0.5 * contact,
                         .deep = 2.0 * contact};
}

#endif
