#include "game/history/segments.h"

#include <stdlib.h>
#include <string.h>

/* It takes over from its parent at `start`, which is past the parent's own. */
typedef struct gait_segment {
    struct gait_segment *parent;
    size_t users;
    uint64_t start;
    gait_text bytes;
    uint64_t first_tick; /* the first that ends in it */
    gait_trail trail;    /* those of its ticks that history still had */
} gait_segment;

static uint64_t earlier(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static gait_branch share(gait_branch branch)
{
    if (branch.last) branch.last->users++;
    return branch;
}

void gait_branch_free(gait_branch *branch)
{
    for (gait_segment *segment = branch->last, *parent; segment && --segment->users == 0;
         segment = parent) {
        parent = segment->parent;
        gait_text_free(&segment->bytes);
        gait_trail_free(&segment->trail);
        free(segment);
    }
    *branch = (gait_branch){0};
}

static gait_branch shortened(gait_branch branch, uint64_t end)
{
    branch.end = earlier(branch.end, end);
    while (branch.last && branch.last->start >= branch.end) branch.last = branch.last->parent;
    return branch;
}

static void remember(gait_branch_source source, gait_branch branch)
{
    gait_branch old = *source.known;
    *source.known = share(branch);
    source.journal->snapshotted_to = branch.end;
    gait_branch_free(&old);
}

/* Of the records from `start` to where `last_tick` is the latest. Tick 0 is how a run begins. */
static uint64_t first_tick_in(const char *bytes, size_t size, uint64_t start, uint64_t last_tick)
{
    gait_record record;
    uint64_t first = last_tick + 1;
    for (size_t at = 0; at < size; first -= record.kind == GAIT_RECORD_TICK)
        at += gait_record_read(bytes + at, size - at, &record);
    return start == 0 ? 0 : first;
}

bool gait_branch_take(gait_branch *branch, gait_branch_source source, uint64_t end, uint64_t tick,
                      gait_error *error)
{
    *branch = share(shortened(*source.known, earlier(end, source.journal->snapshotted_to)));
    if (branch->end == end) return true;

    gait_segment *segment = malloc(sizeof *segment);
    if (segment) {
        *segment = (gait_segment){.parent = branch->last, .users = 1, .start = branch->end};
        *branch = (gait_branch){segment, end};
    }
    if (segment ? !gait_journal_copy(source.journal, segment->start, end, &segment->bytes, error)
                : !gait_fail_memory(error)) {
        gait_branch_free(branch);
        return false;
    }
    segment->first_tick =
        first_tick_in(segment->bytes.bytes, segment->bytes.size, segment->start, tick);
    gait_trail_copy(&segment->trail, source.trail, (gait_tick_range){segment->first_tick, tick});
    remember(source, *branch);
    return true;
}

static uint64_t common_end(gait_branch a, gait_branch b)
{
    while (a.last && b.last && a.last != b.last) {
        gait_branch *later = a.last->start > b.last->start ? &a : &b;
        *later = shortened(*later, later->last->start);
    }
    return earlier(a.end, b.end);
}

/* Oldest first, the segments that hold the branch from `start` on. */
typedef GAIT_ARRAY(const gait_segment *) segment_list;

static bool list_segments(const gait_branch *branch, uint64_t start, segment_list *list)
{
    size_t count = 0;
    for (gait_branch rest = *branch; rest.end > start; rest = shortened(rest, rest.last->start))
        count++;
    if (!gait_array_reserve(NULL, list, count)) return false;
    list->count = count;
    for (const gait_segment *segment = branch->last; count > 0; segment = segment->parent)
        list->items[--count] = segment;
    return true;
}

static void join_bytes(const segment_list *list, uint64_t start, uint64_t end, gait_text *bytes)
{
    gait_text_add(bytes, "", 0);
    for (size_t i = 0; i < list->count; i++) {
        const gait_segment *segment = list->items[i];
        uint64_t stop = i + 1 < list->count ? list->items[i + 1]->start : end;
        gait_text_add(bytes, segment->bytes.bytes + (start - segment->start),
                      (size_t)(stop - start));
        start = stop;
    }
}

static void join_trails(const segment_list *list, uint64_t first, uint64_t last, gait_trail *trail)
{
    gait_trail_drop_from(trail, first);
    for (size_t i = 0; i < list->count; i++) {
        uint64_t stop = i + 1 < list->count ? list->items[i + 1]->first_tick - 1 : last;
        gait_trail_copy(trail, &list->items[i]->trail, (gait_tick_range){first, stop});
    }
}

bool gait_branch_restore(const gait_branch *branch, gait_branch_source source, uint64_t tick,
                         uint64_t *common, gait_error *error)
{
    *common = common_end(shortened(*source.known, source.journal->snapshotted_to), *branch);
    segment_list list = {0};
    gait_text bytes = {0};
    bool listed = list_segments(branch, *common, &list);
    if (listed) join_bytes(&list, *common, branch->end, &bytes);
    bool restored = listed && !bytes.failed ? gait_journal_replace(source.journal, *common,
                                                                   bytes.bytes, bytes.size, error)
                                            : gait_fail_memory(error);
    if (restored) {
        join_trails(&list, first_tick_in(bytes.bytes, bytes.size, *common, tick), tick,
                    source.trail);
        remember(source, *branch);
    }
    gait_text_free(&bytes);
    gait_array_free(NULL, &list);
    return restored;
}
