#include "search/kept/keeping/choices.h"

#include "collision/world/collider.h"

static const double LEAST_WITHIN = 0.25, MOST_WITHIN = 0.75, LEAST_TRAVEL = 0.1, LEAST_FALL = 1.0;

/* Missed ledges are felt for from above, at steps along the way that the jump was going. */
enum { MOST_LEDGES = 3 };
static const double PROBE_STEP = 0.25, PROBE_BEYOND = 10.0, PROBE_ABOVE = 4.0, PROBE_DEPTH = 12.0;
static const double LEDGE_HEIGHT = 0.35, LEDGE_SLOPE_COSINE = 0.7;
static const double LEVEL_ENOUGH = 0.06, MOST_BACK = 5.0;

static void add(gait_keep_choices *choices, gait_keep_choice choice)
{
    if (choices->count < GAIT_MAX_KEEP_CHOICES) choices->items[choices->count++] = choice;
}

static gait_outcome named(gait_outcome_kind kind, const char *name)
{
    gait_outcome outcome = {.kind = kind};
    gait_copy_cut(outcome.name, sizeof outcome.name, name);
    return outcome;
}

/* It is loose enough for another tuning, but keeps well clear of where the player came from. */
static gait_outcome placed(gait_outcome_kind kind, gait_vec3 point, gait_vec3 from)
{
    double within = gait_clamp(v3_distance(point, from) / 3.0, LEAST_WITHIN, MOST_WITHIN);
    return (gait_outcome){
        .kind = kind, .point = gait_tidy_point(point), .within = round(within * 20.0) / 20.0};
}

/* A name tells a landing from a miss unless it is shared, or is that of a mesh that spreads under
 * the take-off too. */
static const char *telling_name(const gait_scene *scene, gait_collider_id id, gait_vec3 take_off)
{
    const char *name = gait_unique_name(scene, id);
    const gait_collider *collider = gait_world_find(scene->world, id);
    if (!name || collider->kind != GAIT_SHAPE_MESH) return name;
    gait_bounds bounds = gait_collider_bounds(collider);
    take_off.y = bounds.min.y;
    return gait_bounds_contain(bounds, (gait_bounds){take_off, take_off}) ? NULL : name;
}

static gait_collider_id first_ground(const gait_played *played)
{
    const gait_played_moment *moments = played->moments.items;
    size_t i = played->first;
    while (i > played->earliest && !moments[i].at.grounded) i--;
    while (i < played->last && !moments[i].at.grounded &&
           i < played->first + (size_t)played->rate &&
           moments[i + 1].at.position.y <= moments[i].at.position.y)
        i++;
    return moments[i].ground;
}

/* `flight` ends on the ground. False if only a place can tell where. */
static bool add_landing_on(const gait_played *played, gait_flight flight,
                           gait_keep_choices *choices)
{
    const gait_played_moment *moments = played->moments.items, *landing = &moments[flight.to];
    if (gait_collider_equal(landing->ground, first_ground(played))) return false;
    size_t arrival = played->first + 1;
    while (!gait_collider_equal(moments[arrival].ground, landing->ground)) arrival++;
    const gait_scene *scene = gait_played_visit(played, flight.to);
    if (!gait_world_find(scene->world, landing->ground)) /* it broke at the touch */
        scene = gait_played_visit(played, flight.to - 1);
    const char *name = telling_name(scene, landing->ground, moments[flight.from].at.position);
    if (!name && !landing->rides) return false;
    add(choices,
        (gait_keep_choice){named(GAIT_OUTCOME_LANDS_ON, name ? name : ""), false, arrival});
    if (!name)
        choices->items[choices->count - 1].outcome.point = gait_tidy_point(landing->at.position);
    return true;
}

/* The last that was entered from `from` on, which may be the one that sent the player back. */
static void add_trigger(const gait_played *played, size_t from, gait_keep_choices *choices)
{
    const gait_played_moment *moments = played->moments.items;
    for (size_t i = played->last + played->ends_in_restart; i > from && i > played->first; i--) {
        if (!moments[i].trigger) continue;
        add(choices, (gait_keep_choice){named(GAIT_OUTCOME_ENTERS, moments[i].trigger), false, i});
        return;
    }
}

