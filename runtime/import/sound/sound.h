/* Decoding WAV and Ogg Vorbis files. */
#ifndef GAIT_IMPORT_SOUND_SOUND_H
#define GAIT_IMPORT_SOUND_SOUND_H

#include <gait/base.h>

/* Counting every channel: about six minutes of stereo at 48 kHz. */
enum { GAIT_SOUND_MAX_SAMPLES = 1 << 25 };

typedef struct {
    int16_t *samples;     /* channels interleaved */
    uint32_t frame_count; /* at least 1 */
    uint32_t channels;    /* 1 or 2; more are mixed down to 1 */
    uint32_t rate;        /* frames a second */
} gait_sound;

/* Tells the format by the contents. Fails with "file: cause". */
bool gait_sound_load(const char *path, gait_sound *sound, gait_error *error);
void gait_sound_free(gait_sound *sound);

#endif
