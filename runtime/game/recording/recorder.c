#include "game/recording/recorder.h"

#include "base/system/file.h"
#include "base/system/output.h"
#include "game/recording/contents.h"
#include "game/recording/file.h"
#include "sim/hash.h"
#include <errno.h>
#include <math.h>
#include <string.h>

static const double FLUSH_SECONDS = 0.5;

/* Small enough that a copy which was cut short still plays most of what it holds. */
enum { CHUNK_SIZE = 1024 };

static gait_journal *journal_of(const gait_recorder *recorder)
{
    return &recorder->history->run->journal;
}

static gait_files *files_of(const gait_recorder *recorder)
{
    return recorder->history->run->loader.files;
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

/* Adds to `out` what stands for the journal from `start` on. */
static bool export_from(const gait_journal *journal, uint64_t start, gait_export *export,
                        gait_text *out, gait_error *error)
{
    gait_text records = {0};
    bool exported = gait_journal_copy(journal, start, gait_journal_end(journal), &records, error) &&
                    gait_export_records(export, &records, out, error);
    gait_text_free(&records);
    return exported;
}

static bool write_whole(const char *path, const gait_text *records, bool finished,
                        gait_error *error)
{
    gait_text file = {0};
    gait_recording_add_header(&file);
    add_chunks(&file, records, finished);
    bool written =
        file.failed ? gait_fail_memory(error)
        : file.size > GAIT_RECORDING_LIMIT
            ? gait_fail(error, GAIT_ERROR_LIMIT, "%s: the run would take more than 1 GB", path)
            : gait_output_write(GAIT_OUTPUT_RECORDING, path, file.bytes, file.size, error);
    gait_text_free(&file);
    return written;
}

/* So that the whole state of even a short run is checked once. */
static bool export_last_hash(const gait_history *history, gait_export *export, gait_text *out,
                             gait_error *error)
{
    if (history->read_only || gait_history_is_past(history) ||
        export->ticks >= export->stretch.last)
        return true;
    gait_text hash = {0};
    gait_record_write(&hash, &(gait_record){.kind = GAIT_RECORD_HASH,
                                            .number = gait_sim_hash(history->run->sim)});
    bool exported =
        hash.failed ? gait_fail_memory(error) : gait_export_records(export, &hash, out, error);
    gait_text_free(&hash);
    return exported;
}

bool gait_recorder_save(const gait_recorder *recorder, const char *path, gait_stretch stretch,
                        gait_text *contents, gait_error *error)
{
    if (stretch.first < recorder->first_tick) stretch.first = recorder->first_tick;
    gait_export export = {.files = files_of(recorder), .stretch = stretch};
    gait_text records = {0};
    bool saved = export_from(journal_of(recorder), 0, &export, &records, error) &&
                 export_last_hash(recorder->history, &export, &records, error) &&
                 (export.ticks >= export.stretch.first ||
                  gait_fail(error, GAIT_ERROR_ARGUMENT, "the run stops before this stretch")) &&
                 write_whole(path, &records, true, error);
    if (saved && contents) gait_recording_describe(&records, contents);
    gait_export_free(&export);
    gait_text_free(&records);
    return saved;
}

/* ---- As it is played ---- */

static void close_file(gait_recorder *recorder)
{
    if (recorder->file) fclose(recorder->file);
    recorder->file = NULL;
}

static bool fail_to_write(const gait_recorder *recorder, int number, gait_error *error)
{
    return gait_fail(error, GAIT_ERROR_FILE, "%s: the recording stopped early: %s", recorder->path,
                     strerror(number));
}

static bool add_mark(gait_recorder *recorder, uint64_t written, gait_error *error)
{
    gait_journal *journal = journal_of(recorder);
    journal->recorded_to = gait_journal_end(journal);
    gait_recorder_mark mark = {journal->recorded_to, written};
    return gait_array_push(NULL, &recorder->marks, mark) || gait_fail_memory(error);
}

static bool begin_file(gait_recorder *recorder, gait_error *error)
{
    close_file(recorder);
    gait_export_free(&recorder->export);
    recorder->export = (gait_export){.files = files_of(recorder), .stretch = GAIT_WHOLE_RUN};
    recorder->marks.count = 0;
    gait_text records = {0};
    bool begun = export_from(journal_of(recorder), 0, &recorder->export, &records, error) &&
                 write_whole(recorder->path, &records, false, error) &&
                 add_mark(recorder, records.size, error);
    gait_text_free(&records);
    if (begun) recorder->file = gait_file_open(recorder->path, "ab");
    return begun && (recorder->file || fail_to_write(recorder, errno, error));
}

static void forget_file(gait_recorder *recorder)
{
    close_file(recorder);
    gait_export_free(&recorder->export);
    gait_array_free(NULL, &recorder->marks);
    gait_string_free(NULL, recorder->path);
    *recorder = (gait_recorder){.history = recorder->history, .first_tick = recorder->first_tick};
}

bool gait_recorder_start(gait_recorder *recorder, const char *path, gait_error *error)
{
    gait_recorder_stop(recorder, NULL, NULL);
    recorder->path = gait_string_copy(NULL, path);
    if (recorder->path ? begin_file(recorder, error) : gait_fail_memory(error)) return true;
    forget_file(recorder);
    return false;
}

/* Adds a chunk that replaces everything from the last mark on. */
static bool append(gait_recorder *recorder, gait_error *error)
{
    gait_recorder_mark from = recorder->marks.items[recorder->marks.count - 1];
    uint64_t changes = recorder->export.changes;
    gait_text records = {0}, chunk = {0};
    gait_text_add(&records, "", 0);
    bool added = export_from(journal_of(recorder), from.played, &recorder->export, &records, error);
    if (added) gait_recording_add_chunk(&chunk, from.written, records.bytes, records.size, false);
    if (added &&
        (chunk.failed || fwrite(chunk.bytes, 1, chunk.size, recorder->file) != chunk.size ||
         fflush(recorder->file) != 0)) {
        added = fail_to_write(recorder, chunk.failed ? ENOMEM : errno, error);
    }
    if (recorder->export.changes != changes) recorder->marks.count = 0;
    added = added && add_mark(recorder, from.written + records.size, error);
    gait_text_free(&records);
    gait_text_free(&chunk);
    return added;
}

static void add_to_file(gait_recorder *recorder)
{
    if (!recorder->file) return;
    const gait_recorder_mark *marks = recorder->marks.items;
    uint64_t kept = journal_of(recorder)->recorded_to;
    if (kept == gait_journal_end(journal_of(recorder)) &&
        kept == marks[recorder->marks.count - 1].played)
        return;
    while (recorder->marks.count > 0 && marks[recorder->marks.count - 1].played > kept)
        recorder->marks.count--;
    bool added = recorder->marks.count > 0 ? append(recorder, &recorder->failure)
                                           : begin_file(recorder, &recorder->failure);
    if (!added) close_file(recorder);
}

void gait_recorder_after_tick(gait_recorder *recorder, uint64_t ticks, double rate)
{
    if (!recorder->file) return;
    uint64_t period = (uint64_t)ceil(rate * FLUSH_SECONDS);
    if (ticks % period == 0) add_to_file(recorder);
}

void gait_recorder_poll(gait_recorder *recorder, double clock)
{
    if (clock - recorder->clock < FLUSH_SECONDS) return;
    recorder->clock = clock;
    add_to_file(recorder);
}

bool gait_recorder_ok(const gait_recorder *recorder, gait_error *error)
{
    const gait_error *failure = &recorder->failure;
    return failure->status == GAIT_OK || gait_fail(error, failure->status, "%s", failure->message);
}

bool gait_recorder_stop(gait_recorder *recorder, gait_text *contents, gait_error *error)
{
    if (!recorder->path) return true;
    add_to_file(recorder); /* in case there is no room for a second copy */
    close_file(recorder);
    bool saved = gait_recorder_save(recorder, recorder->path, GAIT_WHOLE_RUN, contents, error);
    if (!saved) gait_recorder_ok(recorder, error);
    forget_file(recorder);
    return saved;
}
