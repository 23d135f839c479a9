#include "import/sound/ogg.h"

#include "base/memory/array.h"
#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

static bool read_samples(stb_vorbis *vorbis, gait_sound *sound, gait_error *error)
{
    enum { BATCH = 4096 * GAIT_SOUND_MAX_CHANNELS };
    stb_vorbis_info info = stb_vorbis_get_info(vorbis);
    sound->channels = (uint32_t)info.channels;
    sound->rate = info.sample_rate;

    GAIT_ARRAY(int16_t) samples = {0};
    for (int frames = 1; frames > 0;) {
        if (samples.count > GAIT_SOUND_MAX_SAMPLES) return gait_fail_long_sound(error);
        if (!gait_array_reserve(NULL, &samples, samples.count + BATCH)) {
            return gait_fail_memory(error);
        }
        sound->samples = samples.items;
        frames = stb_vorbis_get_samples_short_interleaved(vorbis, info.channels,
                                                          samples.items + samples.count, BATCH);
        samples.count += (size_t)frames * sound->channels;
        sound->frame_count += (uint32_t)frames;
    }
    return true;
}

/* True if whole pages lead to one that is marked as the last. */
static bool is_whole(const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at + 27 <= size && memcmp(bytes + at, "OggS", 4) == 0;) {
        const uint8_t *page = bytes + at;
        at += 27u + page[26];
        for (size_t i = 0; i < page[26] && at <= size; i++) at += page[27 + i];
        if (at <= size && (page[5] & 4)) return true;
    }
    return false;
}

bool gait_ogg_decode(const void *bytes, size_t size, gait_sound *sound, gait_error *error)
{
    if (!is_whole(bytes, size)) {
        return gait_fail(error, GAIT_ERROR_FILE, "is an Ogg file that is cut short");
    }
    int fault;
    stb_vorbis *vorbis = stb_vorbis_open_memory(bytes, (int)size, &fault, NULL);
    if (!vorbis) {
        return gait_fail(error, GAIT_ERROR_FILE, "is an Ogg file that cannot be read as Vorbis");
    }
    bool good = read_samples(vorbis, sound, error);
    stb_vorbis_close(vorbis);
    return good;
}
