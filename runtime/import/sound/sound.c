#include "import/sound/sound.h"

#include "base/math/vec3.h"
#include "base/memory/array.h"
#include "base/system/file.h"
#include <stdlib.h>
#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

enum { MAX_FILE_BYTES = 1 << 28, MAX_CHANNELS = 16, MAX_RATE = 768000 };
enum { WAV_INTEGERS = 1, WAV_FLOATS = 3, WAV_EXTENSIBLE = 0xfffe };

typedef struct {
    const uint8_t *bytes;
    size_t size;
} sound_bytes;

static const char TOO_LONG[] = "is too long; a sound is limited to 33 million samples";
static const char NO_MEMORY[] = "there is no memory to decode it";

static uint64_t little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    while (size-- > 0) value = value << 8 | bytes[size];
    return value;
}

/* A recorder that cannot seek leaves the largest size in place of the true one. */
static const char *find_chunk(sound_bytes file, const char *name, sound_bytes *chunk)
{
    for (size_t at = 12; at + 8 <= file.size;) {
        size_t size = (size_t)little_endian(file.bytes + at + 4, 4), left = file.size - at - 8;
        if (size > left && size < 0x7fff0000) break;
        *chunk = (sound_bytes){file.bytes + at + 8, size < left ? size : left};
        if (memcmp(file.bytes + at, name, 4) == 0) return NULL;
        at += 8 + chunk->size + chunk->size % 2;
    }
    return "is a WAV file that is cut short or damaged";
}

static int16_t wav_sample(const uint8_t *bytes, size_t width, bool is_float)
{
    if (!is_float) {
        return (int16_t)(width == 1 ? (bytes[0] - 128) * 256
                                    : (int)little_endian(bytes + width - 2, 2));
    }
    uint64_t bits = little_endian(bytes, width);
    uint32_t low_bits = (uint32_t)bits;
    double value;
    float single;
    memcpy(&value, &bits, sizeof value);
    memcpy(&single, &low_bits, sizeof single);
    if (width == 4) value = (double)single;
    return (int16_t)(isnan(value) ? 0.0 : round(gait_clamp(value, -1.0, 1.0) * INT16_MAX));
}

/* These return the cause of a failure, or NULL. */
static const char *decode_wav(sound_bytes file, gait_sound *sound)
{
    sound_bytes format, data;
    const char *cause = find_chunk(file, "fmt ", &format);
    if (cause || (cause = find_chunk(file, "data", &data))) return cause;
    if (format.size < 16) return "is a WAV file with a damaged header";

    uint64_t coding = little_endian(format.bytes, 2);
    if (coding == WAV_EXTENSIBLE && format.size >= 26) coding = little_endian(format.bytes + 24, 2);
    size_t width = (size_t)(little_endian(format.bytes + 14, 2) + 7) / 8;
    bool is_float = coding == WAV_FLOATS && (width == 4 || width == 8);
    if (!is_float && (coding != WAV_INTEGERS || width < 1 || width > 4)) {
        return "is a compressed WAV file; save it as PCM, or as Ogg Vorbis";
    }
    sound->channels = (uint32_t)little_endian(format.bytes + 2, 2);
    sound->rate = (uint32_t)little_endian(format.bytes + 4, 4);
    if (sound->channels < 1) return "is a WAV file with a damaged header";

    size_t count = data.size / width;
    if (count > GAIT_SOUND_MAX_SAMPLES) return TOO_LONG;
    sound->frame_count = (uint32_t)count / sound->channels;
    sound->samples = calloc(count + 1, sizeof *sound->samples);
    if (!sound->samples) return NO_MEMORY;
    for (size_t i = 0; i < count; i++) {
        sound->samples[i] = wav_sample(data.bytes + i * width, width, is_float);
    }
    return NULL;
}

static const char *read_vorbis(stb_vorbis *vorbis, gait_sound *sound)
{
    enum { BATCH = 4096 * MAX_CHANNELS };
    stb_vorbis_info info = stb_vorbis_get_info(vorbis);
    sound->channels = (uint32_t)info.channels;
    sound->rate = info.sample_rate;

    GAIT_ARRAY(int16_t) samples = {0};
    for (int frames = 1; frames > 0;) {
        if (samples.count > GAIT_SOUND_MAX_SAMPLES) return TOO_LONG;
        if (!gait_array_reserve(NULL, &samples, samples.count + BATCH)) return NO_MEMORY;
        sound->samples = samples.items;
        frames = stb_vorbis_get_samples_short_interleaved(vorbis, info.channels,
                                                          samples.items + samples.count, BATCH);
        samples.count += (size_t)frames * sound->channels;
        sound->frame_count += (uint32_t)frames;
    }
    return NULL;
}

/* True if whole pages lead to one that is marked as the last. */
static bool ogg_is_whole(sound_bytes file)
{
    for (size_t at = 0; at + 27 <= file.size && memcmp(file.bytes + at, "OggS", 4) == 0;) {
        const uint8_t *page = file.bytes + at;
        at += 27u + page[26];
        for (size_t i = 0; i < page[26] && at <= file.size; i++) at += page[27 + i];
        if (at <= file.size && (page[5] & 4)) return true;
    }
    return false;
}

static const char *decode_ogg(sound_bytes file, gait_sound *sound)
{
    if (!ogg_is_whole(file)) return "is an Ogg file that is cut short or damaged";
    int fault;
    stb_vorbis *vorbis = stb_vorbis_open_memory(file.bytes, (int)file.size, &fault, NULL);
    if (!vorbis) return "is an Ogg file that is damaged, or holds something other than Vorbis";
    const char *cause = read_vorbis(vorbis, sound);
    stb_vorbis_close(vorbis);
    return cause;
}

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

static const char *decode(sound_bytes file, gait_sound *sound)
{
    const char *cause = "is neither a WAV nor an Ogg Vorbis file";
    if (file.size < 12) return cause;
    if (memcmp(file.bytes, "OggS", 4) == 0) cause = decode_ogg(file, sound);
    if (memcmp(file.bytes, "RIFF", 4) == 0 && memcmp(file.bytes + 8, "WAVE", 4) == 0) {
        cause = decode_wav(file, sound);
    }
    if (cause) return cause;
    if (sound->channels > MAX_CHANNELS) return "has more than 16 channels";
    if (sound->rate < 1 || sound->rate > MAX_RATE) return "has an impossible sample rate";
    if (sound->frame_count == 0) return "holds no sound";
    if (sound->channels > 2) mix_down(sound);
    return NULL;
}

bool gait_sound_load(const char *path, gait_sound *sound, gait_error *error)
{
    gait_text contents;
    if (!gait_file_read(path, MAX_FILE_BYTES, &contents, error)) return false;
    gait_sound decoded = {0};
    const char *cause =
        decode((sound_bytes){(const uint8_t *)contents.bytes, contents.size}, &decoded);
    gait_text_free(&contents);
    if (cause) {
        gait_sound_free(&decoded);
        return gait_fail(error, GAIT_ERROR_FILE, "%s: %s", path, cause);
    }
    *sound = decoded;
    return true;
}

void gait_sound_free(gait_sound *sound)
{
    free(sound->samples);
    *sound = (gait_sound){0};
}
