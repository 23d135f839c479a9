#include "game/recording/file.h"
#include "base/math/hash.h"
#include "base/system/file.h"
#include "game/journal/record.h"

/* As in PNG, the odd bytes show up a transfer that took the file for text. */
static const char MAGIC[] = "\x89GAITREC\r\n\x1a\n";

enum { MAGIC_SIZE = sizeof MAGIC - 1, HEADER_SIZE = MAGIC_SIZE + 4, VERSION = 2 };

/* Where each field of a chunk's head starts. The head has a check of its own, so that a damaged
 * size is not taken for a file that was cut short. */
enum {
    AT_OFFSET = 0,
    AT_SIZE = 8,
    AT_LAST = 16,
    AT_BODY_CHECK = 17,
    AT_CHECK = 25,
    HEAD_SIZE = 33
};

static uint64_t checksum(const char *bytes, size_t size)
{
    return gait_hash_bytes(GAIT_HASH_START, bytes, size);
}

void gait_recording_add_header(gait_text *file)
{
    char version[4];
    gait_bytes_put(version, VERSION, sizeof version);
    gait_text_add(file, MAGIC, MAGIC_SIZE);
    gait_text_add(file, version, sizeof version);
}

void gait_recording_add_chunk(gait_text *file, uint64_t offset, const char *bytes, size_t size,
                              bool last)
{
    char head[HEAD_SIZE];
    gait_bytes_put(head + AT_OFFSET, offset, 8);
    gait_bytes_put(head + AT_SIZE, size, 8);
    head[AT_LAST] = (char)last;
    gait_bytes_put(head + AT_BODY_CHECK, checksum(bytes, size), 8);
    gait_bytes_put(head + AT_CHECK, checksum(head, AT_CHECK), 8);
    gait_text_add(file, head, sizeof head);
    gait_text_add(file, bytes, size);
}

static bool is_recording(const char *bytes, size_t size)
{
    return size >= MAGIC_SIZE && memcmp(bytes, MAGIC, MAGIC_SIZE) == 0;
}

static bool check_header(const char *name, const char *bytes, size_t size, gait_error *error)
{
    if (size == 0) return gait_fail(error, GAIT_ERROR_FILE, "%s: the file is empty", name);
    if (size < HEADER_SIZE && memcmp(bytes, MAGIC, size < MAGIC_SIZE ? size : MAGIC_SIZE) == 0) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s: damaged: it ends within its header", name);
    }
    if (!is_recording(bytes, size)) {
        bool as_text = size > 8 && memcmp(bytes, MAGIC, 8) == 0;
        return gait_fail(error, GAIT_ERROR_FILE, "%s: %s", name,
                         as_text ? "damaged: its line ends were changed, as if it were text"
                                 : "this is not a Gait recording");
    }
    unsigned long version = (unsigned long)gait_bytes_get(bytes + MAGIC_SIZE, 4);
    if (version == 0) return gait_fail(error, GAIT_ERROR_FILE, "%s: damaged: no version", name);
    if (version <= VERSION) return true;
    return gait_fail(error, GAIT_ERROR_FILE,
                     "%s: made by a newer Gait: its format is version %lu, and this one reads %d",
                     name, version, VERSION);
}

static bool damaged(const char *name, size_t at, const char *why, gait_error *error)
{
    return gait_fail(error, GAIT_ERROR_FILE, "%s: damaged at byte %zu: %s", name, at, why);
}

static bool check_records(const char *name, const gait_text *journal, gait_error *error)
{
    if (journal->failed) return gait_fail_memory(error);
    if (journal->size == 0) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s: damaged: it ends before the run starts",
                         name);
    }
    gait_record record;
    for (size_t at = 0, length; at < journal->size; at += length) {
        length = gait_record_read(journal->bytes + at, journal->size - at, &record);
        if (length == 0) {
            return gait_fail(error, GAIT_ERROR_FILE,
                             "%s: damaged: no valid record at byte %zu of its journal", name, at);
        }
    }
    return true;
}

