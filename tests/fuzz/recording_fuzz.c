/* Checksums would stop nearly every mutation at the door. So the input is tried as a file, and then
 * as the journal of a well-formed one, which is played for a few ticks. */
#include "fuzz/fuzz.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/recording/file.h"
#include "game/replay/replay.h"

enum { MOST_TICKS = 40 };

static void play(const char *style)
{
    gait_replay_desc desc = {.path = "input.gaitrec", .game.style = style};
    gait_error error = {GAIT_OK, ""};
    gait_replay *replay = gait_replay_open(&desc, &error);
    if (!replay && error.message[0] == '\0') abort();
    if (!replay) return;
    gait_game *game = gait_replay_game(replay);
    gait_replay_step step = GAIT_REPLAY_TICKED;
    for (int i = 0; i < MOST_TICKS && step != GAIT_REPLAY_ENDED && step != GAIT_REPLAY_FAILED;
         i++) {
        step = gait_replay_tick(replay, &error);
    }
    gait_game_frame(game, &(gait_frame_input){0}, 0.01, 1.0);
    gait_timeline_seek(gait_game_history(game), gait_game_ticks(game) / 2);
    gait_recorder_save(gait_game_recorder(game), "output.gaitrec", GAIT_WHOLE_RUN, NULL, NULL);
    gait_replay_close(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gait_text journal = {0}, file = {0};
    gait_recording_info info;
    if (!gait_recording_parse("input", (const char *)bytes, size, &journal, &info, NULL)) {
        journal.size = 0;
        gait_text_add(&journal, bytes, size);
    }
    gait_recording_add_header(&file);
    gait_recording_add_chunk(&file, 0, journal.bytes, journal.size, true);
    write_input("input.gaitrec", file.bytes, file.size);
    play(size % 4 == 0 ? "simple" : NULL);
    gait_text_free(&journal);
    gait_text_free(&file);
    return 0;
}
