#include "platform/audio/audio.h"

#include "base/math/quat.h"
#include "base/math/random.h"
#include "base/memory/memory.h"
#include "base/system/file.h"
#include "base/system/process.h"
#include "platform/audio/synth.h"
#include <al.h>
#include <alc.h>
#include <stdlib.h>
#include <string.h>

enum { VOICES = 32, CLIPS = 128, MAX_KEPT_BYTES = 256 << 20 };

/* Full volume within this many metres, so that the player sounds the same from an orbit camera. */
static const float NEARBY = 6.0f;

typedef struct {
    char *name; /* NULL for a free one */
    bool placed;
    gait_file_stamp stamp;
    ALuint buffer; /* 0 if it would not load */
    size_t bytes;
    uint64_t last_played;
} sound_buffer;

typedef struct {
    ALuint source;
    const sound_buffer *playing;
    uint64_t started;
} audio_voice;

struct gait_audio {
    ALCdevice *device;
    ALCcontext *context;
    audio_voice voices[VOICES];
    sound_buffer clips[CLIPS];
    uint64_t plays;
    gait_random random;
};

static bool start(gait_audio *audio)
{
    audio->device = alcOpenDevice(NULL);
    if (audio->device) audio->context = alcCreateContext(audio->device, NULL);
    if (!audio->context || !alcMakeContextCurrent(audio->context)) return false;
    for (size_t i = 0; i < VOICES; i++) {
        alGenSources(1, &audio->voices[i].source);
        alSourcef(audio->voices[i].source, AL_REFERENCE_DISTANCE, NEARBY);
        alSourcef(audio->voices[i].source, AL_MAX_GAIN, 1.0f);
    }
    return alGetError() == AL_NO_ERROR;
}

gait_audio *gait_audio_open(void)
{
    gait_audio *audio = calloc(1, sizeof *audio);
    if (!audio) return NULL;
    /* ALSA and JACK write to standard error when they find no device, and have no shared switch. */
    int kept = gait_process_silence_errors();
    if (!start(audio)) {
        gait_audio_close(audio);
        audio = NULL;
    }
    gait_process_restore_errors(kept);
    return audio;
}

static void forget(gait_audio *audio, sound_buffer *old)
{
    for (audio_voice *v = audio->voices; v != audio->voices + VOICES; v++) {
        if (v->playing != old) continue;
        alSourceStop(v->source);
        alSourcei(v->source, AL_BUFFER, 0); /* a buffer that is in use cannot be deleted */
        v->playing = NULL;
    }
    if (old->buffer) alDeleteBuffers(1, &old->buffer);
    gait_string_free(NULL, old->name);
    *old = (sound_buffer){0};
}

void gait_audio_close(gait_audio *audio)
{
    if (!audio) return;
    if (audio->context) {
        for (size_t i = 0; i < CLIPS; i++) forget(audio, &audio->clips[i]);
        for (size_t i = 0; i < VOICES; i++) alDeleteSources(1, &audio->voices[i].source);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device) alcCloseDevice(audio->device);
    free(audio);
}

void gait_audio_set_volume(gait_audio *audio, double volume)
{
    if (audio) alListenerf(AL_GAIN, (float)gait_clamp(volume, 0.0, 1.0));
}

void gait_audio_listen(gait_audio *audio, gait_vec3 position, gait_quat rotation)
{
    if (!audio) return;
    gait_vec3 ahead = gait_quat_rotate(rotation, GAIT_FORWARD);
    gait_vec3 up = gait_quat_rotate(rotation, GAIT_UP);
    const float facing[] = {(float)ahead.x, (float)ahead.y, (float)ahead.z,
                            (float)up.x,    (float)up.y,    (float)up.z};
    alListener3f(AL_POSITION, (float)position.x, (float)position.y, (float)position.z);
    alListenerfv(AL_ORIENTATION, facing);
}

static void mix_to_mono(gait_sound *sound)
{
    for (size_t i = 0; sound->channels == 2 && i < sound->frame_count; i++) {
        sound->samples[i] = (int16_t)((sound->samples[i * 2] + sound->samples[i * 2 + 1]) / 2);
    }
    sound->channels = 1;
}

