#include "search/explore/explore.h"

#include "search/explore/report/ghost.h"
#include "search/explore/report/recordings.h"

/* Gathering findings holds up the threads, so it gets only about this share of the time. */
static const double GATHERING_SHARE = 0.02, GATHERING_INTERVAL = 0.25;

struct gait_explore {
    gait_setup *setup;
    gait_scheduler scheduler;
    gait_explore_map map;
    gait_findings findings;
    double next_gathering; /* by the clock */
    bool has_ground;
    gait_route_ghost ghost;
    gait_trial *ghost_trial; /* if the scheduler has no spare one */
};

gait_explore *gait_explore_start(gait_game *game, const gait_explore_desc *desc, gait_error *error)
{
    gait_explore *explore = gait_allocate(NULL, sizeof *explore);
    if (!explore) {
        gait_fail_memory(error);
        return NULL;
    }
    explore->map.cell_size = 1.0;
    explore->setup = gait_setup_create(game, error);
    if (explore->setup && gait_scheduler_start(&explore->scheduler, explore->setup, desc, error))
        return explore;
    gait_explore_destroy(explore);
    return NULL;
}

void gait_explore_destroy(gait_explore *explore)
{
    if (!explore) return;
    gait_route_ghost_free(&explore->ghost);
    gait_trial_destroy(explore->ghost_trial);
    gait_scheduler_free(&explore->scheduler);
    gait_setup_destroy(explore->setup);
    gait_findings_free(&explore->findings);
    gait_array_free(NULL, &explore->map.cells);
    gait_array_free(NULL, &explore->map.ground);
    gait_array_free(NULL, &explore->map.findings);
    gait_array_free(NULL, &explore->map.unreached);
    gait_free(NULL, explore, sizeof *explore);
}

/* ---- Bringing the map up to date, with the scheduler's lock held ---- */

static bool take_ground(gait_explore *explore)
{
    const gait_terrain *terrain = &explore->scheduler.terrain;
    gait_explore_map *map = &explore->map;
    if (!gait_array_reserve(NULL, &map->ground, terrain->ground.count)) return false;
    for (size_t i = 0; i < terrain->ground.count; i++)
        map->ground.items[i] = terrain->ground.items[i];
    map->ground.count = terrain->ground.count;
    map->cell_size = terrain->cell_size;
    map->spawn = terrain->spawn;
    map->changes++;
    explore->has_ground = true;
    return true;
}

static bool take_cells(gait_explore_map *map, gait_search_archive *archive)
{
    if (!gait_array_reserve(NULL, &map->cells, archive->places.count)) return false;
    for (size_t i = 0; i < archive->new_cells.count; i++)
        map->cells.items[map->cells.count++] = archive->new_cells.items[i];
    for (size_t i = 0; i < archive->new_ground.count; i++)
        map->ground.items[archive->new_ground.items[i]].reached = true;
    map->changes += archive->new_cells.count > 0;
    archive->new_cells.count = archive->new_ground.count = 0;
    return true;
}

/* Gives the marked cells their states, or takes those away. Returns a hash of the findings. */
static uint64_t mark_cells(gait_explore *explore, bool clears)
{
    uint64_t hash = explore->findings.list.count;
    for (size_t i = 0; i < explore->findings.marks.count; i++) {
        gait_cell_mark mark = explore->findings.marks.items[i];
        explore->map.cells.items[mark.place].state =
            (uint8_t)(clears ? GAIT_CELL_REACHED : mark.state);
        hash += gait_hash_integer(mark.place, mark.state);
    }
    for (size_t i = 0; i < explore->findings.list.count; i++)
        hash = gait_hash_vec3(hash, explore->findings.list.items[i].finding.position);
    return hash;
}

static bool list_findings(gait_explore *explore)
{
    gait_explore_map *map = &explore->map;
    const gait_terrain *terrain = &explore->scheduler.terrain;
    bool listed = true;
    map->findings.count = map->unreached.count = 0;
    for (size_t i = 0; listed && i < explore->findings.list.count; i++)
        listed = gait_array_push(NULL, &map->findings, explore->findings.list.items[i].finding);
    for (size_t i = 0; listed && i < terrain->names.count; i++) {
        const char *name = terrain->names.items[i];
        if (!gait_key_known(&explore->scheduler.archive.keys, gait_text_key(GAIT_KEY_NAME, name)))
            listed = gait_array_push(NULL, &map->unreached, name);
    }
    map->meant_falls = explore->findings.meant_falls;
    map->undecided = explore->findings.undecided;
    return listed;
}

