/* Platforms that are near a character all move together, in pieces of half its radius, so that
 * none jumps over it, and a cabin of several colliders stays a cabin. Characters with no
 * platform in common count their pieces apart, so that one's ride never depends on a far other's.
 */
#include "dynamics/platforms/platform.h"
#include "base/math/exact_math.h"
#include "collision/queries/gather.h"
#include "collision/world/collider.h"
#include "dynamics/bodies/body.h"
#include "dynamics/events/touch.h"
#include "dynamics/sort.h"
#include "dynamics/walker.h"

enum { MAX_PIECES = 256 };

/* In metres: more than a character's skin. */
static const double SEARCH_MARGIN = 0.1;

/* For a character near a platform, in each piece; and for moving a platform. */
enum { ENCOUNTER_WORK = 1000, PLACING_WORK = 200 };

/* How far its furthest point is from the one that it turns about. */
static double arm_length(const gait_collider *collider, gait_bounds bounds)
{
    return v3_length(
        v3_max(v3_sub(bounds.max, collider->position), v3_sub(collider->position, bounds.min)));
}

double gait_platform_speed(const gait_dynamics *dynamics, const gait_platform *platform)
{
    double speed = v3_length(platform->velocity.linear);
    double spin = v3_length(platform->velocity.angular);
    if (spin == 0.0) return speed;
    const gait_collider *collider = gait_world_find(dynamics->world, platform->id);
    return speed + spin * arm_length(collider, gait_collider_bounds(collider));
}

gait_velocity gait_platform_velocity_near(const gait_dynamics *dynamics,
                                          const gait_platform *platform, gait_vec3 point, double dt)
{
    gait_pose now = gait_dynamics_pose(dynamics, platform->id);
    gait_vec3 chord = gait_pose_carry(now, gait_pose_advance(now, platform->velocity, dt), point);
    return gait_body_limit((gait_velocity){v3_scale(chord, 1.0 / dt), platform->velocity.angular});
}

/* All that it may touch in the next `dt`. */
static gait_bounds swept_bounds(const gait_dynamics *dynamics, const gait_platform *platform,
                                double dt)
{
    const gait_collider *collider = gait_world_find(dynamics->world, platform->id);
    gait_bounds from = gait_collider_bounds(collider);
    gait_vec3 shift = v3_scale(platform->velocity.linear, dt);
    gait_bounds both =
        gait_bounds_joined(from, (gait_bounds){v3_add(from.min, shift), v3_add(from.max, shift)});
    double angle = v3_length(platform->velocity.angular) * dt;
    return angle > 0.0 ? gait_bounds_grown(both, angle * arm_length(collider, from)) : both;
}

static bool is_solid(const gait_dynamics *dynamics, const gait_platform *platform)
{
    return gait_is_solid(gait_world_find(dynamics->world, platform->id));
}

void gait_platforms_aim(gait_dynamics *dynamics, double dt)
{
    for (size_t i = 0; i < dynamics->platforms.count; i++) {
        gait_platform *platform = &dynamics->platforms.items[i];
        if (!platform->moving && gait_pose_equal(platform->reached, platform->target)) continue;
        platform->previous = platform->reached;
        platform->reached = platform->target;
        platform->moving = !gait_pose_equal(platform->previous, platform->target);
        platform->velocity = gait_pose_velocity(platform->previous, platform->target, dt);
        if (!platform->moving || !is_solid(dynamics, platform)) continue;
        gait_bounds swept = swept_bounds(dynamics, platform, dt);
        gait_dynamics_wake_within(dynamics, swept);
        /* Twice, since a turn can lengthen the arm that a later substep measures. */
        double travel = 2.0 * gait_platform_speed(dynamics, platform) * dt;
        platform->vicinity = gait_bounds_grown(swept, travel + SEARCH_MARGIN);
    }
}

/* A character that a platform may push, or that may be riding if `platform` is NULL. */
typedef struct {
    gait_walker *walker;
    const gait_platform *platform;
    gait_vec3 owed; /* what is left of this piece's ride */
    double pieces;
} encounter;

typedef struct {
    gait_dynamics *dynamics;
    GAIT_ARRAY(const gait_platform *) near_characters;
    GAIT_ARRAY(encounter) encounters; /* by walker, with its NULL one first */
    const gait_platform *platform;    /* whose encounters are being found */
    gait_bounds bounds;               /* of its sweep */
    double most_pieces, pieces, dt;   /* `pieces` is of the group being moved */
    double *platform_pieces;          /* by index; NULL if all take one piece */
    bool failed;
} platform_moves;

static void add_encounter(platform_moves *moves, gait_walker *walker, const gait_platform *platform,
                          double pieces)
{
    moves->most_pieces = gait_max(moves->most_pieces, pieces);
    moves->failed |= !gait_array_push(&moves->dynamics->world->allocator, &moves->encounters,
                                      (encounter){walker, platform, GAIT_ZERO, pieces});
}