static bool load(sound_buffer *into, gait_error *error)
{
    gait_sound sound;
    bool built_in = gait_synth_has(into->name) || !strpbrk(into->name, "./");
    if (!(built_in ? gait_synth_make : gait_sound_load)(into->name, &sound, error)) return false;
    if (into->placed) mix_to_mono(&sound); /* OpenAL gives stereo no direction */
    into->bytes = (size_t)sound.frame_count * sound.channels * sizeof(int16_t);
    alGetError();
    alGenBuffers(1, &into->buffer);
    alBufferData(into->buffer, sound.channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16,
                 sound.samples, (ALsizei)into->bytes, (ALsizei)sound.rate);
    gait_sound_free(&sound);
    if (alGetError() == AL_NO_ERROR) return true;
    return gait_fail(error, GAIT_ERROR_SYSTEM, "%s: the sound device refused it", into->name);
}

/* Forgets the clips played longest ago until there is room for another. */
static sound_buffer *make_room(gait_audio *audio)
{
    for (;;) {
        sound_buffer *vacant = NULL, *oldest = NULL;
        size_t bytes = 0;
        for (sound_buffer *c = audio->clips; c != audio->clips + CLIPS; c++) {
            bytes += c->bytes;
            if (!c->name) vacant = c;
            if (c->name && (!oldest || c->last_played < oldest->last_played)) oldest = c;
        }
        if (!oldest || (vacant && bytes < MAX_KEPT_BYTES)) return vacant;
        forget(audio, oldest);
    }
}

static bool find_clip(gait_audio *audio, const gait_audio_cue *cue, sound_buffer **found,
                      gait_error *error)
{
    gait_file_stamp stamp = {0};
    if (!gait_synth_has(cue->name)) stamp = gait_file_stamp_of(cue->name);
    for (sound_buffer *c = audio->clips; c != audio->clips + CLIPS; c++) {
        if (!c->name || c->placed != cue->placed || strcmp(c->name, cue->name) != 0) continue;
        *found = c;
        if (gait_file_stamps_equal(c->stamp, stamp)) return true;
        forget(audio, c);
    }
    *found = make_room(audio);
    **found = (sound_buffer){
        .name = gait_string_copy(NULL, cue->name), .placed = cue->placed, .stamp = stamp};
    return (*found)->name ? load(*found, error) : gait_fail_memory(error);
}

/* One that is silent, or else the one that started first. */
static audio_voice *choose_voice(gait_audio *audio)
{
    audio_voice *oldest = audio->voices;
    for (audio_voice *v = audio->voices; v != audio->voices + VOICES; v++) {
        ALint state = AL_STOPPED;
        alGetSourcei(v->source, AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING) return v;
        if (v->started < oldest->started) oldest = v;
    }
    return oldest;
}

bool gait_audio_play(gait_audio *audio, const gait_audio_cue *cue, gait_error *error)
{
    if (!audio) return true;
    sound_buffer *sound = NULL;
    bool loaded = find_clip(audio, cue, &sound, error);
    sound->last_played = ++audio->plays;
    if (!loaded || !sound->buffer) return loaded;

    double pitch = cue->pitch;
    /* Two footsteps that are exactly alike sound like a machine. */
    if (strcmp(cue->name, "footstep") == 0)
        pitch *= gait_random_between(&audio->random, 0.88, 1.12);
    gait_vec3 at = cue->placed ? cue->position : GAIT_ZERO;
    audio_voice *chosen = choose_voice(audio);
    *chosen = (audio_voice){chosen->source, sound, audio->plays};
    alSourceStop(chosen->source);
    alSourcei(chosen->source, AL_BUFFER, (ALint)sound->buffer);
    alSourcei(chosen->source, AL_SOURCE_RELATIVE, !cue->placed);
    alSource3f(chosen->source, AL_POSITION, (float)at.x, (float)at.y, (float)at.z);
    alSourcef(chosen->source, AL_GAIN, (float)gait_clamp(cue->volume, 0.0, 100.0));
    alSourcef(chosen->source, AL_PITCH,
              (float)gait_clamp(pitch, 0.5, 2.0)); /* all that al.h allows */
    alSourcePlay(chosen->source);
    return true;
}
