/* Lua's patterns, matched at a price for each step. Lua's own matcher can backtrack for years with
 * no way to stop it. */
#ifndef GAIT_SCRIPT_SANDBOX_MATCH_H
#define GAIT_SCRIPT_SANDBOX_MATCH_H

#include <lua.h>
#include <stdbool.h>

enum { GAIT_MOST_CAPTURES = 32 };

typedef struct {
    const char *start, *end; /* `end` is NULL while it is open */
    bool is_position;
} gait_capture;

/* Both strings are Lua's, so a zero byte follows each. */
typedef struct {
    lua_State *L;
    const char *text, *text_end;
    const char *pattern, *pattern_end; /* after any ^ */
    gait_capture captures[GAIT_MOST_CAPTURES];
    int capture_count, depth;
} gait_matcher;

/* Where a match that starts at `at` ends, or NULL. Raises if the pattern is malformed. */
const char *gait_match(gait_matcher *matcher, const char *at);

#endif
