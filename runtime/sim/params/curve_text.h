/* A curve as scripts, presets and the command line spell it: { { 0, 2 }, { 0.3, 9 } }. */
#ifndef GAIT_SIM_PARAMS_CURVE_TEXT_H
#define GAIT_SIM_PARAMS_CURVE_TEXT_H

#include "base/math/curve.h"
#include "script/compile/lexer.h"

/* Room for the longest that gait_curve_write gives. */
enum { GAIT_CURVE_TEXT_SIZE = 64 * GAIT_MAX_CURVE_KEYS };

/* A key, and where its parts are in the text. A number includes its minus sign. */
typedef struct {
    gait_curve_key key;
    gait_token open, x, y, close;
    gait_token separator; /* after it; of no size, and at its end, if there is none */
} gait_written_key;

/* Reads the next key of a list whose opening brace has been passed. False, with `lexer` as it was,
 * unless that is two plain numbers. */
bool gait_curve_read_key(gait_lexer *lexer, gait_written_key *written);

/* Reads a whole list. One key too many is counted but not kept, and ends the reading. */
bool gait_curve_read(gait_lexer *lexer, gait_curve *curve);

/* Fails with GAIT_ERROR_ARGUMENT unless the keys make a curve. Messages call it `name`. */
bool gait_curve_check(const gait_curve *curve, const char *name, gait_error *error);

/* Reads and checks the whole of `text`. */
bool gait_curve_parse(const char *text, const char *name, gait_curve *curve, gait_error *error);

void gait_curve_write(gait_text *text, const gait_curve *curve);

#endif
