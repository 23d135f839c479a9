/* A growable run of bytes on the C library's heap, and small helpers for strings. */
#ifndef GAIT_BASE_TEXT_TEXT_H
#define GAIT_BASE_TEXT_TEXT_H

#include "base/error.h"

/* All zero is empty. Once memory runs out `failed` stays set and additions are dropped, so it is
 * enough to check at the end. */
typedef struct {
    char *bytes; /* ends in a zero byte; NULL until something is added */
    size_t size, capacity;
    bool failed;
} gait_text;

void gait_text_add(gait_text *text, const void *bytes, size_t size);
void gait_text_format(gait_text *text, const char *format, ...) GAIT_PRINTF(2, 3);
/* Makes room for `more` bytes and a zero after them, for the caller to fill. */
bool gait_text_reserve(gait_text *text, size_t more);
/* Puts `piece` in place of the bytes from `start` up to `end`. */
void gait_text_splice(gait_text *text, size_t start, size_t end, const gait_text *piece);
void gait_text_free(gait_text *text);

/* Adds someone else's words, with control characters and broken UTF-8 written as \xNN so that
 * they cannot steer a terminal. Line feeds and tabs are kept. */
void gait_text_add_printable(gait_text *text, const char *bytes, size_t size);

/* Copies as much as fits, never ending within a character. */
void gait_copy_cut(char *to, size_t capacity, const char *from);

/* Ignores the case of ASCII letters. */
bool gait_ends_with(const char *string, const char *ending);

/* Of `count` names, the one that `word` is most likely a slip for, or NULL if none is close. */
const char *gait_closest_name(const char *word, const char *const *names, size_t count);

#endif
