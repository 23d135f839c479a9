#include "game/history/lanes.h"

#include "base/text/text.h"
#include <math.h>
#include <string.h>

/* True if `kept` is what `text` becomes in `size` bytes. */
static bool is_kept_as(const char *text, const char *kept, size_t size)
{
    if (strcmp(text, kept) == 0) return true;
    if (strlen(text) < size) return false;
    char cut[GAIT_LANE_TEXT_SIZE];
    gait_copy_cut(cut, size, text);
    return strcmp(cut, kept) == 0;
}

static bool has_value(const gait_span *span, gait_watch_value value)
{
    if (span->kind != value.kind) return false;
    if (value.kind == GAIT_WATCH_TEXT)
        return is_kept_as(value.text, span->text, GAIT_LANE_TEXT_SIZE);
    return span->number == value.number || (isnan(span->number) && isnan(value.number));
}

static void add_span(gait_lane *lane, gait_tick_range ticks, gait_watch_value value)
{
    gait_span span = {.ticks = ticks, .kind = value.kind, .number = value.number};
    if (value.kind == GAIT_WATCH_TEXT) {
        char cut[GAIT_LANE_TEXT_SIZE];
        gait_copy_cut(cut, sizeof cut, value.text);
        span.text = gait_string_copy(NULL, cut);
        if (!span.text) return;
    }
    if (!gait_array_push(NULL, &lane->spans, span) && span.kind == GAIT_WATCH_TEXT)
        gait_string_free(NULL, span.text);
}

void gait_lane_put(gait_lane *lane, gait_tick_range ticks, gait_watch_value value)
{
    if (value.kind == GAIT_WATCH_NIL) return;
    if (value.kind == GAIT_WATCH_VECTOR) value.kind = GAIT_WATCH_NUMBER;
    if (lane->spans.count > 0) {
        gait_span *latest = &lane->spans.items[lane->spans.count - 1];
        if (ticks.last <= latest->ticks.last) return;
        if (ticks.first <= latest->ticks.last) ticks.first = latest->ticks.last + 1;
        if (ticks.first == latest->ticks.last + 1 && has_value(latest, value)) {
            latest->ticks.last = ticks.last;
            return;
        }
    }
    add_span(lane, ticks, value);
}

