#include "game/recording/recorder.h"

#include "base/memory/memory.h"
#include "base/system/file.h"
#include "game/recording/file.h"
#include <errno.h>
#include <math.h>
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

static bool write_whole(const gait_journal *journal, const char *path, bool finished,
                        gait_error *error)
{
    gait_text records = {0}, file = {0};
    bool written = may_replace(path, error) &&
                   gait_journal_copy(journal, 0, gait_journal_end(journal), &records, error);
    if (written) {
        gait_recording_add_header(&file);
        add_chunks(&file, &records, finished);
        written = file.failed ? gait_fail_memory(error)
                              : gait_file_replace(path, file.bytes, file.size, error);
    }
    gait_text_free(&records);
    gait_text_free(&file);
    return written;
}

bool gait_recording_save(const gait_journal *journal, const char *path, gait_error *error)
{
    return write_whole(journal, path, true, error);
}

static void note_failure(gait_recorder *recorder, int number)
{
    if (recorder->failure.status != GAIT_OK) return;
    gait_error_set(&recorder->failure, GAIT_ERROR_FILE, "%s: the recording stopped early: %s",
                   recorder->path, strerror(number));
}

bool gait_recorder_start(gait_recorder *recorder, const char *path, gait_error *error)
{
    gait_recorder_stop(recorder, NULL);
    if (!write_whole(recorder->journal, path, false, error)) return false;
    recorder->path = gait_string_copy(NULL, path);
    if (!recorder->path) return gait_fail_memory(error);
    recorder->file = gait_file_open(path, "ab");
    if (!recorder->file) note_failure(recorder, errno);
    recorder->written = recorder->journal->recorded_to = gait_journal_end(recorder->journal);
    return gait_recorder_ok(recorder, error);
}

static void add_to_file(gait_recorder *recorder, bool finished)
{
    gait_journal *journal = recorder->journal;
    uint64_t from = journal->recorded_to, end = gait_journal_end(journal);
    if (!recorder->file || (from == end && end == recorder->written && !finished)) return;

    gait_text records = {0}, chunk = {0};
    if (gait_journal_copy(journal, from, end, &records, &recorder->failure))
        gait_recording_add_chunk(&chunk, from, records.bytes, records.size, finished);
    gait_text_free(&records);
    if (chunk.size == 0 || chunk.failed ||
        fwrite(chunk.bytes, 1, chunk.size, recorder->file) != chunk.size ||
        fflush(recorder->file) != 0) {
        note_failure(recorder, chunk.failed ? ENOMEM : errno);
        fclose(recorder->file);
        recorder->file = NULL;
    }
    gait_text_free(&chunk);
    recorder->written = journal->recorded_to = end;
}

void gait_recorder_after_tick(gait_recorder *recorder, uint64_t ticks, double rate)
{
    if (!recorder->file) return;
    uint64_t period = (uint64_t)ceil(rate * FLUSH_SECONDS);
    if (ticks % period == 0) add_to_file(recorder, false);
}

void gait_recorder_poll(gait_recorder *recorder, double clock)
{
    if (clock - recorder->clock < FLUSH_SECONDS) return;
    recorder->clock = clock;
    add_to_file(recorder, false);
}

bool gait_recorder_ok(const gait_recorder *recorder, gait_error *error)
{
    const gait_error *failure = &recorder->failure;
    return failure->status == GAIT_OK || gait_fail(error, failure->status, "%s", failure->message);
}

bool gait_recorder_stop(gait_recorder *recorder, gait_error *error)
{
    add_to_file(recorder, true);
    if (recorder->file && fclose(recorder->file) != 0) note_failure(recorder, errno);
    bool ok = gait_recorder_ok(recorder, error);
    gait_string_free(NULL, recorder->path);
    *recorder = (gait_recorder){.journal = recorder->journal};
    return ok;
}
