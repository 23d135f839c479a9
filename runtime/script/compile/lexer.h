/* Splits Lua source into tokens, skipping spaces and comments. It finds where things start and end,
 * and leaves judging them to Lua's compiler. */
#ifndef GAIT_SCRIPT_COMPILE_LEXER_H
#define GAIT_SCRIPT_COMPILE_LEXER_H

#include "base/text/text.h"
#include <stdint.h>

typedef enum {
    GAIT_TOKEN_END,
    GAIT_TOKEN_WORD, /* a name or a keyword */
    GAIT_TOKEN_NUMBER,
    GAIT_TOKEN_STRING, /* with its quotes or brackets */
    GAIT_TOKEN_SYMBOL,
} gait_token_kind;

typedef struct {
    gait_token_kind kind;
    const char *start;
    size_t size;
} gait_token;

/* What is left to read. */
typedef struct {
    const char *at, *end;
} gait_lexer;

gait_token gait_lexer_next(gait_lexer *lexer);

bool gait_token_is(gait_token token, const char *text);

/* The same for sources that differ only in comments, spaces and line ends. */
uint64_t gait_hash_tokens(const char *source, size_t size);

/* The line that `at` is on, counting from `start`. */
int gait_line_number(const char *start, const char *at);

/* Adds the source without its comments or a first line of #!, with every token on its old line. */
void gait_strip_comments(const char *source, size_t size, gait_text *text);

#endif