/* Where it ended, unless that is back near its start. */
static void add_place_reached(const gait_played *played, gait_keep_choices *choices)
{
    const gait_played_moment *moments = played->moments.items;
    gait_vec3 start = moments[played->first].at.position;
    size_t end = played->last, furthest = end;
    for (size_t i = played->first; i < played->last; i++) {
        if (v3_distance(moments[i].at.position, start) >
            v3_distance(moments[furthest].at.position, start))
            furthest = i;
    }
    double travel = v3_distance(moments[furthest].at.position, start);
    if (travel < LEAST_TRAVEL) return;
    if (v3_distance(moments[end].at.position, start) < travel / 2.0) end = furthest;
    while (v3_distance(moments[end - 1].at.position, moments[end].at.position) < 1e-4) end--;
    gait_outcome outcome = placed(GAIT_OUTCOME_REACHES, moments[end].at.position, start);
    outcome.within = gait_min(outcome.within, ceil(travel * 50.0) / 100.0);
    add(choices, (gait_keep_choice){outcome, false, end});
}

/* Where the ground that it landed on begins, so that a shorter jump onto that counts too. With no
 * gap or wall under the jump, it is the landing itself. */
static gait_vec3 start_of_ground(const gait_played *played, gait_flight flight)
{
    const gait_played_moment *landing = &played->moments.items[flight.to];
    const gait_scene *scene = gait_played_visit(played, flight.to);
    gait_filter filter = {.ignore = &gait_game_player(played->game)->id, .ignore_count = 1};
    gait_vec3 up = gait_played_up(landing), feet = landing->at.position;
    gait_vec3 back = v3_on_plane(v3_sub(played->moments.items[flight.from].at.position, feet), up);
    for (int step = 1; (step + 1) * PROBE_STEP < v3_length(back); step++) {
        gait_vec3 above = v3_add(v3_along(feet, v3_normalized(back), step * PROBE_STEP), up);
        gait_hit hit;
        if (gait_world_raycast(scene->world, above, v3_negate(up), 2.0, &filter, &hit) &&
            fabs(hit.distance - 1.0) < LEVEL_ENOUGH)
            continue;
        return v3_along(feet, v3_normalized(back),
                        gait_clamp((step - 2) * PROBE_STEP, 0.0, MOST_BACK));
    }
    return feet;
}

static void add_outcomes(const gait_played *played, gait_keep_choices *choices)
{
    const gait_played_moment *moments = played->moments.items;
    gait_flight flight = {played->first, played->last};
    bool landed = gait_played_last_flight(played, true, &flight);
    bool is_on_collider = moments[flight.to].at.grounded && add_landing_on(played, flight, choices);
    add_trigger(played, flight.from, choices);
    if (!landed) {
        add_place_reached(played, choices);
    } else if (!is_on_collider) {
        gait_outcome outcome = placed(GAIT_OUTCOME_LANDS_AT, start_of_ground(played, flight),
                                      moments[flight.from].at.position);
        add(choices, (gait_keep_choice){outcome, false, flight.to});
    }
}

/* Where it went, or if a wall stopped it, where it was being steered. Zero if neither. */
static gait_vec3 heading_of(const gait_played *played, gait_flight flight)
{
    const gait_played_moment *from = &played->moments.items[flight.from];
    gait_vec3 up = gait_played_up(from);
    gait_vec3 way =
        v3_on_plane(v3_sub(played->moments.items[flight.to].at.position, from->at.position), up);
    if (v3_length(way) > PROBE_STEP) return v3_normalized(way);
    gait_input input = played->moments.items[(flight.from + flight.to + 1) / 2].input;
    gait_quat facing = gait_quat_multiply(from->at.basis, gait_quat_euler(0.0, input.yaw, 0.0));
    return v3_normalized(gait_quat_rotate(facing, v3(input.move_x, 0.0, -input.move_y)));
}

typedef struct {
    const gait_scene *scene;
    gait_filter filter;
    gait_vec3 top, heading, up;
    double depth;
} ledge_probe;

