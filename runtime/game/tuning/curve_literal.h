/* Changing the keys of a curve in a script's text, and nothing around them. */
#ifndef GAIT_GAME_TUNING_CURVE_LITERAL_H
#define GAIT_GAME_TUNING_CURVE_LITERAL_H

#include "base/math/curve.h"
#include "base/text/text.h"

/* The list at `start` says `old`. A key that stays keeps its place, its spelling and its comments,
 * and a new one is laid out like its neighbour. */
void gait_curve_literal_edit(gait_text *source, size_t start, const gait_curve *old,
                             const gait_curve *tuned);

#endif
