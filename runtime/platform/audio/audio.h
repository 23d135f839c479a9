/* Plays sounds through OpenAL. With no sound device, everything here works and nothing is heard. */
#ifndef GAIT_PLATFORM_AUDIO_AUDIO_H
#define GAIT_PLATFORM_AUDIO_AUDIO_H

#include <gait/base.h>

typedef struct gait_audio gait_audio;

typedef struct {
    const char *name; /* a built-in sound such as "jump", or the path of a WAV or Ogg file */
    bool placed;      /* false: heard the same wherever the listener is */
    gait_vec3 position;
    double volume, pitch; /* 1 is as recorded */
} gait_audio_cue;

/* NULL if there is no device, which every function below accepts. Prints nothing. */
gait_audio *gait_audio_open(void);
void gait_audio_close(gait_audio *audio);

/* From 0 to 1. */
void gait_audio_set_volume(gait_audio *audio, double volume);

/* Where the ears are: the camera. */
void gait_audio_listen(gait_audio *audio, gait_vec3 position, gait_quat rotation);

/* False if the file cannot be played, which is said once for each save of it. */
bool gait_audio_play(gait_audio *audio, const gait_audio_cue *cue, gait_error *error);

#endif
