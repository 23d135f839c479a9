#include "search/explore/archive/findings.h"

#include "search/explore/archive/exits.h"
#include "search/explore/play/spread.h"
#include <stdlib.h>

/* In cells: falls over edges this near each other are one, as are stuck places. */
static const double SAME_EDGE = 3.0, SAME_STUCK_PLACE = 2.0;

/* A region is a trap once enough jobs have tried to leave it, and the player has stood this long in
 * it: in all, and more for each cell. A cell that it has not set out from may hide a way back. */
static const double TRAP_SECONDS = 8.0, SECONDS_PER_TRIED_CELL = 0.3, SECONDS_PER_OTHER_CELL = 2.0;

/* Disjoint sets of the numbers below some count. Each is led by its lowest. */
static uint32_t *new_sets(size_t count)
{
    uint32_t *leaders = malloc((count + 1) * sizeof *leaders);
    for (uint32_t i = 0; leaders && i < count; i++) leaders[i] = i;
    return leaders;
}

static uint32_t leader_of(uint32_t *leaders, uint32_t member)
{
    while (leaders[member] != member) member = leaders[member] = leaders[leaders[member]];
    return member;
}

static void join(uint32_t *leaders, uint32_t a, uint32_t b)
{
    a = leader_of(leaders, a);
    b = leader_of(leaders, b);
    leaders[a > b ? a : b] = a > b ? b : a;
}

static bool add(gait_findings *findings, gait_finding_kind kind, const gait_event_place *event,
                size_t cells)
{
    gait_evidence evidence = {
        {kind, event->position, event->text, cells}, event->point, event->key, event->edge};
    return gait_array_push(NULL, &findings->list, evidence);
}

static bool mark(gait_findings *findings, const gait_search_archive *archive, gait_vec3 position,
                 gait_cell_state state)
{
    for (gait_key_kind kind = GAIT_KEY_GROUND; kind <= GAIT_KEY_ALOFT; kind++) {
        uint32_t place = gait_key_find(&archive->keys,
                                       gait_cube_key(kind, position, archive->terrain->cell_size));
        if (place != GAIT_NO_INDEX &&
            !gait_array_push(NULL, &findings->marks, (gait_cell_mark){place, state})) {
            return false;
        }
    }
    return true;
}

/* ---- Falls and stuck places ---- */

/* An event, or with no `event` a point that only links others. */
typedef struct {
    gait_vec3 at;
    const gait_event_place *event;
} link_point;

typedef GAIT_ARRAY(link_point) link_points;

/* Joins those that are near each other, by way of a grid of lists. NULL if there is no memory. */
static uint32_t *cluster(const link_points *points, double near)
{
    uint32_t *leaders = new_sets(points->count), *next = new_sets(points->count);
    gait_key_table grid = {0};
    bool ok = leaders && next;
    for (uint32_t i = 0; ok && i < points->count; i++) {
        gait_vec3 at = points->items[i].at;
        uint64_t key = gait_cube_key(GAIT_KEY_GROUND, at, near);
        for (int k = 0; k < GAIT_KEYS_AROUND; k++) {
            uint32_t other = gait_key_find(&grid, gait_key_around(key, k));
            for (; other != GAIT_NO_INDEX; other = next[other]) {
                if (v3_distance(at, points->items[other].at) <= near) join(leaders, i, other);
            }
        }
        uint32_t first = gait_key_find(&grid, key);
        next[i] = first == GAIT_NO_INDEX ? GAIT_NO_INDEX : next[first];
        if (first != GAIT_NO_INDEX) next[first] = i;
        ok = first != GAIT_NO_INDEX || gait_key_add(&grid, key, i);
    }
    gait_key_table_free(&grid);
    free(next);
    if (ok) return leaders;
    free(leaders);
    return NULL;
}

/* Walking over an edge shows where it is better than a leap does. */
static bool shows_better(const gait_event_place *a, const gait_event_place *b)
{
    if (gait_kind_of_key(a->key) != gait_kind_of_key(b->key))
        return gait_kind_of_key(a->key) == GAIT_KEY_WALK_OFF;
    return gait_point_depth(a->point) < gait_point_depth(b->point);
}

typedef struct {
    const gait_event_place *best;
    size_t cells;
} event_group;

