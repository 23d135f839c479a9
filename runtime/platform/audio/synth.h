/* The built-in sounds, made from tones and filtered noise. */
#ifndef GAIT_PLATFORM_AUDIO_SYNTH_H
#define GAIT_PLATFORM_AUDIO_SYNTH_H

#include "import/sound/sound.h"

bool gait_synth_has(const char *name);

/* The same samples every time. Free it with gait_sound_free. */
bool gait_synth_make(const char *name, gait_sound *sound, gait_error *error);

#endif
