#include "import/sound/wav.h"

#include "base/math/vec3.h"
#include "base/memory/bytes.h"
#include "base/memory/memory.h"
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *bytes;
    sf_count_t size, at;
} wav_stream;

static sf_count_t measure_stream(void *user)
{
    return ((wav_stream *)user)->size;
}

static sf_count_t tell_stream(void *user)
{
    return ((wav_stream *)user)->at;
}

static sf_count_t seek_stream(sf_count_t offset, int whence, void *user)
{
    wav_stream *stream = user;
    offset += whence == SEEK_CUR ? stream->at : whence == SEEK_END ? stream->size : 0;
    return offset < 0 ? -1 : (stream->at = offset);
}

static sf_count_t read_stream(void *out, sf_count_t count, void *user)
{
    wav_stream *stream = user;
    if (count > stream->size - stream->at) count = stream->size - stream->at;
    if (count <= 0) return 0;
    memcpy(out, stream->bytes + stream->at, (size_t)count);
    stream->at += count;
    return count;
}

/* libsndfile plays what there is of a cut file, and a bad header crashes its decoders of compressed
 * sound. A recorder that cannot seek leaves the largest size for the data, and that is no cut. */
static bool check_chunks(const char *bytes, size_t size, gait_error *error)
{
    enum { INTEGERS = 1, FLOATS = 3, A_LAW = 6, MU_LAW = 7, EXTENSIBLE = 0xfffe };
    for (size_t at = 12; at + 8 <= size;) {
        const char *chunk = bytes + at;
        size_t length = (size_t)gait_bytes_get(chunk + 4, 4), left = size - at - 8;
        if (memcmp(chunk, "data", 4) == 0 && (length <= left || length >= 0x7fff0000)) return true;
        if (length > left) break;
        if (memcmp(chunk, "fmt ", 4) == 0 && length >= 2) {
            uint64_t coding = gait_bytes_get(chunk + 8, 2);
            if (coding == EXTENSIBLE && length >= 26) coding = gait_bytes_get(chunk + 32, 2);
            if (coding != INTEGERS && coding != FLOATS && coding != A_LAW && coding != MU_LAW) {
                return gait_fail(error, GAIT_ERROR_FILE,
                                 "is a compressed WAV file; save it as PCM, or as Ogg Vorbis");
            }
        }
        at += 8 + length + length % 2;
    }
    return gait_fail(error, GAIT_ERROR_FILE, "is a WAV file that is cut short");
}

/* As floats, since libsndfile wraps or rescales a loud float when it makes integers of it. */
static bool read_samples(SNDFILE *file, SF_INFO info, gait_sound *sound, gait_error *error)
{
    if (info.frames > GAIT_SOUND_MAX_SAMPLES / info.channels) return gait_fail_long_sound(error);
    sound->channels = (uint32_t)info.channels;
    sound->rate = (uint32_t)info.samplerate;
    sound->samples = calloc((size_t)(info.frames * info.channels) + 1, sizeof *sound->samples);
    if (!sound->samples) return gait_fail_memory(error);

    float batch[4096];
    int16_t *out = sound->samples;
    while (sound->frame_count < info.frames) {
        sf_count_t frames = sf_readf_float(file, batch, (int)GAIT_COUNT(batch) / info.channels);
        if (frames <= 0 || frames > info.frames - sound->frame_count) break;
        for (sf_count_t i = 0; i < frames * info.channels; i++) {
            double value = isnan(batch[i]) ? 0.0 : round((double)batch[i] * 32768.0);
            *out++ = (int16_t)gait_clamp(value, INT16_MIN, INT16_MAX);
        }
        sound->frame_count += (uint32_t)frames;
    }
    return true;
}

bool gait_wav_decode(const void *bytes, size_t size, gait_sound *sound, gait_error *error)
{
    if (!check_chunks(bytes, size, error)) return false;
    wav_stream stream = {.bytes = bytes, .size = (sf_count_t)size};
    SF_VIRTUAL_IO calls = {measure_stream, seek_stream, read_stream, NULL, tell_stream};
    SF_INFO info = {0};
    SNDFILE *file = sf_open_virtual(&calls, SFM_READ, &info, &stream);
    if (!file) {
        return gait_fail(error, GAIT_ERROR_FILE, "cannot be read as WAV; libsndfile says: %s",
                         sf_strerror(NULL));
    }
    bool good = read_samples(file, info, sound, error);
    sf_close(file);
    return good;
}