/* The events come first among the points. */
static bool gather_events(gait_findings *findings, const gait_search_archive *archive,
                          gait_finding_kind kind, const link_points *points)
{
    bool is_fall = kind == GAIT_FINDING_FALL;
    gait_cell_state state = is_fall ? GAIT_CELL_FALL : GAIT_CELL_STUCK;
    uint32_t *leaders =
        cluster(points, (is_fall ? SAME_EDGE : SAME_STUCK_PLACE) * archive->terrain->cell_size);
    event_group *groups = calloc(points->count + 1, sizeof *groups);
    bool ok = leaders && groups;
    for (uint32_t i = 0; ok && i < points->count && points->items[i].event; i++) {
        const gait_event_place *event = points->items[i].event;
        event_group *group = &groups[leader_of(leaders, i)];
        if (!group->best || shows_better(event, group->best)) group->best = event;
        if (event->meant || gait_kind_of_key(event->key) == GAIT_KEY_LEAP_OFF) continue;
        group->cells++;
        ok = mark(findings, archive, event->position, state);
    }
    for (uint32_t i = 0; ok && i < points->count; i++) {
        const gait_event_place *best = groups[i].best;
        if (!best) continue;
        findings->meant_falls += best->meant;
        ok = best->meant || (add(findings, kind, best, groups[i].cells) &&
                             mark(findings, archive, best->position, state));
    }
    free(leaders);
    free(groups);
    return ok;
}

/* One open edge is one place, however few of its cells the player has yet fallen from. */
static bool gather_falls(gait_findings *findings, const gait_search_archive *archive, bool meant)
{
    const gait_terrain *terrain = archive->terrain;
    link_points points = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < archive->falls.count; i++) {
        const gait_event_place *fall = &archive->falls.items[i];
        if (fall->meant == meant)
            ok = gait_array_push(NULL, &points, (link_point){fall->edge, fall});
    }
    for (size_t i = 0; ok && points.count > 0 && i < terrain->ledges.count; i++) {
        uint32_t ledge = terrain->ledges.items[i];
        if (archive->ground_reached.items[ledge])
            ok = gait_array_push(NULL, &points,
                                 (link_point){terrain->ground.items[ledge].position, NULL});
    }
    ok = ok && gather_events(findings, archive, GAIT_FINDING_FALL, &points);
    gait_array_free(NULL, &points);
    return ok;
}

/* One that can hop may get out by a hop that its struggle did not try. */
static bool is_freed(const gait_search_archive *archive, const gait_event_place *stuck)
{
    uint64_t key = gait_cube_key(GAIT_KEY_GROUND, stuck->position, archive->terrain->cell_size);
    uint32_t place = stuck->hops ? gait_key_find(&archive->keys, key) : GAIT_NO_INDEX;
    return place != GAIT_NO_INDEX && place != 0 && gait_has_way_back(&archive->returns, place);
}

static bool gather_stuck(gait_findings *findings, const gait_search_archive *archive)
{
    link_points points = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < archive->stuck.count; i++) {
        const gait_event_place *stuck = &archive->stuck.items[i];
        if (!is_freed(archive, stuck))
            ok = gait_array_push(NULL, &points, (link_point){stuck->position, stuck});
    }
    ok = ok && gather_events(findings, archive, GAIT_FINDING_STUCK, &points);
    gait_array_free(NULL, &points);
    return ok;
}

/* ---- Traps ---- */

typedef struct {
    uint32_t best, cells, squares, tried_cells, return_jobs;
    double seconds;
    double lowest_tried, lowest_untried; /* of the climbs out of it */
} region;

static bool is_by_stuck_place(const gait_search_archive *archive, const gait_place *place)
{
    uint64_t key = gait_cube_key(GAIT_KEY_STUCK, v3_from_floats(place->start.position),
                                 archive->terrain->cell_size);
    for (int k = 0; archive->stuck.count > 0 && k < GAIT_KEYS_AROUND; k++) {
        if (gait_key_known(&archive->keys, gait_key_around(key, k))) return true;
    }
    return false;
}

/* The place where the player has lingered most is well inside it, and not on its rim. */
static bool stands_for_region(const gait_place *place, const gait_place *best)
{
    return place->dwell != best->dwell ? place->dwell > best->dwell : place < best;
}

static void measure_regions(const gait_search_archive *archive, double rate, uint32_t *leaders,
                            region *regions)
{
    const gait_returns *returns = &archive->returns;
    for (uint32_t i = 0; i < returns->stranded.count; i++) {
        uint32_t way = returns->places.items[returns->stranded.items[i]].ways_in;
        for (; way != GAIT_NO_INDEX; way = returns->ways.items[way].next) {
            uint32_t from = returns->places.items[returns->ways.items[way].from].at;
            if (from != GAIT_NO_INDEX) join(leaders, i, from);
        }
    }
    for (uint32_t i = 0; i < returns->stranded.count; i++) {
        uint32_t index = returns->stranded.items[i];
        const gait_place *place = &archive->places.items[index];
        if (is_by_stuck_place(archive, place)) continue; /* which is reported as that */
        region *own = &regions[leader_of(leaders, i)];
        if (own->cells++ == 0 || stands_for_region(place, &archive->places.items[own->best]))
            own->best = index;
        uint32_t below = gait_key_find(&archive->keys, gait_key_beside(place->key, 0, -1, 0));
        own->squares += below == GAIT_NO_INDEX || gait_has_way_back(returns, below);
        own->tried_cells += place->has_spread || place->return_jobs > 0 ||
                            gait_unknown_sides(&archive->keys, place->key) == 0;
        own->return_jobs += place->return_jobs;
        own->seconds += place->dwell / rate;
    }
}

