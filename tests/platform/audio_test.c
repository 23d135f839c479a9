/* Sound, heard through OpenAL Soft's wave writer. OpenAL reads its settings once, so each case runs
 * in a process of its own. */
/* Needs: children */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include "platform/audio/audio.h"

#include "base/math/quat.h"
#include "base/memory/memory.h"
#include "base/system/child.h"
#include "platform/audio/synth.h"
#include "support/environment.h"
#include "support/scratch.h"
#include "support/testing.h"
#include <stdlib.h>
#include <string.h>

static gait_audio_cue cue;

/* All that a child needs. It may be loaded at another address, so `body` is counted from here. */
typedef struct {
    uintptr_t body;
    gait_path folder, sound;
    gait_audio_cue cue;
} audio_case;

static void run_case(gait_child *child, const void *request, size_t size)
{
    (void)size;
    const audio_case *asked = request;
    scratch_folder = asked->folder;
    cue = asked->cue;
    cue.name = asked->sound.text;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    bool (*body)(gait_audio *) = (bool (*)(gait_audio *))((uintptr_t)run_case + asked->body);

    bool redirected = freopen(scratch_path("errors.txt").text, "w", stderr);
    gait_audio *audio = gait_audio_open();
    bool passed = redirected && body(audio);
    gait_audio_close(audio);
    fclose(stderr);
    gait_child_write(child, &passed, sizeof passed);
}

/* Fails if `body` does, or if anything reaches standard error. */
static void run_apart(const char *driver, bool (*body)(gait_audio *audio))
{
    gait_path errors = scratch_path("errors.txt"), settings;
    gait_path_format(&settings,
                     "channels=stereo\nstereo-mode=speakers\nsample-type=int16\nrt-prio=0\n"
                     "dither=false\n[wave]\nfile=%s\n",
                     scratch_path("heard.wav").text);
    set_variable("ALSOFT_CONF", scratch_text("alsoft.conf", settings.text).text);
    set_variable("ALSOFT_DRIVERS", driver);
    set_variable("ALSA_CONFIG_PATH", scratch_text("asound.conf", "").text); /* no devices at all */
    fflush(NULL);
    audio_case asked = {(uintptr_t)body - (uintptr_t)run_case, scratch_folder, {""}, cue};
    if (cue.name) gait_path_format(&asked.sound, "%s", cue.name);
    gait_child *child = gait_child_start(run_case, &asked, sizeof asked, 600, (uint64_t)1 << 40);
    assert_non_null(child);
    bool passed = false;
    gait_child_read(child, &passed, sizeof passed);
    gait_child_end(child);
    assert_true(passed);
    cue.name = NULL;
    assert_int_equal(gait_file_stamp_of(errors.text).size, 0);
}

static bool play_cue(gait_audio *audio)
{
    /* Facing -X, 5 km out: -Z is on the right. */
    gait_audio_listen(audio, v3(5000, 0, 0), gait_quat_about(GAIT_UP, 90));
    if (!audio || !gait_audio_play(audio, &cue, NULL)) return false;
    gait_path heard = scratch_path("heard.wav");
    uint64_t enough = gait_file_stamp_of(heard.text).size + 32000;
    for (int i = 0; i < 3000 && gait_file_stamp_of(heard.text).size < enough; i++) gait_sleep(0.01);
    return true;
}

typedef struct {
    double left, right;
} peaks;

static peaks peaks_of(gait_sound *sound)
{
    double peak[2] = {0, 0};
    for (size_t i = 0; i < (size_t)sound->frame_count * sound->channels; i++) {
        size_t side = i % sound->channels;
        peak[side] = gait_max(peak[side], fabs(sound->samples[i] / 32768.0));
    }
    gait_sound_free(sound);
    return (peaks){peak[0], peak[1]};
}

static peaks hear(gait_audio_cue wanted)
{
    cue = wanted;
    run_apart("wave", play_cue);
    gait_sound heard;
    gait_error error;
    if (!gait_sound_load(scratch_path("heard.wav").text, &heard, &error))
        fail_msg("%s", error.message);
    return peaks_of(&heard);
}

