/* Telling people what a recording holds of theirs, before they send it. */
#ifndef GAIT_GAME_RECORDING_CONTENTS_H
#define GAIT_GAME_RECORDING_CONTENTS_H

#include "base/text/text.h"

/* Adds a sentence that names the scripts and models in a recording's journal, but for Gait's own,
 * and another for any model that must be sent beside it. */
void gait_recording_describe(const gait_text *journal, gait_text *text);

#endif
