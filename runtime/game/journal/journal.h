/* The records of a whole run, as bytes. The recent end is in memory; what history can no longer
 * reach goes to a temporary file, from which the run can still be saved. */
#ifndef GAIT_GAME_JOURNAL_JOURNAL_H
#define GAIT_GAME_JOURNAL_JOURNAL_H

#include "game/journal/record.h"
#include <stdio.h>

/* All zero is empty. Offsets count from the start of the run. */
typedef struct {
    gait_text recent;
    uint64_t recent_offset;
    FILE *archive;
    int archive_errno; /* why the start of the run was lost, or 0 */

    /* For the two that keep a copy: nothing before each has been cut since its user last set it. */
    uint64_t recorded_to, snapshotted_to;
} gait_journal;

static inline uint64_t gait_journal_end(const gait_journal *journal)
{
    return journal->recent_offset + journal->recent.size;
}

/* The bytes from `offset`, which is in memory, to the end. They move when the journal grows. */
static inline const char *gait_journal_at(const gait_journal *journal, uint64_t offset)
{
    return journal->recent.bytes + (offset - journal->recent_offset);
}

/* False if there is no memory, with the journal as it was. */
bool gait_journal_add(gait_journal *journal, const gait_record *record, gait_error *error);

/* Returns the record's length, or 0 at the end. */
size_t gait_journal_read(const gait_journal *journal, uint64_t offset, gait_record *record);

/* Drops everything from `offset`, which is in memory. */
void gait_journal_cut(gait_journal *journal, uint64_t offset);

/* Lets what is before `offset` leave memory. */
void gait_journal_archive(gait_journal *journal, uint64_t offset);

/* Puts whole records in place of everything from `offset`, which may have left memory. False if
 * there is no memory, with the journal as it was. */
bool gait_journal_replace(gait_journal *journal, uint64_t offset, const char *bytes, size_t size,
                          gait_error *error);

/* Adds what lies between two offsets to `bytes`. */
bool gait_journal_copy(const gait_journal *journal, uint64_t from, uint64_t to, gait_text *bytes,
                       gait_error *error);

void gait_journal_free(gait_journal *journal);

#endif
