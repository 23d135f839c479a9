#include "game/analysis/inspector.h"

#include "base/math/hash.h"
#include "game/history/timeline.h"

static void read_state(void *tree, const gait_run *run)
{
    gait_state_tree_read(tree, gait_sim_lua(run->sim), gait_run_player(run)->state);
}

static const gait_state_node *child_of(const gait_state_tree *tree, const gait_state_node *node,
                                       size_t index)
{
    return node && index < node->child_count ? &tree->nodes.items[node->first_child + index] : NULL;
}

static bool add_children(gait_inspector *inspector, gait_state_row parent, bool comparable);

/* With nothing to compare it with, an entry does not count as new. Returns whether it changed. */
static bool add_row(gait_inspector *inspector, gait_state_row row, bool comparable)
{
    size_t index = inspector->rows.count;
    if (!gait_array_push(NULL, &inspector->rows, row)) return false;
    bool changed = row.now && row.before
                       ? row.now->type != row.before->type || row.now->hash != row.before->hash
                       : comparable;
    if (row.now && add_children(inspector, row, comparable || row.before)) changed = true;
    inspector->rows.items[index].changed = changed;
    return changed;
}

/* Both lists are in order of their keys, so one pass pairs them up. */
static bool add_children(gait_inspector *inspector, gait_state_row parent, bool comparable)
{
    bool changed = false;
    comparable = comparable && !(parent.before && parent.before->incomplete);
    for (size_t i = 0, k = 0;;) {
        const gait_state_node *now = child_of(&inspector->now, parent.now, i);
        const gait_state_node *before = child_of(&inspector->before, parent.before, k);
        if (!now && !before) return changed;
        int order = !before ? -1 : !now ? 1 : gait_state_node_compare(now, before);
        i += order <= 0;
        k += order >= 0;
        if (order > 0 && parent.now->incomplete) continue; /* it may only be out of sight */
        gait_state_row row = {
            .depth = parent.depth + 1,
            .id = gait_hash_integer(parent.id, (order > 0 ? before : now)->key_hash),
            .now = order <= 0 ? now : NULL,
            .before = order >= 0 ? before : NULL};
        if (add_row(inspector, row, comparable || order > 0)) changed = true;
    }
}

void gait_inspector_update(gait_inspector *inspector, gait_history *history, bool exact)
{
    const gait_run *run = history->run;
    bool is_current = inspector->has_read && inspector->version == gait_sim_version(run->sim);
    if (is_current && (inspector->exact || !exact)) return;

    gait_state_tree spare = inspector->before;
    inspector->before = inspector->now;
    inspector->now = spare;
    bool has_before = exact
                          ? gait_timeline_visit_tick_before(history, read_state, &inspector->before)
                          : inspector->has_read;
    read_state(&inspector->now, run);
    inspector->version = gait_sim_version(run->sim);
    inspector->has_read = true;
    inspector->exact = exact;

    gait_state_row root = {.depth = -1,
                           .id = GAIT_HASH_START,
                           .now = &inspector->now.root,
                           .before = has_before ? &inspector->before.root : NULL};
    inspector->rows.count = 0;
    add_children(inspector, root, has_before);
}

void gait_inspector_free(gait_inspector *inspector)
{
    gait_array_free(NULL, &inspector->rows);
    gait_state_tree_free(&inspector->now);
    gait_state_tree_free(&inspector->before);
}
