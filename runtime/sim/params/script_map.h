/* Bytes filed under a script and a name: the sources that scripts asked for, or their tuned values.
 * A game keeps one of each for the simulation, in its arena, and one of each for today. */
#ifndef GAIT_SIM_PARAMS_SCRIPT_MAP_H
#define GAIT_SIM_PARAMS_SCRIPT_MAP_H

#include "base/error.h"
#include "base/memory/array.h"

typedef struct {
    const char *script, *name, *path; /* never NULL */
    const char *bytes;                /* with a zero byte after them */
    size_t size;
    uint64_t hash; /* of the bytes; the ledger fills it in */
} gait_ledger_entry;

/* All zero is empty, on the C library's heap. */
typedef struct {
    const gait_allocator *allocator;
    GAIT_ARRAY(gait_ledger_entry) entries;
} gait_ledger;

/* An entry moves when the ledger changes, but its strings stay until it is replaced or removed. */
const gait_ledger_entry *gait_ledger_find(const gait_ledger *ledger, const char *script,
                                          const char *name);

/* Adds a copy, in place of any entry with that script and name. NULL on failure. */
const gait_ledger_entry *gait_ledger_put(gait_ledger *ledger, gait_ledger_entry entry,
                                         gait_error *error);

/* A NULL `name` removes all of the script's. The strings may be an entry's own. */
void gait_ledger_remove(gait_ledger *ledger, const char *script, const char *name);

/* Puts every entry of `from` in `to`. */
bool gait_ledger_merge(gait_ledger *to, const gait_ledger *from, gait_error *error);

/* True if `ledger` holds the same bytes under the entry's script and name. */
bool gait_ledger_agrees(const gait_ledger *ledger, const gait_ledger_entry *entry);

void gait_ledger_trade(gait_ledger *a, gait_ledger *b);
void gait_ledger_free(gait_ledger *ledger);

#endif
