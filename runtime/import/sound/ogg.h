/* Ogg Vorbis files, through stb_vorbis. */
#ifndef GAIT_IMPORT_SOUND_OGG_H
#define GAIT_IMPORT_SOUND_OGG_H

#include "import/sound/samples.h"

/* An error is the cause alone. Free the sound even if this fails. */
bool gait_ogg_decode(const void *bytes, size_t size, gait_sound *sound, gait_error *error);

#endif