static bool probe(const ledge_probe *p, int step, gait_hit *hit)
{
    gait_vec3 origin = v3_along(p->top, p->heading, step * PROBE_STEP);
    return gait_world_raycast(p->scene->world, origin, v3_negate(p->up), p->depth, &p->filter,
                              hit) &&
           hit->distance > 0.0 && v3_dot(hit->normal, p->up) > LEDGE_SLOPE_COSINE;
}

static void add_missed_ledges(const gait_played *played, gait_flight flight,
                              gait_keep_choices *choices)
{
    const gait_played_moment *moments = played->moments.items, *end = &moments[flight.to];
    gait_vec3 take_off = moments[flight.from].at.position;
    ledge_probe p = {.scene = gait_played_visit(played, flight.from),
                     .filter = {.ignore = &gait_game_player(played->game)->id, .ignore_count = 1},
                     .heading = heading_of(played, flight),
                     .up = gait_played_up(&moments[flight.from])};
    if (v3_equal(p.heading, GAIT_ZERO)) return;
    double height = 0.0, length = v3_dot(v3_sub(end->at.position, take_off), p.heading);
    for (size_t i = flight.from; i <= flight.to; i++)
        height = gait_max(height, v3_dot(v3_sub(moments[i].at.position, take_off), p.up));
    height += PROBE_ABOVE;
    gait_hit hit, before = {.distance = height};
    if (gait_world_raycast(p.scene->world, v3_along(take_off, p.up, 1.0), p.up, height, &p.filter,
                           &hit))
        before.distance = height = gait_min(height, hit.distance + 0.9);
    p.top = v3_along(take_off, p.up, height);
    p.depth = height + PROBE_DEPTH;

    size_t most = choices->count + MOST_LEDGES;
    for (int step = 1; step * PROBE_STEP < length + PROBE_BEYOND && choices->count < most; step++) {
        if (!probe(&p, step, &hit)) hit.distance = HUGE_VAL;
        bool rises = hit.distance < before.distance - LEDGE_HEIGHT;
        before = hit;
        if (!rises) continue;
        gait_hit inner;
        if (probe(&p, step + 1, &inner) && fabs(inner.distance - hit.distance) < LEDGE_HEIGHT)
            hit = inner;
        bool was_reached = end->at.grounded && step * PROBE_STEP < length + MOST_WITHIN &&
                           v3_dot(v3_sub(hit.point, end->at.position), p.up) < LEDGE_HEIGHT;
        if (was_reached) continue;
        bool is_own_ground = gait_collider_equal(hit.collider, moments[flight.from].ground) ||
                             gait_collider_equal(hit.collider, end->ground);
        const char *name = is_own_ground ? NULL : telling_name(p.scene, hit.collider, take_off);
        add(choices, (gait_keep_choice){name ? named(GAIT_OUTCOME_LANDS_ON, name)
                                             : placed(GAIT_OUTCOME_LANDS_AT, hit.point, take_off),
                                        true, 0});
    }
}

void gait_played_choices(const gait_played *played, gait_keep_choices *choices)
{
    choices->count = 0;
    choices->fell = false;
    if (played->first == played->last) return;
    add_outcomes(played, choices);
    size_t outcomes = choices->count;
    gait_flight flight;
    if (gait_played_last_flight(played, false, &flight)) {
        add_missed_ledges(played, flight, choices);
        const gait_played_moment *from = &played->moments.items[flight.from];
        const gait_played_moment *to = &played->moments.items[flight.to];
        const gait_keep_choice *likeliest = &choices->items[0];
        choices->fell =
            outcomes > 0 && choices->count > outcomes && !to->at.grounded &&
            (likeliest->outcome.kind == GAIT_OUTCOME_REACHES || likeliest->moment > played->last) &&
            (played->ends_in_restart ||
             v3_dot(v3_sub(from->at.position, to->at.position), gait_played_up(to)) > LEAST_FALL);
    }
    for (size_t i = 0; i < outcomes; i++) {
        gait_keep_choice choice = choices->items[i];
        choice.impossible = true;
        add(choices, choice);
    }
}

gait_keep_choice gait_likeliest_choice(const gait_keep_choices *choices, bool impossible)
{
    size_t first = 0;
    while (first + 1 < choices->count && choices->items[first].impossible != impossible) first++;
    return choices->items[first];
}
