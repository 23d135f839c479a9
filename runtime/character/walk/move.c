/* The calls that walk a character. */
#include "character/overlap/depenetrate.h"
#include "character/prefetch.h"
#include "character/walk/skip.h"

/* A move is cut into substeps. With few of them, looking for some to skip would gain nothing. */
enum { MAX_SUBSTEPS = 256, FEWEST_TO_SKIP = 3 };

static const double MAX_DISTANCE = 1e6;

static inline void begin_walk(gait_walk *walk, gait_character *character)
{
    gait_mover_begin(&walk->mover, character);
    walk->ground = character->ground;
    walk->carried = false;
    walk->result = (gait_walk_result){0};
}

/* The face that an earlier move walked off no longer counts as ground to step from. */
static inline void begin_context(gait_walk *walk)
{
    bool grounded = walk->mover.character->state.grounded;
    if (!grounded) walk->ground.just_left = false;
    walk->context.may_step = grounded;
    walk->context.from_air = !grounded;
}

/* Hands what a substep met, and where it ended, to the character. */
GAIT_INLINE void report(gait_walk *walk)
{
    const gait_mover *mover = &walk->mover;
    gait_character *character = mover->character;
    for (unsigned i = 0; i < walk->result.pending_count; i++) {
        const gait_pending_contact *pending = &walk->pending[i];
        gait_vec3 moved = gait_character_to_world(character, v3_sub(pending->center, mover->start));
        gait_contact contact = {
            .point = gait_character_to_world(character, pending->point),
            .normal = gait_character_to_world(character, pending->normal),
            .direction = gait_character_to_world(character, pending->direction),
            .distance = v3_length_squared(
                v3_sub(v3_add(character->state.position, moved), character->report.path[0])),
            .collider = character->world->colliders.items[pending->slot].id,
            .below = pending->below,
        };
        gait_report_add_contact(&character->report, &contact);
    }
    walk->result.pending_count = 0;
    gait_report_extend_path(&character->report, gait_mover_position(mover));
}

static inline void end_walk(gait_walk *walk, gait_vec3 from)
{
    gait_character *character = walk->mover.character;
    gait_vec3 to = gait_mover_position(&walk->mover);
    character->state.travel = v3_add(character->state.travel, v3_sub(to, from));
    gait_character_place(character, to);
    gait_character_set_ground(character, &walk->ground);
}

/* Brings into focus all that a substep is likely to meet, even if it climbs a step. */
static inline void look_ahead(gait_mover *mover, gait_vec3 substep)
{
    gait_bounds bounds = gait_swept_bounds(&mover->shape, substep);
    bounds.max.y += mover->limits.step;
    bounds.min.y -= mover->shape.radius / 4.0;
    mover->nearby.focus = gait_bounds_grown(bounds, mover->limits.skin);
    gait_nearby_refocus(&mover->nearby);
}

/* Looks ahead, and gets out of any overlap. */
static inline void get_ready(gait_mover *mover, gait_vec3 substep)
{
    gait_character *character = mover->character;
    look_ahead(mover, substep);
    if (character->may_overlap || character->state.crushed || mover->nearby.has_characters) {
        gait_depenetrate(mover);
        if (character->state.crushed) gait_add_proxy_planes(mover);
    }
}

static inline gait_vec3 clamp_displacement(gait_vec3 displacement)
{
    if (v3_length_squared(displacement) <= MAX_DISTANCE * MAX_DISTANCE) return displacement;
    if (!v3_is_finite(displacement)) return GAIT_ZERO;
    double size =
        gait_max(gait_max(fabs(displacement.x), fabs(displacement.y)), fabs(displacement.z));
    return v3_scale(v3_normalized(v3_scale(displacement, 1.0 / size)), MAX_DISTANCE);
}

/* Each is no longer than half a radius, unless that would take too many. */
static inline int count_substeps(gait_vec3 displacement, double radius)
{
    double squared = v3_length_squared(displacement);
    if (4.0 * squared <= radius * radius) return 1;
    return (int)gait_min(ceil(2.0 * sqrt(squared) / radius), MAX_SUBSTEPS);
}

static void skip_ahead(gait_walk *walk, gait_move_progress *progress)
{
    for (bool more = true; more && progress->left > 0.0;) {
        more = gait_skip(walk, progress);
        report(walk);
    }
}

