/* From a text file's bytes to UTF-8 and back, for every format that Gait reads. A byte-order mark
 * names the encoding, and the system converts. With no mark the bytes are taken as they are, so
 * Latin-1 in a comment or a name does no harm. */
#ifndef GAIT_BASE_TEXT_ENCODING_H
#define GAIT_BASE_TEXT_ENCODING_H

#include "base/text/text.h"

/* Adds a whole file's text to `text`, without its mark. Line numbers stay as they were. A unit of
 * UTF-16 or UTF-32 that is no character becomes U+FFFD, and half of a last one is dropped. */
void gait_text_decode(const char *bytes, size_t size, gait_text *text);

/* For a file that is too big to copy, or to hold whole. All zero is the start of one. */
typedef struct {
    const struct gait_encoding *encoding;
    char carried[4]; /* the start of a character that the last piece cut */
    size_t carried_size;
} gait_decoder;

/* As gait_text_decode, for the file's next piece, which is the end of `text` from `start` on. The
 * first piece must hold all of any mark. */
void gait_text_decode_in_place(gait_decoder *decoder, gait_text *text, size_t start);

/* Fails if decoded text holds a zero byte, which is all that shows UTF-16 or UTF-32 with no mark.
 * `line` is the one that `bytes` starts on. A format that allows zeros somewhere, as Lua does in a
 * string, asks this only once it has failed to read the text, to name the cause. */
bool gait_text_check_zeros(const char *path, uint32_t line, const char *bytes, size_t size,
                           gait_error *error);

/* Adds to `bytes` the edited `text` of a file that holds `old`, with the same mark and encoding.
 * Fails if that would change anything else in the file. */
bool gait_text_encode_edit(const char *path, const char *old, size_t old_size,
                           const gait_text *text, gait_text *bytes, gait_error *error);

#endif
