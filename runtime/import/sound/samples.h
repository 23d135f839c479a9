/* A decoded sound, and its limits. */
#ifndef GAIT_IMPORT_SOUND_SAMPLES_H
#define GAIT_IMPORT_SOUND_SAMPLES_H

#include "base/error.h"

/* Counting every channel: about six minutes of stereo at 48 kHz. */
enum { GAIT_SOUND_MAX_SAMPLES = 1 << 25, GAIT_SOUND_MAX_CHANNELS = 16 };

#define gait_fail_long_sound(error) \
    gait_fail(error, GAIT_ERROR_LIMIT, "is too long; a sound is limited to 33 million samples")

typedef struct {
    int16_t *samples;     /* channels interleaved */
    uint32_t frame_count; /* at least 1 */
    uint32_t channels;    /* 1 or 2; more are mixed down to 1 */
    uint32_t rate;        /* frames a second */
} gait_sound;

#endif
