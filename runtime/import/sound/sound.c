#include "import/sound/sound.h"

#include "base/system/file.h"
#include "import/sound/ogg.h"
#include "import/sound/wav.h"
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 1 << 28, MAX_RATE = 768000 };

static void mix_down(gait_sound *sound)
{
    for (size_t frame = 0; frame < sound->frame_count; frame++) {
        int sum = 0;
        for (size_t i = 0; i < sound->channels; i++)
            sum += sound->samples[frame * sound->channels + i];
        sound->samples[frame] = (int16_t)(sum / (int)sound->channels);
    }
    sound->channels = 1;
}

static bool decode(const gait_text *file, gait_sound *sound, gait_error *error)
{
    bool is_ogg = file->size >= 12 && memcmp(file->bytes, "OggS", 4) == 0;
    bool is_wav = file->size >= 12 && memcmp(file->bytes, "RIFF", 4) == 0 &&
                  memcmp(file->bytes + 8, "WAVE", 4) == 0;
    if (!is_ogg && !is_wav) {
        return gait_fail(error, GAIT_ERROR_FILE, "is neither a WAV nor an Ogg Vorbis file");
    }
    if (!(is_ogg ? gait_ogg_decode : gait_wav_decode)(file->bytes, file->size, sound, error)) {
        return false;
    }
    if (sound->channels > GAIT_SOUND_MAX_CHANNELS) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "has more than 16 channels");
    }
    if (sound->rate < 1 || sound->rate > MAX_RATE) {
        return gait_fail(error, GAIT_ERROR_FILE, "has an impossible sample rate");
    }
    if (sound->frame_count == 0) return gait_fail(error, GAIT_ERROR_FILE, "holds no sound");
    if (sound->channels > 2) mix_down(sound);
    return true;
}

bool gait_sound_load(const char *path, gait_sound *sound, gait_error *error)
{
    gait_text contents;
    if (!gait_file_read(path, MAX_FILE_BYTES, &contents, error)) return false;
    gait_sound decoded = {0};
    gait_error cause;
    bool good = decode(&contents, &decoded, &cause);
    gait_text_free(&contents);
    if (!good) {
        gait_sound_free(&decoded);
        return gait_fail(error, cause.status, "%s: %s", path, cause.message);
    }
    *sound = decoded;
    return true;
}

void gait_sound_free(gait_sound *sound)
{
    free(sound->samples);
    *sound = (gait_sound){0};
}
