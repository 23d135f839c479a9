/* Reading files, and finding Gait's own. */
#ifndef GAIT_BASE_SYSTEM_FILE_H
#define GAIT_BASE_SYSTEM_FILE_H

#include "base/system/system.h"
#include "base/text/text.h"

/* Opens a regular file for reading, and gives its size. Anything else (a pipe would wait for ever)
 * is refused, as is one of more than `limit` bytes. */
FILE *gait_file_open_regular(const char *path, uint64_t limit, uint64_t *size, gait_error *error);

/* The same, read whole into a new `contents`, which the caller frees. */
bool gait_file_read(const char *path, size_t limit, gait_text *contents, gait_error *error);

/* The same for a text file, decoded to UTF-8. One that holds a zero byte is refused. */
bool gait_file_read_text(const char *path, size_t limit, gait_text *text, gait_error *error);

/* Replaces a text file that holds the bytes `old` with an edit of its decoded text, keeping its
 * encoding. See gait_text_encode_edit and gait_file_replace. */
bool gait_file_replace_text(const char *path, const char *old, size_t old_size,
                            const gait_text *text, gait_error *error);

/* True if both paths lead to one file, by any links, or would once it is made. */
bool gait_is_same_file(const char *a, const char *b);

bool gait_file_stamps_equal(gait_file_stamp a, gait_file_stamp b);
uint64_t gait_hash_file_stamp(uint64_t hash, gait_file_stamp stamp);

/* The folder that holds scripts/, shaders/ and levels/: $GAIT_DATA if set, else data/ beside the
 * program or share/gait beside an installed program's bin/, else the checkout that the program was
 * built in. */
bool gait_data_folder(gait_path *path, gait_error *error);

#endif
