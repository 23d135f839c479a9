#include "search/kept/keeping/played.h"

#include "collision/world/collider.h"
#include "search/kept/life.h"
#include "search/kept/triggers.h"
#include <string.h>

static const double LEAD_IN_SECONDS = 30.0; /* how far back a start is looked for */
static const double LEAST_FLIGHT_SECONDS = 0.1, LEAST_DRIFT = 0.5, PLATFORM_GAP = 3.0;

const gait_scene *gait_played_visit(const gait_played *played, size_t moment)
{
    gait_history_go_to(gait_game_history(played->game), (gait_moment){played->base + moment, true});
    return gait_game_scene(played->game);
}

const char *gait_unique_name(const gait_scene *scene, gait_collider_id id)
{
    const char *name =
        gait_world_find(scene->world, id) ? gait_scene_properties(scene, id)->name : NULL;
    if (!name || !*name) return NULL;
    for (gait_collider_id other = {0}; gait_world_next(scene->world, &other);) {
        const char *others = gait_scene_properties(scene, other)->name;
        if (others && other.slot != id.slot && strcmp(others, name) == 0) return NULL;
    }
    return name;
}

static const char *keep_name(gait_played *played, const char *name, const char *before)
{
    if (!name || !*name) return NULL;
    return before && strcmp(name, before) == 0
               ? before
               : gait_pool_string(&played->names, name, strlen(name));
}

static gait_nearby_platform find_platform(const gait_scene *scene, gait_vec3 feet)
{
    gait_nearby_platform nearest = {.gap = HUGE_VAL};
    for (size_t i = 0; i < scene->dynamics.platforms.count; i++) {
        const gait_platform *platform = &scene->dynamics.platforms.items[i];
        gait_bounds bounds;
        if (!platform->moving || !gait_world_bounds(scene->world, platform->id, &bounds)) continue;
        double gap = v3_distance(feet, v3_min(v3_max(feet, bounds.min), bounds.max));
        if (gap < gait_min(nearest.gap, PLATFORM_GAP))
            nearest = (gait_nearby_platform){gap, platform->reached, platform->velocity};
    }
    return nearest;
}

static gait_played_moment read_moment(gait_played *played, const gait_played_moment *before)
{
    const gait_scene *scene = gait_game_scene(played->game);
    const gait_actor *player = gait_game_player(played->game);
    const gait_character_state *state = gait_scene_walker(scene, player->id)->state;
    gait_played_moment moment = {
        .at = gait_sim_placement(gait_game_sim(played->game), player->number),
        .input = gait_game_history(played->game)->run->state->input,
        .time = gait_game_time(played->game),
        .steers = player->steers,
        .platform = find_platform(scene, state->position)};
    const gait_collider *ground = gait_world_find(scene->world, state->ground);
    if (!state->grounded || !ground) return moment;
    moment.ground = ground->id;
    moment.rides = gait_entity_of(&scene->dynamics, ground->id)->motion != GAIT_FIXED;
    moment.on_ground = gait_collider_to_local(ground, state->position);
    moment.ground_name =
        keep_name(played, gait_scene_properties(scene, ground->id)->name, before->ground_name);
    return moment;
}

enum { MOST_TRIGGERS = 32 }; /* that the player is in at once */

typedef struct {
    gait_collider_id ids[MOST_TRIGGERS];
    size_t count;
} trigger_set;

/* What a tick came to, before any trigger could vanish or anything throw the player off. */
typedef struct {
    gait_played *played;
    gait_played_moment moment;
    trigger_set before, now;
    uint64_t order; /* of the moment's trigger */
} tick_watch;

static void note_trigger(void *user, gait_collider_id id, const char *name)
{
    tick_watch *watch = user;
    if (watch->now.count < MOST_TRIGGERS) watch->now.ids[watch->now.count++] = id;
    for (size_t i = 0; i < watch->before.count; i++) {
        if (gait_collider_equal(watch->before.ids[i], id)) return;
    }
    uint64_t order = gait_world_find(gait_game_scene(watch->played->game)->world, id)->order;
    if (watch->moment.trigger && order > watch->order) return;
    watch->moment.trigger = keep_name(watch->played, name, NULL);
    watch->order = order;
}

static void look(void *user)
{
    tick_watch *watch = user;
    const gait_scene *scene = gait_game_scene(watch->played->game);
    watch->moment = read_moment(watch->played, &watch->moment);
    watch->before = watch->now;
    watch->now.count = 0;
    gait_visit_triggers(scene, gait_scene_walker(scene, gait_game_player(watch->played->game)->id),
                        note_trigger, watch);
}

/* Gives where the tick itself left the player, before any edit, such as a script's teleport. */
static gait_vec3 watch_tick(tick_watch *watch)
{
    gait_game *game = watch->played->game;
    gait_scene *scene = gait_game_scene(game);
    scene->observe = look;
    scene->observer = watch;
    gait_history_replay_tick(gait_game_history(game));
    scene->observe = NULL;
    scene->observer = NULL;
    return gait_sim_placement(gait_game_sim(game), gait_game_player(game)->number).position;
}

