/* Decoding WAV and Ogg Vorbis files. */
#ifndef GAIT_IMPORT_SOUND_SOUND_H
#define GAIT_IMPORT_SOUND_SOUND_H

#include "import/sound/samples.h"

/* Tells the format by the contents. Fails with "file: cause". */
bool gait_sound_load(const char *path, gait_sound *sound, gait_error *error);
void gait_sound_free(gait_sound *sound);

#endif