static bool is_well_tried(const region *own)
{
    double seconds = TRAP_SECONDS + SECONDS_PER_TRIED_CELL * own->tried_cells +
                     SECONDS_PER_OTHER_CELL * (own->cells - own->tried_cells);
    return own->return_jobs >= 2.0 + sqrt(own->cells) && own->seconds >= seconds;
}

/* Level exits are left out, since a region's rim gains new ones for as long as the search runs. */
static void measure_climbs(const gait_search_archive *archive, uint32_t *leaders, region *regions)
{
    const gait_returns *returns = &archive->returns;
    for (uint32_t i = 0; i < returns->stranded.count; i++)
        regions[i].lowest_tried = regions[i].lowest_untried = HUGE_VAL;
    for (uint32_t i = 0; i < returns->stranded.count; i++) {
        region *own = &regions[leader_of(leaders, i)];
        if (!is_well_tried(own)) continue;
        uint32_t place = returns->stranded.items[i];
        double tried = (double)archive->places.items[place].tried_rise;
        if (tried > GAIT_SAME_RISE) own->lowest_tried = gait_min(own->lowest_tried, tried);
        gait_exit exit;
        if (gait_untried_exit(archive, place, &exit) && exit.rise > GAIT_SAME_RISE)
            own->lowest_untried = gait_min(own->lowest_untried, exit.rise);
    }
}

static bool is_trap(const region *own)
{
    return is_well_tried(own) && own->lowest_untried >= own->lowest_tried - GAIT_SAME_RISE;
}

static bool gather_traps(gait_findings *findings, const gait_search_archive *archive, double rate)
{
    const gait_returns *returns = &archive->returns;
    uint32_t *leaders = new_sets(returns->stranded.count);
    region *regions = calloc(returns->stranded.count + 1, sizeof *regions);
    bool ok = leaders && regions;
    if (ok) measure_regions(archive, rate, leaders, regions);
    if (ok) measure_climbs(archive, leaders, regions);
    for (uint32_t i = 0; ok && i < returns->stranded.count; i++) {
        const region *own = &regions[leader_of(leaders, i)];
        gait_cell_mark trapped = {returns->stranded.items[i], GAIT_CELL_TRAP};
        if (is_trap(own)) ok = gait_array_push(NULL, &findings->marks, trapped);
        if (leaders[i] != i) continue;
        findings->undecided += !is_trap(own) && own->cells > 0;
        const gait_place *best = &archive->places.items[own->best];
        gait_event_place event = {best->key, best->start.point,
                                  .position = v3_from_floats(best->start.position)};
        ok = ok && (!is_trap(own) ||
                    add(findings, GAIT_FINDING_TRAP, &event, own->squares ? own->squares : 1));
    }
    free(leaders);
    free(regions);
    return ok;
}

static int in_order(const void *first, const void *second)
{
    const gait_evidence *a = first, *b = second;
    if (a->finding.kind != b->finding.kind) return a->finding.kind < b->finding.kind ? -1 : 1;
    if (a->finding.kind == GAIT_FINDING_NAME) return strcmp(a->finding.text, b->finding.text);
    uint32_t depths[] = {gait_point_depth(a->point), gait_point_depth(b->point)};
    if (depths[0] != depths[1]) return depths[0] < depths[1] ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

bool gait_findings_gather(gait_findings *findings, const gait_search_archive *archive, double rate)
{
    findings->list.count = findings->marks.count = findings->meant_falls = findings->undecided = 0;
    bool ok = gather_traps(findings, archive, rate) && gather_falls(findings, archive, false) &&
              gather_falls(findings, archive, true) && gather_stuck(findings, archive);
    for (size_t i = 0; ok && i < archive->names.count; i++)
        ok = add(findings, GAIT_FINDING_NAME, &archive->names.items[i], 0);
    for (size_t i = 0; ok && i < archive->errors.count; i++)
        ok = add(findings, GAIT_FINDING_ERROR, &archive->errors.items[i], 0);
    if (findings->list.count > 0)
        qsort(findings->list.items, findings->list.count, sizeof(gait_evidence), in_order);
    return ok;
}

void gait_findings_free(gait_findings *findings)
{
    gait_array_free(NULL, &findings->list);
    gait_array_free(NULL, &findings->marks);
}