static void add_touches(gait_played_moment *moment, const gait_played_moment *touched)
{
    moment->trigger = touched->trigger;
    if (!touched->at.grounded || moment->ground.slot != 0 ||
        !v3_equal(touched->at.position, moment->at.position)) {
        return;
    }
    moment->at.grounded = true;
    moment->ground = touched->ground;
    moment->rides = touched->rides;
    moment->on_ground = touched->on_ground;
    moment->ground_name = touched->ground_name;
}

static bool read_moments(gait_played *played, size_t count)
{
    if (!gait_array_reserve(NULL, &played->moments, count)) return false;
    gait_played_moment moment = {0};
    gait_life life = {0};
    double rate = 0.0;
    tick_watch watch = {.played = played};
    gait_played_visit(played, 0);
    look(&watch);
    for (size_t i = 0; i < count; i++) {
        watch.moment.trigger = NULL;
        gait_vec3 unedited = i > 0 ? watch_tick(&watch) : GAIT_ZERO;
        gait_played_visit(played, i);
        moment = read_moment(played, &moment);
        add_touches(&moment, &watch.moment);
        moment.restarted = rate != gait_game_rate(played->game) ||
                           !v3_equal(unedited, moment.at.position) ||
                           gait_life_has_ended(life, gait_life_of(played->game));
        life = gait_life_of(played->game);
        rate = gait_game_rate(played->game);
        played->moments.items[played->moments.count++] = moment;
    }
    return !played->names.failed;
}

bool gait_played_last_flight(const gait_played *played, bool landed, gait_flight *flight)
{
    const gait_played_moment *moments = played->moments.items;
    for (size_t to = played->last; to > played->first; to--) {
        bool ends =
            moments[to].at.grounded ? !moments[to - 1].at.grounded : !landed && to == played->last;
        if (!ends) continue;
        size_t from = to - 1;
        while (from > played->earliest && !moments[from].at.grounded) from--;
        gait_vec3 way = v3_sub(moments[to].at.position, moments[from].at.position);
        bool drops_from_spawn =
            from == played->earliest && !moments[from].at.grounded && moments[to].at.grounded &&
            (to < played->last ||
             v3_length(v3_on_plane(way, gait_played_up(&moments[to]))) < LEAST_DRIFT) &&
            moments[from + 1].at.position.y <= moments[from].at.position.y;
        if (drops_from_spawn || moments[to].time - moments[from].time <= LEAST_FLIGHT_SECONDS)
            continue;
        *flight = (gait_flight){from, to};
        return true;
    }
    return false;
}

/* The last with a landing, or else the one that went furthest. */
static void choose_life(gait_played *played, size_t first)
{
    const gait_played_moment *moments = played->moments.items;
    gait_played life = *played;
    double best = -1.0;
    for (life.last = played->moments.count - 1;; life.last = life.earliest - 1) {
        life.earliest = life.last;
        while (!moments[life.earliest].restarted) life.earliest--;
        life.first = life.earliest > first ? life.earliest : first;
        life.ends_in_restart = life.last + 1 < played->moments.count;
        double worth = 0.0;
        for (size_t i = life.first; i < life.last; i++)
            worth += v3_distance(moments[i].at.position, moments[i + 1].at.position);
        if (gait_played_last_flight(&life, true, &(gait_flight){0})) worth = HUGE_VAL;
        if (worth > best) *played = life;
        best = gait_max(best, worth);
        if (life.earliest <= first) return;
    }
}

bool gait_played_open(gait_played *played, gait_game *game, gait_stretch stretch, gait_error *error)
{
    gait_history *history = gait_game_history(game);
    if (stretch.last > history->last_tick) gait_timeline_run_waiting(history);
    *played = (gait_played){.game = game, .shown = gait_game_ticks(game)};
    uint64_t oldest = gait_timeline_of(history).first;
    uint64_t lead_in = (uint64_t)(LEAD_IN_SECONDS * gait_game_rate(game));
    if (stretch.first < oldest) stretch.first = oldest;
    if (stretch.last > history->last_tick) stretch.last = history->last_tick;
    if (stretch.first >= stretch.last || !gait_run_has_begun(history->run))
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "there is nothing in this stretch to keep");

    played->base = stretch.first - oldest > lead_in ? stretch.first - lead_in : oldest;
    if (!read_moments(played, (size_t)(stretch.last - played->base) + 1))
        return gait_fail_memory(error);
    choose_life(played, (size_t)(stretch.first - played->base));
    gait_played_visit(played, played->last);
    played->rate = gait_game_rate(game);
    return true;
}

void gait_played_close(gait_played *played)
{
    if (played->moments.count > 0)
        gait_history_go_to(gait_game_history(played->game), (gait_moment){played->shown, true});
    gait_array_free(NULL, &played->moments);
    gait_pool_free(&played->names);
}
