#include "base/math/exact_math.h"
#include "base/system/file.h"
#include "import/folder.h"
#include "import/sound/sound.h"
#include <string.h>

/* A tenth of a second of 440 Hz at half volume: mono, 8,000 frames a second. */
static const char TONE[] = "tests/import/tone.ogg";

/* With a chunk of odd size before the data, as editors leave. */
static const char *write_wav(uint8_t coding, uint8_t channels, uint8_t bits, const void *data,
                             uint8_t size, size_t cut)
{
    uint8_t file[128] =
        "RIFF\0\0\0\0WAVEfmt \x10\0\0\0....\x44\xac\0\0\0\0\0\0\0\0..LIST\1\0\0\0x\0data....";
    memcpy(file + 20, (uint8_t[]){coding, 0, channels, 0}, 4);
    file[4] = (uint8_t)(46 + size);
    file[32] = (uint8_t)(channels * bits / 8);
    memcpy(file + 34, (uint8_t[]){bits, 0}, 2);
    memcpy(file + 50, (uint8_t[]){size, 0, 0, 0}, 4);
    memcpy(file + 54, data, size);
    return write_bytes("sound.wav", file, 54 + size - cut);
}

static void check_samples(const char *path, uint32_t channels, int first, int second)
{
    gait_sound sound;
    assert_true(gait_sound_load(path, &sound, NULL));
    assert_int_equal(sound.rate, 44100);
    assert_int_equal(sound.channels, channels);
    assert_int_equal(sound.frame_count, 2 / channels);
    assert_true(sound.samples[0] == first && sound.samples[1] == second);
    gait_sound_free(&sound);
}

static void check_refused(const char *path, const char *cause)
{
    gait_sound sound;
    gait_error error;
    assert_false(gait_sound_load(path, &sound, &error));
    assert_non_null(strstr(error.message, path));
    assert_non_null(strstr(error.message, cause));
}

TEST(wav_samples_of_every_width_become_sixteen_bits)
{
    check_samples(write_wav(1, 1, 8, "\xc0\x40", 2, 0), 1, 16384, -16384);
    check_samples(write_wav(1, 2, 16, "\x01\x40\x00\xc0", 4, 0), 2, 16385, -16384);
    check_samples(write_wav(1, 1, 24, "\x07\x01\x40\x07\x00\xc0", 6, 0), 1, 16385, -16384);
    check_samples(write_wav(3, 1, 32, (float[]){-3.0f, NAN}, 8, 0), 1, -32768, 0);
    check_samples(write_wav(7, 1, 8, "\x80\xff", 2, 0), 1, 32124, 0); /* mu-law */
    check_samples(write_wav(1, 3, 8, "\x81\x82\x83\x80\x80\x80", 6, 0), 1, 512, 0);
}

TEST(an_ogg_decodes_to_its_tone)
{
    gait_sound sound;
    assert_true(gait_sound_load(TONE, &sound, NULL));
    assert_true(sound.rate == 8000 && sound.channels == 1 && sound.frame_count == 800);
    for (int i = 200; i < 600; i++) {
        assert_near(sound.samples[i] / 32768.0, 0.5 * sin(2 * GAIT_PI * 440 * i / 8000), 0.05);
    }
    gait_sound_free(&sound);
}

TEST(what_cannot_be_played_is_named)
{
    check_refused(write_wav(1, 1, 16, "abcd", 4, 1), "cut short");
    check_refused(write_wav(2, 1, 4, "abcd", 4, 0), "compressed");
    check_refused(write_wav(1, 0, 16, "abcd", 4, 0), "cannot be read as WAV");
    check_refused(write_wav(1, 1, 16, "", 0, 0), "holds no sound");
    check_refused(write_text("song.ogg", "ID3 and so on and on"), "neither");

    gait_text ogg;
    assert_true(gait_file_read(TONE, 100000, &ogg, NULL));
    for (size_t size = 12; size < ogg.size; size += 53) {
        check_refused(write_bytes("cut.ogg", ogg.bytes, size), "cut short");
    }
    gait_text_free(&ogg);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wav_samples_of_every_width_become_sixteen_bits),
        cmocka_unit_test(an_ogg_decodes_to_its_tone),
        cmocka_unit_test(what_cannot_be_played_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, remove_folder);
}
