#include "character/own_move.h"

#include "character/character.h"
#include "collision/queries/filter.h"

/* Nearer than this is touching, in metres. It is more than a mesh's corners are rounded by, so
 * beyond it no seam sticks out far enough to be hit. */
static const double TOUCHING = 5e-6;

/* Of its radius or half its height. */
static const double MOST_INSET = 0.9;

enum { MAX_OVERLAPPED = 8 };

/* Of the colliders that a character collides with, those that a query is to see. */
typedef struct {
    const gait_character *character;
    const gait_filter *also;                     /* must accept them too, unless NULL */
    gait_collider_id overlapped[MAX_OVERLAPPED]; /* these are left out */
    size_t overlapped_count;
    gait_collider_id only; /* if set, nothing else is seen */
} selection;

static bool is_selected(void *user, gait_collider_id id)
{
    const selection *seen = user;
    if (seen->only.slot) return gait_collider_equal(id, seen->only);
    for (size_t i = 0; i < seen->overlapped_count; i++) {
        if (gait_collider_equal(id, seen->overlapped[i])) return false;
    }
    const gait_character *character = seen->character;
    const gait_collider *collider = gait_world_find(character->world, id);
    if (collider->character && !character->state.solid) return false;
    return !gait_collider_belongs(collider, character->id) &&
           (!seen->also || gait_filter_accepts(seen->also, collider));
}

static gait_filter filter_of(selection *seen)
{
    gait_filter filter = seen->character->base.filter;
    filter.accept = is_selected;
    filter.user = seen;
    return filter;
}

/* Its shape with the feet at `feet`, grown by `aside` at the sides and `vertical` at the ends. */
static gait_box box_at(const gait_character_state *state, gait_vec3 feet, double aside,
                       double vertical)
{
    double half_height = state->height / 2.0, half_width = state->radius + aside;
    return (gait_box){v3_along(feet, state->up, half_height),
                      v3(half_width, half_height + vertical, half_width), state->basis};
}

static gait_capsule capsule_at(const gait_character_state *state, gait_vec3 feet, double aside,
                               double vertical)
{
    double end = state->radius + aside - vertical;
    return (gait_capsule){v3_along(feet, state->up, end),
                          v3_along(feet, state->up, state->height - end), state->radius + aside};
}

typedef struct {
    gait_vec3 from, direction;
    double distance, gap;
} cast_line;

/* With the shape made smaller by `inset` all round, and the gap larger by as much. Under a
 * press, it goes on getting shorter once it can get no thinner. */
static bool cast_inset(selection *seen, const cast_line *line, double inset, gait_hit *hit)
{
    const gait_world *world = seen->character->world;
    const gait_character_state *state = &seen->character->state;
    gait_filter filter = filter_of(seen);
    double aside = gait_min(inset, MOST_INSET * state->radius), gap = line->gap + aside;
    if (state->shape == GAIT_CHARACTER_BOX) {
        return gait_world_box_cast(world, box_at(state, line->from, -aside, -inset),
                                   line->direction, line->distance, gap, &filter, hit);
    }
    if (!gait_world_capsule_cast(world, capsule_at(state, line->from, -aside, -inset),
                                 line->direction, line->distance + gap, &filter, hit)) {
        return false;
    }
    double closing = gait_max(-v3_dot(hit->normal, line->direction), 1e-9);
    hit->distance = gait_max(hit->distance - gap / closing, 0.0);
    return hit->distance < line->distance;
}

/* A smaller shape starts clear of a collider that the whole one overlaps, so finds its faces. */
static bool cast_out_of(selection *seen, const cast_line *line, gait_hit *hit)
{
    const gait_character_state *state = &seen->character->state;
    double deepest = MOST_INSET * state->height / 2.0;
    double inset = gait_min(state->skin / 16.0, deepest);
    while (cast_inset(seen, line, inset, hit)) {
        if (!hit->inside || inset == deepest) return true;
        inset = gait_min(2.0 * inset, deepest);
    }
    return false;
}

