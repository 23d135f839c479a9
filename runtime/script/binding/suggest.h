/* Finding the name that a mistyped one was meant to be. */
#ifndef GAIT_SCRIPT_BINDING_SUGGEST_H
#define GAIT_SCRIPT_BINDING_SUGGEST_H

#include <lua.h>

/* Candidates for a did-you-mean. All zero but `word` is the start. */
typedef struct {
    const char *word, *best;
} gait_suggestion;

void gait_suggest(gait_suggestion *suggestion, const char *name);
void gait_suggest_keys(gait_suggestion *suggestion, lua_State *L, int table);

/* Pushes ": did you mean `best`?", or "". */
const char *gait_push_suggestion(lua_State *L, const gait_suggestion *suggestion);

#endif
