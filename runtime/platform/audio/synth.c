#include "platform/audio/synth.h"

#include "base/error.h"
#include "base/math/exact_math.h"
#include "base/math/random.h"
#include "base/math/vec3.h"
#include "base/memory/memory.h"
#include <stdlib.h>
#include <string.h>

enum { RATE = 44100, TONES = 3 };

/* It swells for `attack`, then dies away to nothing, while its frequency slides. */
typedef struct {
    bool noise; /* then the frequency is the middle of a wide band */
    double level;
    double from_hertz, to_hertz;
    double start, attack, length; /* seconds */
} synth_tone;

typedef struct {
    const char *name;
    synth_tone tones[TONES];
} synth_patch;

static const synth_patch PATCHES[] = {
    {"footstep",
     {{false, 0.22, 130, 70, 0.0, 0.003, 0.09},
      {true, 0.22, 900, 400, 0.0, 0.002, 0.07},
      {true, 0.07, 2400, 1500, 0.03, 0.01, 0.08}}},
    {"jump", {{false, 0.2, 210, 520, 0.0, 0.01, 0.2}, {true, 0.14, 500, 1600, 0.0, 0.02, 0.18}}},
    {"land",
     {{false, 0.5, 115, 48, 0.0, 0.003, 0.22},
      {true, 0.4, 650, 200, 0.0, 0.002, 0.16},
      {true, 0.1, 2000, 900, 0.02, 0.01, 0.14}}},
    {"shot",
     {{false, 0.25, 1100, 160, 0.0, 0.001, 0.14},
      {true, 0.28, 3200, 700, 0.0, 0.001, 0.1},
      {false, 0.2, 160, 70, 0.0, 0.002, 0.1}}},
    {"checkpoint",
     {{false, 0.22, 659.3, 659.3, 0.0, 0.004, 0.45},
      {false, 0.2, 830.6, 830.6, 0.08, 0.004, 0.5},
      {false, 0.2, 1318.5, 1318.5, 0.16, 0.004, 0.7}}},
    {"dash", {{true, 0.4, 500, 3000, 0.0, 0.05, 0.3}, {false, 0.08, 180, 420, 0.0, 0.03, 0.22}}},
};

static const synth_patch *find(const char *name)
{
    for (size_t i = 0; i < GAIT_COUNT(PATCHES); i++) {
        if (strcmp(PATCHES[i].name, name) == 0) return &PATCHES[i];
    }
    return NULL;
}

bool gait_synth_has(const char *name)
{
    return find(name) != NULL;
}

static void add_tone(const synth_tone *from, int16_t *samples, gait_random *random)
{
    double phase = 0.0, low = 0.0, band = 0.0;
    size_t count = (size_t)(from->length * RATE);
    samples += (size_t)(from->start * RATE);
    for (size_t i = 0; i < count; i++) {
        double progress = (double)i / (double)count;
        double hertz = from->from_hertz * pow(from->to_hertz / from->from_hertz, progress);
        double step = 2.0 * GAIT_PI * hertz / RATE;
        phase += step;
        low += step * band; /* a state-variable filter */
        band += step * (gait_random_between(random, -1.0, 1.0) - low - band);

        double wave = from->noise ? band / sqrt(step) : sin(phase);
        double swell = gait_min((double)i / RATE / from->attack, 1.0);
        double value = wave * from->level * swell * pow(1.0 - progress, 3.0);
        samples[i] = (int16_t)gait_clamp(samples[i] + value * INT16_MAX, INT16_MIN, INT16_MAX);
    }
}

bool gait_synth_make(const char *name, gait_sound *sound, gait_error *error)
{
    const synth_patch *wanted = find(name);
    if (!wanted) return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s: no such built-in sound", name);
    double seconds = 0.0;
    for (int i = 0; i < TONES; i++) {
        seconds = gait_max(seconds, wanted->tones[i].start + wanted->tones[i].length);
    }
    uint32_t frames = (uint32_t)(seconds * RATE) + 2;
    *sound = (gait_sound){calloc(frames, sizeof(int16_t)), frames, 1, RATE};
    if (!sound->samples) return gait_fail_memory(error);
    gait_random random = {1};
    for (int i = 0; i < TONES; i++) add_tone(&wanted->tones[i], sound->samples, &random);
    return true;
}