TEST(each_built_in_sound_is_audible_unclipped_and_ends_in_silence)
{
    const char *names[] = {"footstep", "jump", "land", "shot", "checkpoint", "dash"};
    for (size_t i = 0; i < GAIT_COUNT(names); i++) {
        gait_sound sound;
        assert_true(gait_synth_make(names[i], &sound, NULL));
        assert_near(sound.samples[0], 0, 1);
        assert_near(sound.samples[sound.frame_count - 3], 0, 1);
        assert_near(peaks_of(&sound).left, 0.55, 0.4);
    }
}

TEST(a_sound_comes_from_its_side_and_fades_with_distance)
{
    peaks close = hear((gait_audio_cue){"land", true, {5000, 0, -3}, 1, 1});
    peaks distant = hear((gait_audio_cue){"land", true, {5000, 0, -60}, 1, 1});
    assert_true(close.right > 0.2 && close.left < close.right / 3);
    assert_near(distant.right, close.right / 10, close.right / 50);
}

TEST(a_file_plays_at_its_volume)
{
    hear((gait_audio_cue){"land", false, {0, 0, 0}, 1, 1});
    gait_path file = scratch_copy(scratch_path("heard.wav").text, "thud é.wav");
    gait_sound sound;
    assert_true(gait_sound_load(file.text, &sound, NULL));
    /* Only the silence at its start is taken out, however long the device took to begin. */
    size_t start = 0;
    while (sound.samples[start * 2] == 0) start++;
    gait_text bytes = {0};
    assert_true(gait_file_read(file.text, 1 << 26, &bytes, NULL));
    char *data = bytes.bytes + bytes.size - (size_t)sound.frame_count * 4;
    memmove(data, data + start * 4, (sound.frame_count - start) * 4);
    scratch_write("thud é.wav", bytes.bytes, bytes.size);
    gait_text_free(&bytes);

    double recorded = peaks_of(&sound).left;
    assert_true(recorded > 0.1);
    assert_near(hear((gait_audio_cue){file.text, false, {0, 0, 0}, 0.5, 1}).left, recorded / 2,
                0.02);
}

static bool play_broken_file(gait_audio *audio)
{
    gait_error error;
    gait_path path = scratch_text("broken.wav", "RIFF");
    gait_audio_cue broken = {path.text, false, {0, 0, 0}, 1, 1};
    if (gait_audio_play(audio, &broken, &error) || !strstr(error.message, "broken.wav"))
        return false;
    if (!gait_audio_play(audio, &broken, &error)) return false;
    scratch_text("broken.wav", "still broken");
    return !gait_audio_play(audio, &broken, &error);
}

TEST(a_broken_file_is_named_once_for_each_save)
{
    run_apart("null", play_broken_file);
}

static bool play_a_flood(gait_audio *audio)
{
    for (int i = 0; i < 400; i++) {
        gait_path missing;
        gait_path_format(&missing, "%s%d.wav", scratch_path("missing").text, i);
        if (gait_audio_play(audio, &(gait_audio_cue){missing.text, false, {0, 0, 0}, 1, 1}, NULL) ||
            !gait_audio_play(audio, &(gait_audio_cue){"dash", true, {1e30, 0, 0}, 1e9, -1}, NULL)) {
            return false;
        }
    }
    return true;
}

TEST(more_sounds_than_there_is_room_for_push_out_the_oldest)
{
    run_apart("null", play_a_flood);
}

static bool play_to_nobody(gait_audio *audio)
{
    gait_audio_listen(audio, GAIT_ZERO, GAIT_NO_ROTATION);
    gait_audio_set_volume(audio, 0.5);
    return !audio &&
           gait_audio_play(audio, &(gait_audio_cue){"jump", false, {0, 0, 0}, 1, 1}, NULL);
}

TEST(with_no_device_nothing_is_said)
{
    run_apart("alsa", play_to_nobody);
}

int main(void)
{
    gait_child_serve();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_built_in_sound_is_audible_unclipped_and_ends_in_silence),
        cmocka_unit_test(a_sound_comes_from_its_side_and_fades_with_distance),
        cmocka_unit_test(a_file_plays_at_its_volume),
        cmocka_unit_test(a_broken_file_is_named_once_for_each_save),
        cmocka_unit_test(more_sounds_than_there_is_room_for_push_out_the_oldest),
        cmocka_unit_test(with_no_device_nothing_is_said),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove();
    return failed;
}
