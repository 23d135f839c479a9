#include "game/history/journal.h"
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

void gait_journal_cut(gait_journal *journal, uint64_t offset)
{
    journal->recent.size = (size_t)(offset - journal->recent_offset);
    if (offset < journal->unchanged) journal->unchanged = offset;
}

static bool write_archive(gait_journal *journal, size_t size)
{
    if (!journal->archive) journal->archive = tmpfile();
    return journal->archive && fseek(journal->archive, 0, SEEK_END) == 0 &&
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

bool gait_journal_copy(gait_journal *journal, gait_text *bytes, gait_error *error)
{
    if (journal->archive_errno != 0) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "the start of this run could not be kept in a temporary file: %s",
                         strerror(journal->archive_errno));
    }
    uint64_t copied = 0;
    if (journal->archive && fseek(journal->archive, 0, SEEK_SET) == 0) {
        char block[16384];
        while (!feof(journal->archive) && !ferror(journal->archive)) {
            size_t size = fread(block, 1, sizeof block, journal->archive);
            gait_text_add(bytes, block, size);
            copied += size;
        }
    }
    if (copied != journal->recent_offset) {
        return gait_fail(error, GAIT_ERROR_FILE, "the start of this run could not be read back");
    }
    gait_text_add(bytes, journal->recent.bytes, journal->recent.size);
    return !bytes->failed || gait_fail_memory(error);
}

void gait_journal_free(gait_journal *journal)
{
    if (journal->archive) fclose(journal->archive);
    gait_text_free(&journal->recent);
    *journal = (gait_journal){0};
}