static void drop_hashes(gait_text *journal)
{
    size_t kept = 0;
    gait_record record;
    for (size_t at = 0, length; at < journal->size; at += length) {
        length = gait_record_read(journal->bytes + at, journal->size - at, &record);
        if (record.kind == GAIT_RECORD_HASH) continue;
        memmove(journal->bytes + kept, journal->bytes + at, length);
        kept += length;
    }
    journal->size = kept;
}

static bool join_chunks(const char *name, const char *bytes, size_t size, gait_text *journal,
                        bool *cut_short, gait_error *error)
{
    *cut_short = true;
    for (size_t at = HEADER_SIZE; at < size;) {
        if (!*cut_short) return damaged(name, at, "it goes on after its end", error);
        if (size - at < HEAD_SIZE) break;

        const char *head = bytes + at, *body = head + HEAD_SIZE;
        if (gait_bytes_get(head + AT_CHECK, 8) != checksum(head, AT_CHECK)) {
            return damaged(name, at, "a chunk's head fails its checksum", error);
        }
        uint64_t offset = gait_bytes_get(head + AT_OFFSET, 8);
        uint64_t length = gait_bytes_get(head + AT_SIZE, 8);
        if (length > size - at - HEAD_SIZE) break;
        if (gait_bytes_get(head + AT_BODY_CHECK, 8) != checksum(body, (size_t)length)) {
            return damaged(name, at, "a chunk fails its checksum", error);
        }
        if (offset > journal->size) return damaged(name, at, "a chunk is missing", error);

        journal->size = (size_t)offset;
        gait_text_add(journal, body, (size_t)length);
        if (journal->failed) return gait_fail_memory(error);
        *cut_short = !head[AT_LAST];
        at += HEAD_SIZE + (size_t)length;
    }
    return true;
}

/* Its records are all among those of format 2, and only one release wrote it. */
static bool migrate_from_format_1(gait_text *journal, gait_error *error)
{
    gait_text migrated = {0};
    gait_record_write(&migrated, &(gait_record){.kind = GAIT_RECORD_ABOUT, .name = "0.1.0"});
    gait_text_add(&migrated, journal->bytes, journal->size);
    gait_text_free(journal);
    *journal = migrated;
    return !journal->failed || gait_fail_memory(error);
}

static bool read_info(const char *name, const gait_text *journal, gait_recording_info *info,
                      gait_error *error)
{
    gait_record about, record;
    size_t at = gait_record_read(journal->bytes, journal->size, &about);
    info->last_tick = 0;
    info->has_path = false;
    while (gait_record_next(journal, &at, &record)) {
        info->last_tick += record.kind == GAIT_RECORD_TICK;
        info->has_path = info->has_path || record.placed;
    }
    gait_copy_cut(info->made_by, sizeof info->made_by, about.name);
    info->first_tick = about.number;
    return (about.kind == GAIT_RECORD_ABOUT && info->first_tick <= info->last_tick) ||
           gait_fail(error, GAIT_ERROR_FILE, "%s: damaged: it ends before the run starts", name);
}

bool gait_recording_parse(const char *name, const char *bytes, size_t size, gait_text *journal,
                          gait_recording_info *info, gait_error *error)
{
    if (!check_header(name, bytes, size, error) ||
        !join_chunks(name, bytes, size, journal, &info->cut_short, error) ||
        !check_records(name, journal, error)) {
        return false;
    }
    bool is_format_1 = gait_bytes_get(bytes + MAGIC_SIZE, 4) == 1;
    if ((is_format_1 && !migrate_from_format_1(journal, error)) ||
        !read_info(name, journal, info, error)) {
        return false;
    }
    if (strcmp(info->made_by, gait_version()) != 0) drop_hashes(journal);
    return true;
}

bool gait_recording_read(const char *path, gait_text *journal, gait_recording_info *info,
                         gait_error *error)
{
    gait_text file = {0};
    bool read = gait_file_read(path, GAIT_RECORDING_LIMIT, &file, error) &&
                gait_recording_parse(path, file.bytes, file.size, journal, info, error);
    gait_text_free(&file);
    return read;
}