static bool meet_character(void *user, const gait_collider *collider)
{
    platform_moves *moves = user;
    const gait_dynamics *dynamics = moves->dynamics;
    gait_walker *walker = gait_walker_of(dynamics, collider->id);
    const gait_collider *deck = gait_world_find(dynamics->world, moves->platform->id);
    gait_bounds bounds = gait_bounds_grown(gait_collider_bounds(collider), walker->state->skin);
    if (walker->phasing || !gait_bounds_touch(bounds, moves->bounds)) return true;
    if (!gait_dynamics_meet(dynamics, collider, deck)) return true;

    double travel = gait_platform_speed(dynamics, moves->platform) * moves->dt;
    double pieces = ceil(2.0 * travel / walker->state->radius);
    add_encounter(moves, walker, moves->platform, gait_min(gait_max(1.0, pieces), MAX_PIECES));
    return gait_dynamics_spend(moves->dynamics, ENCOUNTER_WORK);
}

static void place(gait_dynamics *dynamics, const gait_platform *platform, double share)
{
    gait_dynamics_set_pose(dynamics, platform->id,
                           gait_pose_blend(platform->previous, platform->target, share));
}

/* Lists the characters that the platform may push. With none, takes it straight to `to`. */
static void find_encounters(platform_moves *moves, const gait_platform *platform, double to)
{
    static const gait_filter EVERYONE = {.ghosts = true};
    gait_dynamics *dynamics = moves->dynamics;
    size_t known = moves->encounters.count;
    if (gait_dynamics_spend(dynamics, PLACING_WORK) &&
        gait_walker_may_be_within(dynamics, &platform->vicinity) && is_solid(dynamics, platform)) {
        moves->platform = platform;
        moves->bounds = swept_bounds(dynamics, platform, moves->dt);
        gait_region region = {gait_bounds_grown(moves->bounds, SEARCH_MARGIN), .filter = &EVERYONE};
        gait_gather_characters(dynamics->world, &region, meet_character, moves);
    }
    if (moves->encounters.count > known) {
        if (gait_array_push(&moves->dynamics->world->allocator, &moves->near_characters, platform))
            return;
        moves->failed = true;
    }
    place(dynamics, platform, to);
}

static void find_riders(platform_moves *moves)
{
    const gait_dynamics *dynamics = moves->dynamics;
    for (size_t i = 0; i < dynamics->walkers.count; i++) {
        gait_walker *walker = &dynamics->walkers.items[i];
        gait_collider_id ground = walker->state->ground;
        if (walker->phasing || !gait_world_find(dynamics->world, ground)) continue;
        const gait_platform *platform = gait_platform_of(dynamics, ground);
        const gait_body *body = gait_body_of(dynamics, ground);
        if ((platform && platform->moving) || (body && !body->asleep)) {
            add_encounter(moves, walker, NULL, 1.0);
        }
    }
}

static int by_walker(const void *first, const void *second)
{
    const encounter *a = first, *b = second;
    if (a->walker != b->walker) return a->walker < b->walker ? -1 : 1; /* both are in one array */
    if (!a->platform || !b->platform) return (a->platform != NULL) - (b->platform != NULL);
    return (a->platform > b->platform) - (a->platform < b->platform);
}

static double twist_degrees(gait_quat from, gait_quat to, gait_vec3 up)
{
    if (gait_quat_equal(from, to)) return 0.0;
    gait_quat turn = gait_quat_multiply(to, gait_quat_inverse(from));
    double along = v3_dot(v3(turn.x, turn.y, turn.z), up);
    return gait_degrees(2.0 * gait_atan2(turn.w < 0.0 ? -along : along, fabs(turn.w)));
}

/* How far the ground takes a rider in one piece. */
static gait_vec3 ride(const platform_moves *moves, gait_walker *walker, double from, double to)
{
    const gait_character_state *state = walker->state;
    if (!gait_world_find(moves->dynamics->world, state->ground)) return GAIT_ZERO;
    const gait_body *body = gait_body_of(moves->dynamics, state->ground);
    if (body) return v3_scale(gait_body_rider_velocity(body), moves->dt / moves->pieces);
    const gait_platform *platform = gait_platform_of(moves->dynamics, state->ground);
    if (!platform) return GAIT_ZERO;

    gait_pose before = gait_pose_blend(platform->previous, platform->target, from);
    gait_pose after = gait_pose_blend(platform->previous, platform->target, to);
    walker->turned += twist_degrees(before.rotation, after.rotation, state->up);
    return gait_pose_carry(before, after, state->position);
}

static void carry_riders(platform_moves *moves, double from, double to)
{
    /* A rider who is held up by another that has yet to move gets a second try. */
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < moves->encounters.count; i++) {
            encounter *rider = &moves->encounters.items[i];
            if (rider->platform || rider->pieces != moves->pieces) continue;
            gait_walker *walker = rider->walker;
            if (round == 0) rider->owed = ride(moves, walker, from, to);
            if (v3_length(rider->owed) <= (round == 0 ? 0.0 : 1e-6)) continue;
            gait_vec3 start = walker->state->position;
            gait_vec3 went =
                gait_character_carry(walker->character, rider->owed, walker->state->ground);
            rider->owed = v3_sub(rider->owed, went);
            gait_walker_note_crossing(moves->dynamics, walker, start, walker->state->position);
        }
    }
}