/* Most moves are one substep, so this is kept out of their way. */
__attribute__((noinline)) static void walk_substeps(gait_walk *walk, const gait_vec3 *substep,
                                                    int count)
{
    gait_move_progress progress;
    progress.substep = *substep;
    progress.left = count;
    progress.knows_faces = false;
    if (count >= FEWEST_TO_SKIP) skip_ahead(walk, &progress);
    while (progress.left > 0.0) {
        /* A skip may have ended part of the way through this substep. */
        double end = ceil(progress.left) - 1.0, share = progress.left - end;
        gait_vec3 before = walk->mover.shape.center, rest = v3_scale(*substep, share);
        look_ahead(&walk->mover, rest);
        gait_walk_substep(walk, &rest);
        bool may_skip = count >= FEWEST_TO_SKIP && gait_may_skip_after(walk);
        report(walk);

        /* Going nowhere means that it is stuck, but the first substep may have found ground to step
         * from. */
        if (progress.left < count && share == 1.0 && v3_equal(before, walk->mover.shape.center))
            return;
        progress.left = end;
        if (may_skip) skip_ahead(walk, &progress);
    }
}

gait_move_result gait_character_move(gait_character *character, gait_vec3 displacement)
{
    gait_walk walk;
    gait_mover *mover = &walk.mover;
    gait_prefetch_characters_after(character);
    begin_walk(&walk, character);
    gait_vec3 wish = gait_character_to_local(character, clamp_displacement(displacement));
    int substeps = count_substeps(wish, mover->shape.radius);
    gait_vec3 substep = substeps == 1 ? wish : v3_scale(wish, 1.0 / substeps);
    mover->nearby.heading = wish;
    get_ready(mover, substep);

    gait_vec3 from = gait_mover_position(mover);
    gait_report_start(&character->report, from);
    begin_context(&walk);
    if (substeps == 1) {
        gait_walk_substep(&walk, &substep);
        report(&walk);
    } else {
        walk_substeps(&walk, &substep, substeps);
    }
    end_walk(&walk, from);
    gait_note_used_surfaces(character, mover->nearby.used);
    return walk.result.met;
}

bool gait_character_snap_down(gait_character *character, double distance)
{
    if (!(distance >= 0.0)) return false;
    distance = gait_min(distance, MAX_DISTANCE);
    gait_walk walk;
    gait_mover *mover = &walk.mover;
    begin_walk(&walk, character);
    get_ready(mover, v3(0.0, -distance, 0.0));

    gait_vec3 from = gait_mover_position(mover);
    bool from_air = !walk.ground.slot && !walk.ground.just_left;
    walk.context =
        (gait_step_context){walk.ground, gait_mover_feet(mover), from_air, .may_step = true};
    bool landed = gait_walk_snap(&walk, distance);
    if (landed) {
        report(&walk);
    } else {
        walk.ground = (gait_ground){0};
    }
    end_walk(&walk, from);
    return landed;
}

/* Straight as far as it can go. What it then meets is judged as on a walk, so that a platform takes
 * it up no higher ledge or steeper slope than its own legs would. */
static void go_with_platform(gait_walk *walk, gait_vec3 wish)
{
    gait_mover *mover = &walk->mover;
    gait_surface_hit hit;
    if (!gait_advance(mover, wish, GAIT_NO_DEEPER, &hit)) return;
    walk->ground.point = v3_along(walk->ground.point, wish, hit.t);
    walk->carried = true;
    begin_context(walk);
    gait_vec3 rest = v3_scale(wish, 1.0 - hit.t);
    int substeps = count_substeps(rest, mover->shape.radius);
    gait_vec3 substep = v3_scale(rest, 1.0 / substeps);
    for (int i = 0; i < substeps; i++) gait_walk_substep(walk, &substep);
}

gait_vec3 gait_character_carry(gait_character *character, gait_vec3 displacement,
                               gait_collider_id platform)
{
    if (!(v3_length(displacement) <= GAIT_MAX_COORDINATE)) return GAIT_ZERO;
    gait_walk walk;
    gait_mover *mover = &walk.mover;
    begin_walk(&walk, character);
    if (gait_world_has(character->world, platform)) {
        mover->nearby.omit.slot = platform.slot;
        mover->nearby.omit.riders = true;
    }
    go_with_platform(&walk, gait_character_to_local(character, displacement));

    gait_vec3 from = character->state.position;
    gait_ground *ground = &character->ground;
    ground->point = v3_add(ground->point, v3_sub(mover->shape.center, mover->start));
    character->may_overlap = true;
    gait_character_place(character, gait_mover_position(mover));
    return v3_sub(character->state.position, from);
}
