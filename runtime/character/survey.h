/* Looking along the ground ahead of a character, with rays and without moving it. */
#ifndef GAIT_CHARACTER_SURVEY_H
#define GAIT_CHARACTER_SURVEY_H

#include <gait/character.h>
#include <gait/query.h>

enum { GAIT_MAX_SURVEY_SAMPLES = 32 };

typedef struct {
    gait_vec3 way; /* only its level part counts */
    double depth;  /* how far below the feet the ground may be */
    double least;  /* a smaller gain is given as 0, which is quick to find out */
    const gait_filter *filter;
} gait_survey;

/* How much higher a walk along the way would get, from the ground below the feet, before a wall or
 * a drop ended it. */
double gait_survey_gain(const gait_character *character, const gait_survey *survey);

#endif
