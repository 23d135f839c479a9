/* Finding the literal that gives a parameter its value in a script's text. */
#ifndef GAIT_GAME_TUNING_LITERALS_H
#define GAIT_GAME_TUNING_LITERALS_H

#include "sim/params/param.h"

typedef enum {
    GAIT_LITERAL_FOUND,
    GAIT_LITERAL_ABSENT,
    GAIT_LITERAL_COMPUTED, /* the value is an expression, or is not the one that the script got */
    GAIT_LITERAL_AMBIGUOUS,
} gait_literal_status;

typedef struct {
    gait_literal_status status;
    size_t start, end; /* of its bytes, with any minus sign */
    int line;
} gait_literal;

/* Looks for { "name", literal }, outside comments and strings. */
gait_literal gait_literal_in_params(const char *source, size_t size, const gait_param *param);

/* Looks for name = literal within the table that is assigned to `camera_params`. */
gait_literal gait_literal_in_camera_params(const char *source, size_t size,
                                           const gait_param *param);

/* Adds the parameter's tuned value in the manner of the literal that it replaces. */
void gait_literal_write(gait_text *text, const char *source, gait_literal old,
                        const gait_param *param);

#endif
