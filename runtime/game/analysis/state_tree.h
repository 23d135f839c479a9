/* A Lua table as text, to be read after the table has changed or gone. Reading one runs no script
 * code and makes no Lua object, so it cannot change a simulation. Metatables are passed over. */
#ifndef GAIT_GAME_ANALYSIS_STATE_TREE_H
#define GAIT_GAME_ANALYSIS_STATE_TREE_H

#include "base/memory/array.h"
#include <lua.h>

/* It holds so many entries in all, the start of a longer list, and tables nested so deep. */
enum { GAIT_TREE_ENTRIES = 4096, GAIT_TREE_LIST_ITEMS = 200, GAIT_TREE_DEPTH = 12 };

typedef struct {
    char key[48], text[80]; /* printable, and on one line */
    int type;               /* Lua's, of the value */
    uint64_t hash;          /* of the value; for a table, only of its size */

    /* For the order of keys. */
    int key_rank;
    double key_number;
    uint64_t key_hash;

    size_t first_child, child_count; /* among the tree's nodes, in order of their keys */
    bool incomplete;                 /* a table with more entries than that */
} gait_state_node;

/* All zero is empty. */
typedef struct {
    gait_state_node root;
    GAIT_ARRAY(gait_state_node) nodes, unsorted;
} gait_state_tree;

/* Reads the table that `reference` names in the registry. */
void gait_state_tree_read(gait_state_tree *tree, lua_State *L, int reference);
void gait_state_tree_free(gait_state_tree *tree);

/* Negative, zero or positive, as the key of `a` comes before, with or after that of `b`. */
int gait_state_node_compare(const gait_state_node *a, const gait_state_node *b);

#endif
