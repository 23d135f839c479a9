#include "game/output/graphs.h"

#include <math.h>
#include <string.h>

typedef struct gait_watch_graph {
    char name[sizeof((gait_reading){0}.name)];
    float values[GAIT_GRAPH_TICKS];
    uint32_t ticks[GAIT_GRAPH_TICKS];
    uint64_t latest;
} gait_watch_graph;

static gait_watch_graph *find_graph(const gait_graphs *graphs, const char *name)
{
    for (size_t i = 0; i < graphs->list.count; i++) {
        gait_watch_graph *graph = &graphs->list.items[i];
        if (strcmp(graph->name, name) == 0) return graph;
    }
    return NULL;
}

/* With no room for another, one that has run out of values is taken over. */
static gait_watch_graph *add_graph(gait_graphs *graphs, const char *name, uint64_t tick)
{
    gait_watch_graph *graph = NULL;
    if (graphs->list.count == GAIT_MAX_WATCHES) {
        for (size_t i = 0; i < GAIT_MAX_WATCHES; i++) {
            gait_watch_graph *other = &graphs->list.items[i];
            if (tick - other->latest > GAIT_GRAPH_TICKS) graph = other;
        }
    } else if (gait_array_reserve(NULL, &graphs->list, graphs->list.count + 1)) {
        graph = &graphs->list.items[graphs->list.count++];
    }
    if (!graph) return NULL;
    memset(graph->ticks, 0xff, sizeof graph->ticks);
    gait_copy_cut(graph->name, sizeof graph->name, name);
    return graph;
}

void gait_graphs_plot(gait_graphs *graphs, const char *watch, uint64_t tick, double number)
{
    if (!(fabs(number) < 1e30)) return;
    char short_name[sizeof((gait_watch_graph *)NULL)->name];
    gait_copy_cut(short_name, sizeof short_name, watch);
    gait_watch_graph *graph = find_graph(graphs, short_name);
    if (!graph) graph = add_graph(graphs, short_name, tick);
    if (!graph) return;
    graph->latest = tick;
    graph->values[graph->latest % GAIT_GRAPH_TICKS] = (float)number;
    graph->ticks[graph->latest % GAIT_GRAPH_TICKS] = (uint32_t)graph->latest;
}

void gait_graphs_read(const gait_graphs *graphs, const char *watch, uint64_t tick, float *values,
                      size_t count)
{
    const gait_watch_graph *graph = find_graph(graphs, watch);
    for (size_t i = 0; i < count; i++) {
        uint64_t back = count - 1 - i, then = tick - back;
        bool has = graph && back <= tick && graph->ticks[then % GAIT_GRAPH_TICKS] == (uint32_t)then;
        values[i] = has ? graph->values[then % GAIT_GRAPH_TICKS] : NAN;
    }
}

void gait_graphs_free(gait_graphs *graphs)
{
    gait_array_free(NULL, &graphs->list);
}
