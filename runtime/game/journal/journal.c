#include "game/journal/journal.h"
#include "base/system/system.h"
#include <errno.h>
#include <string.h>

/* Smaller amounts are not worth a file: most runs never make one. */
enum { ARCHIVE_BATCH = 128 << 10 };

bool gait_journal_add(gait_journal *journal, const gait_record *record, gait_error *error)
{
    uint64_t end = gait_journal_end(journal);
    gait_record_write(&journal->recent, record);
    if (!journal->recent.failed) return true;
    journal->recent.failed = false;
    gait_journal_cut(journal, end);
    return gait_fail_memory(error);
}

size_t gait_journal_read(const gait_journal *journal, uint64_t offset, gait_record *record)
{
    uint64_t end = gait_journal_end(journal);
    if (offset >= end) return 0;
    return gait_record_read(gait_journal_at(journal, offset), (size_t)(end - offset), record);
}

static void note_cut(gait_journal *journal, uint64_t offset)
{
    if (offset < journal->recorded_to) journal->recorded_to = offset;
    if (offset < journal->snapshotted_to) journal->snapshotted_to = offset;
}

void gait_journal_cut(gait_journal *journal, uint64_t offset)
{
    journal->recent.size = (size_t)(offset - journal->recent_offset);
    note_cut(journal, offset);
}

bool gait_journal_replace(gait_journal *journal, uint64_t offset, const char *bytes, size_t size,
                          gait_error *error)
{
    gait_text *recent = &journal->recent;
    size_t old_size = recent->size;
    gait_text_add(recent, bytes, size);
    if (recent->failed) {
        recent->failed = false;
        return gait_fail_memory(error);
    }
    if (offset < journal->recent_offset) journal->recent_offset = offset;
    size_t kept = (size_t)(offset - journal->recent_offset);
    memmove(recent->bytes + kept, recent->bytes + old_size, size);
    recent->size = kept + size;
    note_cut(journal, offset);
    return true;
}

static bool write_archive(gait_journal *journal, size_t size)
{
    if (!journal->archive) journal->archive = gait_file_open_temporary();
    return journal->archive &&
           fseek(journal->archive, (long)journal->recent_offset, SEEK_SET) == 0 &&
           fwrite(journal->recent.bytes, 1, size, journal->archive) == size &&
           fflush(journal->archive) == 0;
}

void gait_journal_archive(gait_journal *journal, uint64_t offset)
{
    size_t size = (size_t)(offset - journal->recent_offset);
    if (size < ARCHIVE_BATCH) return;

    if (journal->archive_errno == 0 && !write_archive(journal, size)) {
        journal->archive_errno = errno ? errno : EIO;
    }
    journal->recent.size -= size;
    journal->recent_offset = offset;
    memmove(journal->recent.bytes, journal->recent.bytes + size, journal->recent.size);
}

static bool copy_archived(const gait_journal *journal, uint64_t from, uint64_t to, gait_text *bytes,
                          gait_error *error)
{
    if (journal->archive_errno != 0) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "the start of this run could not be kept in a temporary file: %s",
                         strerror(journal->archive_errno));
    }
    char block[16384];
    bool ok = fseek(journal->archive, (long)from, SEEK_SET) == 0;
    for (; ok && from < to; from += sizeof block) {
        size_t size = to - from < sizeof block ? (size_t)(to - from) : sizeof block;
        ok = fread(block, 1, size, journal->archive) == size;
        gait_text_add(bytes, block, size);
    }
    return ok || gait_fail(error, GAIT_ERROR_FILE, "the start of this run could not be read back");
}

bool gait_journal_copy(const gait_journal *journal, uint64_t from, uint64_t to, gait_text *bytes,
                       gait_error *error)
{
    uint64_t archived_to = to < journal->recent_offset ? to : journal->recent_offset;
    if (from < archived_to) {
        if (!copy_archived(journal, from, archived_to, bytes, error)) return false;
        from = archived_to;
    }
    gait_text_add(bytes, from < to ? gait_journal_at(journal, from) : "", (size_t)(to - from));
    return !bytes->failed || gait_fail_memory(error);
}

void gait_journal_free(gait_journal *journal)
{
    if (journal->archive) fclose(journal->archive);
    gait_text_free(&journal->recent);
    *journal = (gait_journal){0};
}
