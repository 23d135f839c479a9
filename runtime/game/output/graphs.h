/* The recent values of a game's watches. */
#ifndef GAIT_GAME_OUTPUT_GRAPHS_H
#define GAIT_GAME_OUTPUT_GRAPHS_H

#include "base/memory/array.h"
#include "sim/scripts/watches.h"

enum { GAIT_MAX_WATCHES = 64, GAIT_GRAPH_TICKS = 1024 };

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(struct gait_watch_graph) list;
} gait_graphs;

void gait_graphs_plot(gait_graphs *graphs, const char *watch, uint64_t tick, double number);

/* A watch's number at each of the `count` ticks up to `tick`, oldest first; NaN where there is
 * none. */
void gait_graphs_read(const gait_graphs *graphs, const char *watch, uint64_t tick, float *values,
                      size_t count);

void gait_graphs_free(gait_graphs *graphs);

#endif
