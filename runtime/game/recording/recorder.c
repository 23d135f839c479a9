#include "game/recording/recorder.h"
#include "base/system/file.h"
#include "game/recording/recording_file.h"
#include "game/recording/replay.h"
#include <errno.h>
#include <string.h>

static const double FLUSH_SECONDS = 0.5;

/* Small enough that a copy which was cut short still plays most of what it holds. */
enum { CHUNK_SIZE = 1024 };

/* A slip such as `--record walk.lua` must not cost the user a script. */
static bool may_replace(const char *path, gait_error *error)
{
    gait_file_stamp stamp = gait_file_stamp_of(path);
    if (stamp.kind != GAIT_FILE_REGULAR || stamp.size == 0 || gait_ends_with(path, ".gaitrec")) {
        return true;
    }
    char start[32];
    FILE *file = gait_file_open(path, "rb");
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file) fclose(file);
    return gait_is_recording(start, size) ||
           gait_fail(error, GAIT_ERROR_FILE,
                     "%s: this file is not a recording, so it was left alone", path);
}

/* Chunks end between records. */
static void add_chunks(gait_text *file, const gait_text *journal, bool finished)
{
    size_t start = 0, end = 0;
    do {
        gait_record record;
        size_t length = 1;
        while (end < journal->size && end - start < CHUNK_SIZE && length > 0) {
            length = gait_record_read(journal->bytes + end, journal->size - end, &record);
            end = length > 0 ? end + length : journal->size;
        }
        gait_recording_add_chunk(file, start, journal->bytes + start, end - start,
                                 finished && end == journal->size);
        start = end;
    } while (end < journal->size);
}

static bool write_whole(gait_game *game, const char *path, bool finished, gait_error *error)
{
    gait_text journal = {0}, file = {0};
    bool written = may_replace(path, error) && gait_journal_copy(&game->journal, &journal, error);
    if (written) {
        gait_recording_add_header(&file);
        add_chunks(&file, &journal, finished);
        written = file.failed ? gait_fail_memory(error)
                              : gait_file_replace(path, file.bytes, file.size, error);
    }
    gait_text_free(&journal);
    gait_text_free(&file);
    return written;
}

bool gait_game_save(gait_game *game, const char *path, gait_error *error)
{
    return write_whole(game, path, true, error);
}

static void note_failure(gait_recorder *recorder, int number)
{
    if (recorder->failure.status != GAIT_OK) return;
    gait_error_set(&recorder->failure, GAIT_ERROR_FILE, "%s: the recording stopped early: %s",
                   recorder->path, strerror(number));
}

bool gait_game_record(gait_game *game, const char *path, gait_error *error)
{
    gait_game_stop_recording(game, NULL);
    if (!write_whole(game, path, false, error)) return false;
    gait_recorder *recorder = &game->recorder;
    recorder->path = gait_string_copy(NULL, path);
    if (!recorder->path) return gait_fail_memory(error);
    recorder->file = gait_file_open(path, "ab");
    if (!recorder->file) note_failure(recorder, errno);
    recorder->written = game->journal.unchanged = gait_journal_end(&game->journal);
    return gait_game_recording_ok(game, error);
}

static void add_to_file(gait_game *game, bool finished)
{
    gait_recorder *recorder = &game->recorder;
    gait_journal *journal = &game->journal;
    uint64_t from = journal->unchanged, end = gait_journal_end(journal);
    if (!recorder->file || (from == end && end == recorder->written && !finished)) return;

    gait_text chunk = {0};
    gait_recording_add_chunk(&chunk, from, from < end ? gait_journal_at(journal, from) : "",
                             (size_t)(end - from), finished);
    if (chunk.failed || fwrite(chunk.bytes, 1, chunk.size, recorder->file) != chunk.size ||
        fflush(recorder->file) != 0) {
        note_failure(recorder, chunk.failed ? ENOMEM : errno);
        fclose(recorder->file);
        recorder->file = NULL;
    }
    gait_text_free(&chunk);
    recorder->written = journal->unchanged = end;
}

void gait_recorder_flush(gait_game *game)
{
    add_to_file(game, false);
}

void gait_recorder_after_tick(gait_game *game)
{
    if (!game->recorder.file) return;
    uint64_t period = (uint64_t)ceil(game->sim->rate * FLUSH_SECONDS);
    if (game->sim->ticks % period == 0) gait_recorder_flush(game);
}

void gait_recorder_poll(gait_game *game, double clock)
{
    if (clock - game->recorder.clock < FLUSH_SECONDS) return;
    game->recorder.clock = clock;
    gait_recorder_flush(game);
}

bool gait_game_recording_ok(const gait_game *game, gait_error *error)
{
    const gait_error *failure = &game->recorder.failure;
    return failure->status == GAIT_OK || gait_fail(error, failure->status, "%s", failure->message);
}

bool gait_game_stop_recording(gait_game *game, gait_error *error)
{
    gait_recorder *recorder = &game->recorder;
    add_to_file(game, true);
    if (recorder->file && fclose(recorder->file) != 0) note_failure(recorder, errno);
    bool ok = gait_game_recording_ok(game, error);
    gait_string_free(NULL, recorder->path);
    *recorder = (gait_recorder){0};
    return ok;
}