static void push_aside(platform_moves *moves)
{
    gait_dynamics *dynamics = moves->dynamics;
    const gait_walker *done = NULL;
    for (size_t i = 0; i < moves->encounters.count; i++) {
        const encounter *met = &moves->encounters.items[i];
        if (!met->platform || met->walker == done || met->pieces != moves->pieces) continue;
        const gait_collider *deck = gait_world_find(dynamics->world, met->platform->id);
        const gait_collider *self = gait_world_find(dynamics->world, met->walker->id);
        if (!gait_colliders_touch(dynamics->world, self, deck, 0.0)) continue;

        gait_vec3 start = met->walker->state->position;
        gait_note_collision(dynamics, self->id, deck->id);
        gait_character_make_room(met->walker->character);
        gait_walker_note_crossing(dynamics, met->walker, start, met->walker->state->position);
        done = met->walker;
    }
}

static double *pieces_of(const platform_moves *moves, const gait_platform *platform)
{
    return &moves->platform_pieces[platform - moves->dynamics->platforms.items];
}

/* Gives both the larger, and says whether they differed. */
static bool take_larger(double *a, double *b)
{
    bool differ = *a != *b;
    *a = *b = gait_max(*a, *b);
    return differ;
}

/* Characters and the platforms that join them all take the most pieces that any of them needs. */
static void share_pieces(platform_moves *moves)
{
    const gait_dynamics *dynamics = moves->dynamics;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < moves->encounters.count; i++) {
            encounter *met = &moves->encounters.items[i];
            const gait_platform *platform =
                met->platform ? met->platform
                              : gait_platform_of(dynamics, met->walker->state->ground);
            if (platform) changed |= take_larger(&met->pieces, pieces_of(moves, platform));
            if (i > 0 && met[-1].walker == met->walker)
                changed |= take_larger(&met->pieces, &met[-1].pieces);
        }
    }
}

static void move_in_pieces(platform_moves *moves, double from, double to)
{
    int pieces = (int)moves->pieces;
    double before = from;
    for (int piece = 1; piece <= pieces; piece++) {
        double after = piece == pieces ? to : from + (to - from) * piece / pieces;
        for (size_t i = 0; i < moves->near_characters.count; i++) {
            const gait_platform *platform = moves->near_characters.items[i];
            if (!moves->platform_pieces || *pieces_of(moves, platform) == moves->pieces)
                place(moves->dynamics, platform, after);
        }
        carry_riders(moves, before, after);
        push_aside(moves);
        before = after;
    }
}

/* The fewest that any group takes beyond those just moved, or 0. */
static double next_pieces(const platform_moves *moves)
{
    double next = 0.0;
    for (size_t i = 0; i < moves->encounters.count; i++) {
        double pieces = moves->encounters.items[i].pieces;
        if (pieces > moves->pieces && (next == 0.0 || pieces < next)) next = pieces;
    }
    return next;
}

static void move_groups(platform_moves *moves, double from, double to)
{
    const gait_allocator *allocator = &moves->dynamics->world->allocator;
    size_t size = moves->dynamics->platforms.count * sizeof *moves->platform_pieces;
    gait_sort(moves->encounters.items, moves->encounters.count, sizeof(encounter), by_walker);
    if (moves->most_pieces > 1.0) {
        moves->platform_pieces = gait_allocate(allocator, size);
        moves->failed |= !moves->platform_pieces;
        if (moves->platform_pieces) share_pieces(moves);
    }
    while ((moves->pieces = next_pieces(moves)) > 0.0) move_in_pieces(moves, from, to);
    gait_free(allocator, moves->platform_pieces, size);
}

bool gait_platforms_move(gait_dynamics *dynamics, double from, double to, double dt)
{
    platform_moves moves = {dynamics, .most_pieces = 1.0, .dt = dt};
    for (size_t i = 0; i < dynamics->platforms.count; i++) {
        const gait_platform *platform = &dynamics->platforms.items[i];
        if (platform->moving) find_encounters(&moves, platform, to);
    }
    find_riders(&moves);
    if (!gait_dynamics_spend(dynamics, ENCOUNTER_WORK * moves.encounters.count *
                                           (uint64_t)moves.most_pieces)) {
        for (size_t i = 0; i < moves.near_characters.count; i++)
            place(dynamics, moves.near_characters.items[i], to);
    } else if (moves.encounters.count > 0) {
        move_groups(&moves, from, to);
    }
    gait_array_free(&dynamics->world->allocator, &moves.near_characters);
    gait_array_free(&dynamics->world->allocator, &moves.encounters);
    return !moves.failed;
}
