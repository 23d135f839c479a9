/* Finding the literal that gives a parameter its value in a script's text. */
#ifndef GAIT_GAME_TUNING_LITERALS_H
#define GAIT_GAME_TUNING_LITERALS_H

#include "script/compile/lexer.h"
#include "sim/params/param.h"

typedef enum {
    GAIT_LITERAL_FOUND,
    GAIT_LITERAL_ABSENT,
    GAIT_LITERAL_COMPUTED, /* the value is an expression, or is not the one that the script got */
    GAIT_LITERAL_AMBIGUOUS,
} gait_literal_status;

typedef struct {
    gait_literal_status status;
    size_t start, end; /* of its bytes, with any minus sign */
    int line;
} gait_literal;

/* Looks for { "name", literal } or { "name", curve = literal }, outside comments and strings. */
gait_literal gait_literal_in_params(const char *source, size_t size, const gait_param *param);

/* Puts the parameter's tuned value in place of a literal that was found, in the same manner. */
void gait_literal_replace(gait_text *source, gait_literal old, const gait_param *param);

/* Adds a table's key: as `before_name` and the bare name if Lua allows that, or else as ["key"]. */
void gait_text_add_lua_key(gait_text *text, const char *before_name, const char *key);

/* ---- For other searches ---- */

/* The value that `rest` starts with. */
gait_literal gait_literal_read(const char *source, gait_lexer rest, const gait_param *param);

/* Of two places that could be meant, neither is safe to change. */
gait_literal gait_literal_combine(gait_literal so_far, gait_literal another);

bool gait_token_is_quoted(gait_token token, const char *text);

bool gait_token_is_any(gait_token token, const char *symbols);

/* Moves to the next field of a table. False at its closing brace, with `last` the token before. */
bool gait_skip_field(gait_lexer *lexer, gait_token *last);

#endif
