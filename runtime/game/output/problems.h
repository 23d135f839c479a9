/* The errors that a game has on show. */
#ifndef GAIT_GAME_OUTPUT_PROBLEMS_H
#define GAIT_GAME_OUTPUT_PROBLEMS_H

#include "game/reload/loader.h"

/* A script's error, on show until a good reload or a swap. */
typedef struct {
    char message[1024]; /* "file:line: cause" */
    char file[512];     /* empty if there is none */
    int line;           /* 0 if there is none */
    char source_line[256];
    char cause[1024];
} gait_problem;

/* In the order that they are shown. */
typedef enum {
    GAIT_PROBLEM_LOAD,
    GAIT_PROBLEM_TICK,
    GAIT_PROBLEM_CAMERA,
    GAIT_PROBLEM_LOOKS, /* in style.frame or an animator */
    GAIT_PROBLEM_KINDS
} gait_problem_kind;

typedef struct {
    gait_problem kinds[GAIT_PROBLEM_KINDS]; /* those with a message count */
    const gait_game_loader *loader;         /* for the line to quote */
} gait_problems;

/* Call it before the sources that failed are put away, so that it can quote the line. */
void gait_problem_show(gait_problems *problems, gait_problem_kind kind, const char *message);

static inline bool gait_problem_has(const gait_problems *problems, gait_problem_kind kind)
{
    return problems->kinds[kind].message[0] != '\0';
}

static inline void gait_problem_clear(gait_problems *problems, gait_problem_kind kind)
{
    problems->kinds[kind].message[0] = '\0';
}

void gait_problem_clear_all(gait_problems *problems);

/* The one to show, or NULL if all is well. */
const gait_problem *gait_problem_first(const gait_problems *problems);

#endif
