/* How a function's source uses a variable from outside it. This reads tokens, and runs nothing. */
#ifndef GAIT_GAME_MODS_SENDING_USES_H
#define GAIT_GAME_MODS_SENDING_USES_H

#include "script/compile/lexer.h"

/* The function that starts and ends on those lines, from `function` to `end`. With several, it
 * covers them all. */
gait_lexer gait_function_source(gait_lexer file, int first_line, int last_line);

typedef struct {
    const char *at;   /* NULL for none */
    gait_token field; /* of `name.field = ...`; otherwise it has no size */
    bool is_whole;    /* it replaces the variable or that field, and not some part of it */
} gait_write;

/* The first place in `code` past `after`, which may be NULL, that assigns to `name` or into it. */
gait_write gait_next_write(gait_lexer code, const char *name, const char *after);

/* True if `code` can read what `write` changes without having replaced it first. What is always
 * replaced first is only scratch space, and carries nothing from one tick to the next. */
bool gait_reads_old_value(gait_lexer code, const char *name, gait_write write);

/* Where the local that `use` refers to is declared in `file`, or NULL. */
const char *gait_find_declaration(gait_lexer file, const char *use, const char *name);

/* The next `gait.spawn` in `code`, or NULL. It moves `code` past that. */
const char *gait_next_spawn(gait_lexer *code);

#endif
