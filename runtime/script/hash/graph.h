/* A hash of objects that refer to each other, which does not depend on the order in which they were
 * found. An object is known by how many of the others are older, so cycles and sharing need no
 * care, and no table's keys need sorting. */
#ifndef GAIT_SCRIPT_HASH_GRAPH_H
#define GAIT_SCRIPT_HASH_GRAPH_H

#include "base/memory/array.h"

/* A node's place in the graph, from 1. Zero is none, as it is when there was no memory for one. */
typedef uint32_t gait_node_id;

typedef enum {
    GAIT_NODE_OBJECT,   /* known by its age */
    GAIT_NODE_BUILT_IN, /* the same, but adds to no other's age, and counts only if it has entries
                         */
    GAIT_NODE_VARIABLE, /* known by those that share it */
    GAIT_NODE_NOTE,     /* no part of the graph: it only keeps `name` for an address */
} gait_node_kind;

typedef struct {
    const void *address;
    gait_node_kind kind;
    uint64_t serial;  /* older objects have lower ones */
    uint64_t name;    /* what it is, apart from its entries */
    uint64_t entries; /* the sum of those that refer to no node */
} gait_graph_node;

/* A value: some bits, and perhaps a node. */
typedef struct {
    uint64_t bits;
    gait_node_id node;
} gait_graph_value;

typedef struct {
    uint64_t bits;
    gait_node_id owner, key, value;
} gait_graph_edge;

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(gait_graph_node) nodes;
    GAIT_ARRAY(gait_graph_edge) edges, shares;
    gait_node_id *by_address;
    size_t slots;
    bool failed; /* for want of memory */
} gait_graph;

gait_node_id gait_graph_find(const gait_graph *graph, const void *address);
gait_node_id gait_graph_add(gait_graph *graph, gait_graph_node node);

static inline gait_graph_node *gait_graph_node_at(const gait_graph *graph, gait_node_id id)
{
    return &graph->nodes.items[id - 1];
}

void gait_graph_add_entry(gait_graph *graph, gait_node_id owner, gait_graph_value key,
                          gait_graph_value value);

/* Says that the object `owner` has `variable`, at a `place` that none of its others has. */
void gait_graph_share(gait_graph *graph, gait_node_id owner, uint64_t place, gait_node_id variable);

/* Mixes the graph and its root into `hash`, and frees it. */
uint64_t gait_graph_finish(gait_graph *graph, gait_graph_value root, uint64_t hash);

#endif