static bool cast_nearest(const gait_character *character, const cast_line *line, gait_hit *hit)
{
    selection seen = {.character = character};
    bool found = cast_inset(&seen, line, 0.0, hit);
    while (found && hit->inside && seen.overlapped_count < MAX_OVERLAPPED) {
        seen.overlapped[seen.overlapped_count++] = hit->collider;
        found = cast_inset(&seen, line, 0.0, hit);
    }
    for (size_t i = 0; i < seen.overlapped_count; i++) {
        gait_hit other;
        seen.only = seen.overlapped[i];
        if (!cast_out_of(&seen, line, &other) || (found && other.distance >= hit->distance))
            continue;
        *hit = other;
        found = true;
    }
    return found;
}

bool gait_character_cast(const gait_character *character, gait_vec3 from, gait_vec3 displacement,
                         double gap, gait_character_hit *hit)
{
    cast_line line = {from, v3_normalized(displacement), v3_length(displacement), gap};
    gait_hit nearest;
    if (line.distance == 0.0 || !cast_nearest(character, &line, &nearest)) return false;
    bool below = v3_dot(nearest.normal, character->state.up) >= character->min_up;
    *hit = (gait_character_hit){
        {nearest.point, nearest.normal, line.direction, nearest.distance, nearest.collider, below},
        v3_along(from, line.direction, nearest.distance)};
    return true;
}

static bool touches(selection *seen, gait_vec3 feet)
{
    const gait_world *world = seen->character->world;
    const gait_character_state *state = &seen->character->state;
    gait_filter filter = filter_of(seen);
    return state->shape == GAIT_CHARACTER_BOX
               ? gait_world_check_box(world, box_at(state, feet, TOUCHING, TOUCHING), &filter)
               : gait_world_check_capsule(world, capsule_at(state, feet, TOUCHING, TOUCHING),
                                          &filter);
}

/* Tries a step along one axis, then two, then three, with upward first. */
static bool step_clear(gait_character *character, selection *seen, double upward, double aside)
{
    static const int SIGNS[3] = {1, 0, -1};
    for (int axes = 1; axes <= 3; axes++) {
        for (int i = 0; i < 27; i++) {
            int y = SIGNS[i / 9], x = SIGNS[i / 3 % 3], z = SIGNS[i % 3];
            if (x * x + y * y + z * z != axes) continue;
            gait_vec3 way = v3(x * aside, y > 0 ? upward : y * aside, z * aside);
            gait_vec3 feet =
                v3_add(character->state.position, gait_character_to_world(character, way));
            if (touches(seen, feet)) continue;
            gait_character_place(character, feet);
            return true;
        }
    }
    return false;
}

bool gait_character_make_gap(gait_character *character, double gap, const gait_filter *fixed)
{
    gait_character_state *state = &character->state;
    selection seen = {.character = character};
    if (!character->placed && !state->crushed && !touches(&seen, state->position)) return true;
    if (!gait_character_make_room(character)) return false;

    /* A slide may creep right up to a wall, so from that it steps only a hair. The mover may have
     * left it a fiftieth of its skin deep, which takes the longer step. */
    double hair = 2.0 * TOUCHING, sunk = state->skin / 25.0;
    seen.also = fixed;
    if (gap > 0.0 && touches(&seen, state->position) && !step_clear(character, &seen, gap, hair))
        step_clear(character, &seen, gap + sunk, sunk);
    character->may_overlap = true;
    return true;
}

static void add_contact(gait_character *character, const gait_character_hit *hit)
{
    gait_contact contact = hit->contact;
    contact.distance = v3_length_squared(v3_sub(hit->feet, character->report.path[0]));
    gait_report_add_contact(&character->report, &contact);
}

void gait_character_commit(gait_character *character, gait_vec3 feet,
                           const gait_character_hit *ground, const gait_character_hit *hits,
                           size_t count)
{
    gait_character_state *state = &character->state;
    gait_vec3 from = state->position;
    gait_report_start(&character->report, from);
    for (size_t i = 0; i < count; i++) {
        add_contact(character, &hits[i]);
        gait_report_extend_path(&character->report, hits[i].feet);
    }
    gait_ground stood = {0};
    if (ground) {
        add_contact(character, ground);
        stood = (gait_ground){.point = gait_character_to_local(character, ground->contact.point),
                              .normal = gait_character_to_local(character, ground->contact.normal),
                              .slot = ground->contact.collider.slot};
    }
    gait_character_place(character, feet);
    gait_character_set_ground(character, &stood);
    gait_report_extend_path(&character->report, state->position);
    state->travel = v3_add(state->travel, v3_sub(state->position, from));
    character->may_overlap = true;
}
