/* Words and numbers in a line that ends in a zero byte. None of it depends on the locale. */
#ifndef GAIT_BASE_TEXT_SCAN_H
#define GAIT_BASE_TEXT_SCAN_H

#include <gait/base.h>

static inline bool gait_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Control characters count, which takes in DOS's end-of-file mark. */
static inline bool gait_is_space(char c)
{
    return c > 0 && c <= ' ';
}

static inline bool gait_ends_word(char c)
{
    return (unsigned char)c <= ' ';
}

static inline char gait_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool gait_is_letter(char c)
{
    return gait_lower(c) >= 'a' && gait_lower(c) <= 'z';
}

/* Returns the character that it stops at. */
static inline char gait_skip_spaces(char **at)
{
    while (gait_is_space(**at)) ++*at;
    return **at;
}

/* True if only spaces or a # comment are left. */
static inline bool gait_at_line_end(char **at)
{
    char next = gait_skip_spaces(at);
    return next == '\0' || next == '#';
}

/* Cuts the next word out of the line; "" at the end. */
char *gait_scan_word(char **at);

/* Cuts out all that is left, without a comment or quotes around it. It may hold spaces. */
char *gait_scan_rest(char **at);

/* Reads a finite number, after any spaces, and stops where it ends. A comma between digits is a
 * decimal point, as exporters write it in many locales. If there is none, returns false with `at`
 * past the spaces. */
bool gait_scan_number(char **at, double *number);

/* The same, for one that must be a whole word. */
bool gait_scan_number_word(char **at, double *number);

/* These ignore the case of ASCII letters. */
bool gait_same_word(const char *a, const char *b);
bool gait_starts_with(const char *string, const char *start);
bool gait_contains(const char *string, const char *part);

/* `words` ends in NULL. */
bool gait_is_one_of(const char *word, const char *const *words);

#endif
