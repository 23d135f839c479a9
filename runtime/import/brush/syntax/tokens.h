/* What .map and .vmf share: braces, quoted strings and comments, on any lines. */
#ifndef GAIT_IMPORT_BRUSH_SYNTAX_TOKENS_H
#define GAIT_IMPORT_BRUSH_SYNTAX_TOKENS_H

#include "import/common/lines.h"

typedef struct {
    gait_importer *importer;
    gait_lines lines;
    char *at;           /* in the current line; NULL after the last */
    const char *inside; /* what is open, and where, for a file that ends too soon */
    uint32_t opened_at;
} gait_map_tokens;

#define gait_tokens_refuse(tokens, ...) \
    gait_refuse((tokens)->importer, (tokens)->lines.place, __VA_ARGS__)

/* Opens the importer's file, at its first line. Close `lines` even if this fails. */
bool gait_tokens_open(gait_map_tokens *tokens, gait_importer *importer);

/* True if only spaces or a comment are left. */
bool gait_tokens_line_is_done(gait_map_tokens *tokens);

/* The next character that matters, on this line or a later one; 0 at the end. */
char gait_tokens_peek(gait_map_tokens *tokens);

/* Steps over that character if it is the one wanted. */
bool gait_tokens_accept(gait_map_tokens *tokens, char wanted);
bool gait_tokens_expect(gait_map_tokens *tokens, char wanted);

/* Reports what is there in place of what was wanted. Always false. */
bool gait_tokens_refuse_found(gait_map_tokens *tokens, const char *wanted);

/* At a quote: cuts the string out of the line, or returns NULL. It lasts as long as the line. */
char *gait_tokens_string(gait_map_tokens *tokens);

/* At a quote: two strings on one line. */
bool gait_tokens_pair(gait_map_tokens *tokens, char **key, char **value);

#endif