static bool take_findings(gait_explore *explore)
{
    double start = gait_clock();
    if (explore->scheduler.status == GAIT_EXPLORE_RUNNING && start < explore->next_gathering)
        return true;
    uint64_t before = mark_cells(explore, true);
    bool taken = gait_findings_gather(&explore->findings, &explore->scheduler.archive,
                                      explore->scheduler.rate) &&
                 list_findings(explore);
    explore->map.changes += mark_cells(explore, false) != before;
    explore->next_gathering =
        start + gait_max((gait_clock() - start) / GATHERING_SHARE, GATHERING_INTERVAL);
    return taken;
}

static void update_map(gait_explore *explore)
{
    gait_scheduler *scheduler = &explore->scheduler;
    gait_explore_map *map = &explore->map;
    map->status = scheduler->status;
    if (scheduler->status == GAIT_EXPLORE_FAILED) map->failure = scheduler->failure;
    if (!scheduler->is_ready || scheduler->status == GAIT_EXPLORE_FAILED) return;

    double cell = scheduler->terrain.cell_size;
    map->area = (double)scheduler->archive.ground_quarters / 4.0 * cell * cell;
    map->ticks = scheduler->archive.ticks;
    map->replayed = scheduler->archive.replayed;
    map->settled = gait_search_archive_settled(&scheduler->archive);
    map->last_find = gait_search_archive_last_find(&scheduler->archive);
    if ((explore->has_ground || take_ground(explore)) && take_cells(map, &scheduler->archive) &&
        take_findings(explore)) {
        return;
    }
    map->status = GAIT_EXPLORE_FAILED;
    gait_fail_memory(&map->failure);
}

const gait_explore_map *gait_explore_update(gait_explore *explore, uint64_t slice)
{
    gait_scheduler *scheduler = &explore->scheduler;
    gait_route_ghost_work(&explore->ghost, &slice);
    if (explore->map.status != GAIT_EXPLORE_RUNNING) return &explore->map;
    if (!scheduler->has_threads) gait_scheduler_work(scheduler, slice);

    /* On a busy machine a worker may be paused while it holds the lock. No frame waits for that. */
    if (!gait_explore_is_busy(explore)) {
        gait_lock_take(scheduler->lock);
    } else if (!gait_lock_try(scheduler->lock)) {
        return &explore->map;
    }
    update_map(explore);
    gait_lock_release(scheduler->lock);
    if (explore->map.status != GAIT_EXPLORE_RUNNING) gait_scheduler_join(scheduler);
    return &explore->map;
}

bool gait_explore_is_busy(const gait_explore *explore)
{
    return explore->scheduler.has_threads && !atomic_load(&explore->scheduler.is_over);
}

void gait_explore_stop(gait_explore *explore)
{
    gait_scheduler_stop(&explore->scheduler);
}

/* ---- Routes ---- */

static const gait_explore_route *ask_route(gait_explore *explore, const gait_evidence *evidence)
{
    gait_scheduler *scheduler = &explore->scheduler;
    if (!scheduler->spare && !explore->ghost_trial)
        explore->ghost_trial = gait_trial_create(explore->setup, &(gait_error){0});
    gait_lock_take(scheduler->lock);
    gait_handling handling = scheduler->archive.handling;
    gait_lock_release(scheduler->lock);
    gait_route_ghost_ask(&explore->ghost,
                         scheduler->spare ? scheduler->spare : explore->ghost_trial,
                         &scheduler->terrain, evidence, &handling);
    return &explore->ghost.route;
}

const gait_explore_route *gait_explore_route_to_cell(gait_explore *explore, size_t cell)
{
    gait_lock_take(explore->scheduler.lock);
    gait_place place = explore->scheduler.archive.places.items[cell];
    gait_lock_release(explore->scheduler.lock);
    gait_finding finding = {GAIT_FINDING_TRAP, .position = v3_from_floats(place.start.position)};
    return ask_route(explore, &(gait_evidence){finding, place.start.point, .key = place.key});
}

const gait_explore_route *gait_explore_route_to_finding(gait_explore *explore, size_t finding)
{
    return ask_route(explore, &explore->findings.list.items[finding]);
}

bool gait_explore_record(gait_explore *explore, const char *const *paths, bool (*hurry)(void),
                         gait_error *error)
{
    bool recorded =
        gait_record_findings(&explore->scheduler, &explore->findings, paths, hurry, error);
    for (size_t i = 0; i < explore->map.findings.count; i++)
        explore->map.findings.items[i] = explore->findings.list.items[i].finding;
    return recorded;
}