size_t gait_lane_search(const gait_lane *lane, uint64_t tick)
{
    size_t low = 0, high = lane->spans.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (lane->spans.items[middle].ticks.last < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const gait_span *gait_lane_at(const gait_lane *lane, uint64_t tick)
{
    size_t index = gait_lane_search(lane, tick);
    bool has_tick = index < lane->spans.count && lane->spans.items[index].ticks.first <= tick;
    return has_tick ? &lane->spans.items[index] : NULL;
}

/* Those from `start` up to `end`. */
static void remove_spans(gait_lane *lane, size_t start, size_t end)
{
    if (start == end) return;
    gait_span *spans = lane->spans.items;
    for (size_t i = start; i < end; i++) {
        if (spans[i].kind == GAIT_WATCH_TEXT) gait_string_free(NULL, spans[i].text);
    }
    memmove(spans + start, spans + end, (lane->spans.count - end) * sizeof *spans);
    lane->spans.count -= end - start;
}

void gait_lane_free(gait_lane *lane)
{
    remove_spans(lane, 0, lane->spans.count);
    gait_array_free(NULL, &lane->spans);
}

/* ---- All of them ---- */

/* Gives their count if there is none. */
static size_t find_watch(const gait_lanes *lanes, const char *name)
{
    size_t count = lanes->watches.count;
    for (size_t i = 0; i < count; i++) {
        size_t index = (lanes->next_watch + i) % count;
        if (is_kept_as(name, lanes->watches.items[index].name, GAIT_LANE_NAME_SIZE)) return index;
    }
    return count;
}

const gait_lane *gait_lanes_find_watch(const gait_lanes *lanes, const char *name)
{
    size_t index = find_watch(lanes, name);
    return index < lanes->watches.count ? &lanes->watches.items[index] : NULL;
}

void gait_lanes_put_watch(gait_lanes *lanes, const char *name, gait_tick_range ticks,
                          gait_watch_value value)
{
    if (value.kind == GAIT_WATCH_NIL) return;
    size_t index = find_watch(lanes, name);
    if (index == lanes->watches.count) {
        gait_lane lane = {.kind = GAIT_LANE_WATCH};
        gait_copy_cut(lane.name, sizeof lane.name, name);
        if (index == GAIT_MAX_WATCHES || !gait_array_push(NULL, &lanes->watches, lane)) return;
    }
    lanes->next_watch = index + 1;
    gait_lane_put(&lanes->watches.items[index], ticks, value);
}

static void copy_lane(gait_lanes *to, const gait_lane *from, gait_tick_range ticks)
{
    for (size_t i = gait_lane_search(from, ticks.first); i < from->spans.count; i++) {
        const gait_span *span = &from->spans.items[i];
        gait_tick_range part = span->ticks;
        if (part.first > ticks.last) return;
        if (part.first < ticks.first) part.first = ticks.first;
        if (part.last > ticks.last) part.last = ticks.last;
        gait_watch_value value = {.kind = span->kind};
        if (span->kind == GAIT_WATCH_TEXT) value.text = span->text;
        if (span->kind != GAIT_WATCH_TEXT) value.number = span->number;
        if (from->kind == GAIT_LANE_MOVE) gait_lane_put(&to->move, part, value);
        if (from->kind != GAIT_LANE_MOVE) gait_lanes_put_watch(to, from->name, part, value);
    }
}

void gait_lanes_copy(gait_lanes *to, const gait_lanes *from, gait_tick_range ticks)
{
    if (ticks.first > ticks.last) return;
    copy_lane(to, &from->move, ticks);
    for (size_t i = 0; i < from->watches.count; i++) copy_lane(to, &from->watches.items[i], ticks);
}

static void drop_before(gait_lane *lane, uint64_t tick)
{
    remove_spans(lane, 0, gait_lane_search(lane, tick));
    if (lane->spans.count > 0 && lane->spans.items[0].ticks.first < tick)
        lane->spans.items[0].ticks.first = tick;
}

static void drop_from(gait_lane *lane, uint64_t tick)
{
    size_t index = gait_lane_search(lane, tick);
    if (index < lane->spans.count && lane->spans.items[index].ticks.first < tick)
        lane->spans.items[index++].ticks.last = tick - 1;
    remove_spans(lane, index, lane->spans.count);
}

static void trim_all(gait_lanes *lanes, void (*trim)(gait_lane *, uint64_t), uint64_t tick)
{
    trim(&lanes->move, tick);
    size_t kept = 0;
    for (size_t i = 0; i < lanes->watches.count; i++) {
        gait_lane *lane = &lanes->watches.items[i];
        trim(lane, tick);
        if (lane->spans.count > 0) {
            lanes->watches.items[kept++] = *lane;
        } else {
            gait_lane_free(lane);
        }
    }
    lanes->watches.count = kept;
}

void gait_lanes_drop_before(gait_lanes *lanes, uint64_t tick)
{
    trim_all(lanes, drop_before, tick);
}

void gait_lanes_drop_from(gait_lanes *lanes, uint64_t tick)
{
    trim_all(lanes, drop_from, tick);
}

size_t gait_lanes_bytes(const gait_lanes *lanes)
{
    size_t spans = lanes->move.spans.capacity;
    for (size_t i = 0; i < lanes->watches.count; i++)
        spans += lanes->watches.items[i].spans.capacity;
    return spans * sizeof(gait_span);
}

void gait_lanes_free(gait_lanes *lanes)
{
    gait_lanes_drop_from(lanes, 0);
    gait_lane_free(&lanes->move);
    gait_array_free(NULL, &lanes->watches);
}
