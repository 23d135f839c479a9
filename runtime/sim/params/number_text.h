/* Numbers as scripts and presets spell them, with a point whatever the locale. */
#ifndef GAIT_SIM_PARAMS_NUMBER_TEXT_H
#define GAIT_SIM_PARAMS_NUMBER_TEXT_H

#include "base/text/text.h"

/* The whole of `text` as a finite number. */
bool gait_number_parse(const char *text, double *number);

/* With the fewest digits that read back as the same number. */
void gait_number_write(gait_text *text, double number);

#endif
