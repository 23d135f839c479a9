#include "app/workbench/reach/painting.h"

#include "base/math/quat.h"
#include <stdlib.h>
#include <string.h>

/* A coarse sample of a huge surface is spread over many tiles, until there are this many. */
enum { MOST_SPREAD_TILES = 400000 };

static const double SETTLED = 0.95;
enum { LEAST_SETTLED_TICKS = 100000 }; /* before that, the figure rests on too few finds */

gait_srgba gait_reach_color(gait_reach_kind kind)
{
    static const gait_srgba COLORS[GAIT_REACH_KINDS] = {
        [GAIT_REACH_REACHED] = {0.15f, 0.88f, 0.62f, 1.0f},
        [GAIT_REACH_NOT_FOUND] = {0.30f, 0.27f, 0.50f, 1.0f},
        [GAIT_REACH_TRAP] = {1.00f, 0.56f, 0.05f, 1.0f},
        [GAIT_REACH_FALL] = {1.00f, 0.15f, 0.18f, 1.0f},
        [GAIT_REACH_STUCK] = {0.95f, 0.25f, 0.95f, 1.0f},
        [GAIT_REACH_GAINED] = {1.00f, 0.95f, 0.10f, 1.0f},
        [GAIT_REACH_LOST] = {0.05f, 0.25f, 1.00f, 1.0f},
    };
    return COLORS[kind];
}

gait_reach_kind gait_reach_kind_of(gait_finding_kind kind)
{
    switch (kind) {
    case GAIT_FINDING_NAME: return GAIT_REACH_REACHED;
    case GAIT_FINDING_TRAP: return GAIT_REACH_TRAP;
    case GAIT_FINDING_FALL: return GAIT_REACH_FALL;
    default: return GAIT_REACH_STUCK;
    }
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* A search goes on long after it has found nearly all, and nobody waits for its end. */
static bool is_settled(const gait_explore_map *map)
{
    return map->settled >= SETTLED &&
           (map->status != GAIT_EXPLORE_RUNNING || map->ticks >= LEAST_SETTLED_TICKS);
}

bool gait_reach_shows_losses(const gait_explore_map *map, const gait_reach_baseline *baseline)
{
    return is_settled(map) &&
           (map->status != GAIT_EXPLORE_RUNNING || map->ticks >= baseline->ticks);
}

void gait_reach_baseline_offer(gait_reach_baseline *baseline, const gait_explore_map *map)
{
    bool settled = is_settled(map);
    if (!settled && (baseline->settled || map->ticks <= baseline->ticks)) return;
    baseline->reached.count = 0;
    for (size_t i = 0; i < map->ground.count; i++) {
        const gait_explore_ground *ground = &map->ground.items[i];
        if (ground->reached && !gait_array_push(NULL, &baseline->reached, ground->key)) {
            gait_reach_baseline_free(baseline);
            return;
        }
    }
    if (baseline->reached.count > 0)
        qsort(baseline->reached.items, baseline->reached.count, sizeof(uint64_t), compare_keys);
    baseline->cell_size = map->cell_size;
    baseline->ticks = map->ticks;
    baseline->settled = settled;
}

void gait_reach_baseline_free(gait_reach_baseline *baseline)
{
    gait_array_free(NULL, &baseline->reached);
    *baseline = (gait_reach_baseline){0};
}

/* Ground is gained only if the old search had settled without it, and lost only once the new one
 * has. Otherwise the difference may be no more than how far each had got. */
static gait_reach_kind kind_of_ground(const gait_explore_ground *ground,
                                      const gait_explore_map *map,
                                      const gait_reach_baseline *baseline)
{
    bool comparable = baseline->reached.count > 0 && baseline->cell_size == map->cell_size;
    bool was_reached =
        comparable && bsearch(&ground->key, baseline->reached.items, baseline->reached.count,
                              sizeof(uint64_t), compare_keys);
    if (ground->reached) {
        bool gained = comparable && baseline->settled && !was_reached;
        return gained ? GAIT_REACH_GAINED : GAIT_REACH_REACHED;
    }
    return was_reached && gait_reach_shows_losses(map, baseline) ? GAIT_REACH_LOST
                                                                 : GAIT_REACH_NOT_FOUND;
}

static void add_tile(gait_reach_painting *painting, gait_vec3 point, gait_vec3 normal,
                     gait_reach_kind kind)
{
    gait_draw_tile tile = {point, normal, gait_reach_color(kind)};
    (void)gait_array_push(NULL, &painting->items, tile);
}

static void spread(gait_reach_painting *painting, const gait_explore_ground *ground,
                   gait_reach_kind kind)
{
    double width = painting->tiles.width, side = round((double)ground->size / width);
    if ((double)painting->items.count + side * side > MOST_SPREAD_TILES) side = 1.0;
    gait_vec3 normal = v3_from_floats(ground->normal);
    gait_quat tilt = gait_quat_between(GAIT_UP, normal);
    for (int row = 0; row < (int)side; row++) {
        for (int column = 0; column < (int)side; column++) {
            gait_vec3 offset = v3(column - (side - 1.0) / 2.0, 0.0, row - (side - 1.0) / 2.0);
            add_tile(painting, v3_along(ground->position, gait_quat_rotate(tilt, offset), width),
                     normal, kind);
        }
    }
}

static void add_cells(gait_reach_painting *painting, const gait_explore_map *map, bool troubled)
{
    static const gait_reach_kind KINDS[] = {[GAIT_CELL_REACHED] = GAIT_REACH_REACHED,
                                            [GAIT_CELL_TRAP] = GAIT_REACH_TRAP,
                                            [GAIT_CELL_FALL] = GAIT_REACH_FALL,
                                            [GAIT_CELL_STUCK] = GAIT_REACH_STUCK};
    for (size_t i = 0; i < map->cells.count; i++) {
        const gait_explore_cell *cell = &map->cells.items[i];
        if (cell->aloft || cell->moving || (cell->state != GAIT_CELL_REACHED) != troubled) continue;
        add_tile(painting, cell->position, v3_from_floats(cell->normal), KINDS[cell->state]);
        if (troubled) painting->areas[KINDS[cell->state]] += map->cell_size * map->cell_size;
    }
}

/* Of two tiles on the same ground the first is drawn, so what matters most goes in first. */
void gait_reach_paint(gait_reach_painting *painting, const gait_explore_map *map,
                      const gait_reach_baseline *baseline)
{
    painting->items.count = 0;
    painting->tiles.width = map->cell_size;
    memset(painting->areas, 0, sizeof painting->areas);
    add_cells(painting, map, true);
    for (size_t i = 0; i < map->ground.count; i++) {
        const gait_explore_ground *ground = &map->ground.items[i];
        gait_reach_kind kind = kind_of_ground(ground, map, baseline);
        double area = (double)(ground->size * ground->size);
        painting->areas[kind] += area;
        if (kind == GAIT_REACH_GAINED) painting->areas[GAIT_REACH_REACHED] += area;
        if (kind == GAIT_REACH_LOST) painting->areas[GAIT_REACH_NOT_FOUND] += area;
        spread(painting, ground, kind);
    }
    add_cells(painting, map, false);
    painting->tiles.items = painting->items.items;
    painting->tiles.count = painting->items.count;
    painting->tiles.version++;
}

void gait_reach_painting_free(gait_reach_painting *painting)
{
    gait_array_free(NULL, &painting->items);
    *painting = (gait_reach_painting){.tiles.version = painting->tiles.version};
}
