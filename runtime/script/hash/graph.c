#include "script/hash/graph.h"

#include "base/math/hash.h"
#include <stdlib.h>

enum { FIRST_SLOTS = 512 };

/* Results are added together, so each must be well mixed, and a and b must not be exchangeable. */
static uint64_t mix(uint64_t a, uint64_t b)
{
    return gait_hash_integer(gait_hash_integer(gait_hash_integer(GAIT_HASH_START, a), b), 0);
}

static gait_node_id *slot_for(const gait_graph *graph, const void *address)
{
    for (size_t at = (size_t)gait_hash_integer(0, (uintptr_t)address);; at++) {
        gait_node_id *slot = &graph->by_address[at & (graph->slots - 1)];
        if (!*slot || gait_graph_node_at(graph, *slot)->address == address) return slot;
    }
}

gait_node_id gait_graph_find(const gait_graph *graph, const void *address)
{
    return graph->slots ? *slot_for(graph, address) : 0;
}

static bool make_room(gait_graph *graph)
{
    if (graph->nodes.count < graph->slots / 2) return true;
    size_t slots = graph->slots ? 4 * graph->slots : FIRST_SLOTS;
    if (!gait_array_reserve(NULL, &graph->nodes, slots / 2)) return false;
    gait_node_id *by_address = calloc(slots, sizeof *by_address);
    if (!by_address) return false;
    free(graph->by_address);
    graph->by_address = by_address;
    graph->slots = slots;
    for (gait_node_id id = 1; id <= graph->nodes.count; id++) {
        *slot_for(graph, gait_graph_node_at(graph, id)->address) = id;
    }
    return true;
}

gait_node_id gait_graph_add(gait_graph *graph, gait_graph_node node)
{
    graph->failed = graph->failed || !make_room(graph);
    if (graph->failed) return 0;
    graph->nodes.items[graph->nodes.count++] = node;
    return *slot_for(graph, node.address) = (gait_node_id)graph->nodes.count;
}

void gait_graph_add_entry(gait_graph *graph, gait_node_id owner, gait_graph_value key,
                          gait_graph_value value)
{
    gait_graph_edge edge = {mix(key.bits, value.bits), owner, key.node, value.node};
    if (owner && !key.node && !value.node) {
        gait_graph_node_at(graph, owner)->entries += edge.bits;
    } else if (!gait_array_push(NULL, &graph->edges, edge)) {
        graph->failed = true;
    }
}

void gait_graph_share(gait_graph *graph, gait_node_id owner, uint64_t place, gait_node_id variable)
{
    gait_graph_edge share = {.bits = place, .owner = owner, .value = variable};
    if (!gait_array_push(NULL, &graph->shares, share)) graph->failed = true;
}

typedef struct {
    uint64_t serial;
    gait_graph_node *node;
} aged_node;

static int older_first(const void *first, const void *second)
{
    const aged_node *a = first, *b = second;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

/* Serials themselves count garbage too, and so depend on more than the state. */
static bool name_objects(gait_graph *graph)
{
    aged_node *order = malloc((graph->nodes.count + 1) * sizeof *order);
    if (!order) return false;
    size_t count = 0;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        gait_graph_node *node = &graph->nodes.items[i];
        if (node->kind <= GAIT_NODE_BUILT_IN) order[count++] = (aged_node){node->serial, node};
    }
    qsort(order, count, sizeof *order, older_first);
    for (size_t i = 0, older = 0; i < count; i++) {
        order[i].node->name = mix(order[i].node->name, older);
        older += order[i].node->kind == GAIT_NODE_OBJECT;
    }
    free(order);
    return true;
}

static uint64_t name_of(const gait_graph *graph, gait_node_id id)
{
    return id ? gait_graph_node_at(graph, id)->name : 0;
}

static void name_variables(gait_graph *graph)
{
    for (size_t i = 0; i < graph->shares.count; i++) {
        gait_graph_edge share = graph->shares.items[i];
        gait_graph_node_at(graph, share.value)->name +=
            mix(name_of(graph, share.owner), share.bits);
    }
}

static uint64_t sum_of_entries(const gait_graph *graph)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        const gait_graph_node *node = &graph->nodes.items[i];
        if (node->entries) sum += mix(node->name, node->entries);
    }
    for (size_t i = 0; i < graph->edges.count; i++) {
        gait_graph_edge edge = graph->edges.items[i];
        sum += mix(mix(name_of(graph, edge.owner), edge.bits),
                   mix(name_of(graph, edge.key), name_of(graph, edge.value)));
    }
    return sum;
}

uint64_t gait_graph_finish(gait_graph *graph, gait_graph_value root, uint64_t hash)
{
    if (!graph->failed && name_objects(graph)) {
        name_variables(graph);
        hash = mix(mix(hash, sum_of_entries(graph)), mix(root.bits, name_of(graph, root.node)));
    }
    gait_array_free(NULL, &graph->nodes);
    gait_array_free(NULL, &graph->edges);
    gait_array_free(NULL, &graph->shares);
    free(graph->by_address);
    return hash;
}
