#include "character/walk/substep.h"

#include "character/sweep/lip.h"
#include "character/sweep/slide.h"

/* In the air it ducks only under a roof within 45 degrees of level, or it would be flung down. */
static const double GENTLE_ROOF = 0.7;

static const double FINISHED = -1.0;

/* How many steps one slide across may climb. */
enum { MAX_LIFTS = 4 };

/* Whether planes that stop a move along the axis push back squarely enough to hold it. */
static bool is_wedged(gait_vec3 push, gait_projection left, double min_up)
{
    return left.held_by >= 2 && fabs(push.y) >= min_up * v3_length(push);
}

/* ---- Up ---- */

static void rise(gait_walk *walk, double height)
{
    gait_contact_set contacts;
    contacts.count = 0;
    gait_vec3 wish = v3(0.0, height, 0.0), way = wish;
    gait_surface_hit hit;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        if (!gait_advance(&walk->mover, way, GAIT_NO_DEEPER, &hit)) return;
        gait_walk_record(walk, &hit, way, NULL);
        if (!gait_contact_set_add(&contacts, &walk->mover, &hit, false)) return;
        wish.y *= 1.0 - hit.t;
        gait_projection left = gait_project(wish, contacts.normals, contacts.count);
        way = left.kept;
        walk->result.met.above |= is_wedged(v3_sub(way, wish), left, -GAIT_OVERHEAD);
    }
}

/* Raises the feet toward `top`. A wall that leans in pushes them aside, so there it rises by no
 * more than is `needed`. False if that gains nothing, or a ceiling leaves no room up there. */
static bool lift(gait_mover *mover, gait_vec3 top, double needed)
{
    gait_vec3 before = mover->shape.center;
    double height = top.y - gait_mover_feet(mover).y;
    /* A capsule rolls over the last of a step, but a box is stopped by any of it. */
    if (gait_is_box(&mover->shape)) height = gait_max(height, mover->limits.contact);
    if (height < mover->limits.contact) return false;
    gait_surface_hit hit;
    if (!gait_advance(mover, v3(0.0, height, 0.0), GAIT_NO_DEEPER, &hit)) return true;
    if (!gait_is_under_ceiling(mover, top)) {
        double more = gait_min(height, needed) - height * hit.t;
        if (more > 0.0 && hit.closest.normal.y >= GAIT_OVERHEAD) {
            gait_slide_out(mover, GAIT_UP, more, GAIT_NO_DEEPER, GAIT_MIN_GAIN);
        }
        if (mover->shape.center.y > before.y) return true;
    }
    mover->shape.center = before;
    return false;
}

/* How far the character must rise to clear a contact on its way along `wish`. */
static double rise_to_clear(gait_vec3 wish, gait_vec3 normal)
{
    return normal.y > 0.0 ? v3_length(wish) / normal.y : HUGE_VAL;
}

/* ---- Across ---- */

/* A face that is not ground must give no lift. Its normal is made level by taking away some of the
 * support's, and the support then holds the character up in its place. */
static gait_vec3 way_across(const gait_walk *walk, const gait_contact_set *contacts, gait_vec3 wish,
                            gait_vec3 support)
{
    double min_up = walk->mover.limits.min_up;
    double min_roof = walk->context.from_air ? gait_max(min_up, GENTLE_ROOF) : min_up;
    gait_vec3 normals[GAIT_CONTACT_SET_SIZE + 1];
    size_t count = 0;
    bool supported = false, roofed = false;
    for (size_t i = 0; i < contacts->count; i++) {
        gait_vec3 normal = contacts->normals[i];
        if (normal.y > 0.0 && !(contacts->is_ground[i] && normal.y >= min_up)) {
            normal = v3_normalized(gait_lean(normal, support));
            supported = true;
        }
        roofed |= normal.y <= -min_roof;
        normals[count++] = normal;
    }
    if (supported) normals[count++] = support;

    /* Ducking under a sloping roof keeps the pace in a low tunnel that runs downhill, and of
     * a flyer that rubs an uneven ceiling. */
    return gait_project_level(wish, normals, count, min_up, roofed && !walk->carried);
}

/* With `may_climb`, it takes steps and follows the slope of its ground along a steep face. */
GAIT_INLINE void cross(gait_walk *walk, gait_vec3 wish, double down, bool may_climb)
{
    gait_mover *mover = &walk->mover;
    gait_step_context *context = &walk->context;
    gait_contact_set contacts;
    contacts.count = 0;
    gait_vec3 way = wish;
    gait_surface_hit hit;

    /* It sets off along the ground, but goes down no farther than the move does. */
    if (context->ground.slot && !context->ground.on_edge &&
        gait_mover_feet(mover).y == context->feet.y) {
        gait_vec3 normal = context->ground.normal;
        way.y = gait_max(-v3_dot(wish, normal) / normal.y, -down);
    }
    int lifts = may_climb ? MAX_LIFTS : 0;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        if (!gait_advance(mover, way, GAIT_NO_DEEPER, &hit)) return;
        wish = v3_scale(wish, 1.0 - hit.t);
        gait_ground ground;
        gait_hit_kind kind = gait_classify_hit(mover, context, &hit, &ground);
        if (kind == GAIT_HIT_CLIFF) kind = GAIT_HIT_WALL;
        if (kind == GAIT_HIT_STEP &&
            !(lifts-- > 0 && lift(mover, ground.point, rise_to_clear(wish, hit.closest.normal))))
            kind = GAIT_HIT_WALL;
        gait_walk_record(walk, &hit, way, kind == GAIT_HIT_WALL ? NULL : &ground);
        if (kind != GAIT_HIT_WALL) context->ground = ground;
        if (kind == GAIT_HIT_STEP) {
            gait_contact_set_refresh(&contacts, mover);
        } else if (!gait_contact_set_add(&contacts, mover, &hit, kind == GAIT_HIT_GROUND)) {
            return;
        }
        bool sloped = may_climb && context->ground.slot;
        way = way_across(walk, &contacts, wish, sloped ? context->ground.normal : GAIT_UP);
        if (v3_equal(way, GAIT_ZERO)) return;
    }
}

/* ---- Down ---- */

static bool is_at_rest(const gait_walk *walk)
{
    double moved = v3_distance(gait_mover_feet(&walk->mover), walk->context.feet);
    return walk->context.ground.slot && moved <= walk->mover.limits.contact;
}

/* A box on its way down can hit a step that does not hold it up: an upright side that it has slid
 * into, or a steep face that its corner has yet to reach. */
static bool is_box_held(gait_mover *mover, const gait_surface_hit *hit, gait_vec3 direction)
{
    double contact = mover->limits.contact, length = mover->shape.radius / 4.0;
    if (gait_surface_closest(&hit->surface, &mover->shape).gap > contact) return false;
    if (direction.x == 0.0 && direction.z == 0.0) return true;
    gait_surface_hit below;
    return gait_mover_sweep(mover, &mover->shape, v3(0.0, -length, 0.0), GAIT_NO_DEEPER, &below) &&
           below.t * length <= contact;
}

/* Whether it has not moved from part of the way up a step. A wedge has no `inward`. */
static bool is_still_on_step(const gait_walk *walk, const gait_surface_hit *hit)
{
    const gait_ground *stood = &walk->context.ground;
    return stood->slot == hit->surface.slot && stood->on_edge &&
           !v3_equal(stood->inward, GAIT_ZERO) &&
           v3_equal(gait_mover_feet(&walk->mover), walk->context.feet);
}

/* Corrects `kind` for a box that has come down on something steep. */
static gait_hit_kind review_box_landing(gait_walk *walk, const gait_surface_hit *hit,
                                        gait_vec3 direction, gait_hit_kind kind,
                                        gait_ground *ground)
{
    if (kind == GAIT_HIT_STEP)
        return is_box_held(&walk->mover, hit, direction) ? kind : GAIT_HIT_WALL;

    /* Heights are measured from its ground, so the sole may judge the same place differently once
     * the box stands there. */
    if (!is_still_on_step(walk, hit) || !is_box_held(&walk->mover, hit, direction)) return kind;
    *ground = walk->context.ground;
    return GAIT_HIT_STEP;
}

/* Takes what was hit on the way down as its ground, if that can be stood on. */
GAIT_INLINE bool land(gait_walk *walk, const gait_surface_hit *hit, gait_vec3 direction)
{
    gait_ground ground;
    gait_hit_kind kind = gait_classify_hit(&walk->mover, &walk->context, hit, &ground);
    if (kind != GAIT_HIT_GROUND && gait_is_box(&walk->mover.shape))
        kind = review_box_landing(walk, hit, direction, kind, &ground);
    if (kind == GAIT_HIT_WALL) return false;
    if (kind == GAIT_HIT_CLIFF) {
        /* It gains no foothold here, but does not lose one by standing still. */
        if (!is_at_rest(walk)) return false;
        ground = walk->context.ground;
    }
    walk->ground = ground;
    gait_walk_record(walk, hit, direction, &ground);
    return true;
}

static void land_wedged(gait_walk *walk, gait_vec3 push, uint32_t slot)
{
    gait_vec3 feet = gait_mover_feet(&walk->mover);
    walk->ground = (gait_ground){feet, v3_normalized(push), slot, .on_edge = true};
    walk->result.met.below = walk->pending[walk->result.pending_count - 1].below = true;
}

/* Stops dead on ground and slides on all else. True if it found ground. */
static bool slide_down(gait_walk *walk, double distance)
{
    gait_mover *mover = &walk->mover;
    gait_contact_set contacts;
    contacts.count = 0;
    gait_walk_result before = walk->result;
    gait_vec3 wish = v3(0.0, -distance, 0.0), way = wish, from = mover->shape.center;
    gait_surface_hit hit;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        if (!gait_advance(mover, way, GAIT_NO_DEEPER, &hit)) return false;
        if (land(walk, &hit, way)) {
            /* Standing at the foot of a steep face is not being turned by it. */
            if (v3_equal(from, mover->shape.center)) walk->result.met.sides = before.met.sides;
            return true;
        }
        gait_walk_record(walk, &hit, way, NULL);
        if (!gait_contact_set_add(&contacts, mover, &hit, false)) return false;
        wish.y *= 1.0 - hit.t;
        gait_projection left = gait_project(wish, contacts.normals, contacts.count);
        way = left.kept;
        if (wish.y < 0.0 && is_wedged(v3_sub(way, wish), left, mover->limits.min_up)) {
            land_wedged(walk, v3_sub(way, wish), hit.surface.slot);
            return true;
        }
    }
    return false;
}

/* Falls by up to `distance`, and stays where it was unless that finds ground. */
static bool drop(gait_walk *walk, double distance)
{
    gait_vec3 center = walk->mover.shape.center;
    gait_walk_result result = walk->result;

    /* It looks farther than it may go, or it would only graze ground that is just in reach. */
    double lowest = center.y - distance - walk->mover.limits.contact;
    if (slide_down(walk, distance + walk->mover.shape.radius / 4.0) &&
        walk->mover.shape.center.y >= lowest) {
        return true;
    }
    walk->ground.slot = 0;
    walk->mover.shape.center = center;
    walk->result = result;
    return false;
}

bool gait_walk_snap(gait_walk *walk, double distance)
{
    gait_vec3 *center = &walk->mover.shape.center, from = *center;
    if (!drop(walk, distance)) return false;

    /* It may rub down a wall that is not quite upright, but not slide off a steep face. */
    if (v3_length(gait_level_part(v3_sub(*center, from))) <= walk->mover.limits.skin) return true;
    *center = from;
    return false;
}

/* Only a box can be: see lip.h. */
static bool is_on_lip(gait_mover *mover, const gait_surface_hit *hit)
{
    gait_lip lip;
    return gait_find_lip(&mover->nearby, &mover->limits, &mover->shape, hit, GAIT_DOWN,
                         mover->least_ledge, &lip);
}

/* Falls by `distance`, and by up to `reach` more if that finds ground. */
static void fall(gait_walk *walk, double distance, double reach)
{
    gait_mover *mover = &walk->mover;
    gait_vec3 *center = &mover->shape.center;

    /* It looks farther than it may go, or it would only graze its ground. An edge curves away
     * under it, so there it looks much farther. */
    double beyond =
        walk->context.ground.on_edge ? mover->shape.radius / 4.0 : mover->limits.contact;
    double y = center->y, length = distance + reach + beyond;
    walk->ground.slot = 0;

    /* Nearly always one straight sweep settles it. */
    gait_surface_hit hit;
    if (!gait_mover_sweep(mover, &mover->shape, v3(0.0, -length, 0.0), GAIT_NO_DEEPER, &hit) ||
        hit.t * length > distance + reach) {
        center->y = y - distance;
        return;
    }
    center->y = y - hit.t * length;
    if (!(mover->least_ledge > 0.0 && is_on_lip(mover, &hit)) && land(walk, &hit, GAIT_DOWN))
        return;

    /* It hit something that is not ground, so it slides the rest of the way. */
    double free = gait_min(hit.t * length, distance);
    center->y = y - free;
    if (distance > free && slide_down(walk, distance - free)) return;
    if (reach > mover->limits.contact) drop(walk, reach);
}

/* ---- All three ---- */

/* How far below its end a substep looks for ground: never so far as to undo a jump. */
static inline double reach_after(const gait_walk *walk, double risen)
{
    if (risen > 0.0) return gait_min(walk->mover.limits.contact, risen / 2.0);
    return walk->carried ? 0.0 : gait_ground_reach(&walk->mover);
}

/* After the slide across, it sweeps down by the height that the slide gained, so that climbing a
 * slope or a step never launches the character. */
static void cross_and_fall(gait_walk *walk, gait_vec3 across, double down, double reach,
                           bool may_climb)
{
    double y = walk->mover.shape.center.y;
    if (across.x != 0.0 || across.z != 0.0) cross(walk, across, down, may_climb);
    fall(walk, gait_max(down + (walk->mover.shape.center.y - y), 0.0), reach);
}

/* Whether it has ended behind `from`, as seen along `across`. Where it has slid off its ground,
 * what counts is where it is about to land. */
static inline bool is_thrown_back(gait_walk *walk, gait_vec3 from, gait_vec3 across)
{
    gait_mover *mover = &walk->mover;
    gait_vec3 end = mover->shape.center, rest = end;

    /* A box takes a step all at once, and so is pushed aside all at once by a wall that leans in.
     * That is no throw back if it gets to the top. Nor is a step round a lip. */
    if (gait_is_box(&mover->shape)) {
        double skin = mover->limits.skin;
        bool on_top = walk->ground.slot && walk->ground.point.y <= gait_mover_feet(mover).y + skin;
        if (on_top && end.y > from.y + skin) return false;
        gait_vec3 went = v3_sub(v3_sub(end, from), mover->sidestep);
        if (v3_dot(went, across) > 0.0) from = v3_add(from, mover->sidestep);
    }
    if (!walk->ground.slot && walk->result.met.sides) {
        gait_walk_result result = walk->result;
        drop(walk, mover->limits.step + mover->shape.radius);
        rest = mover->shape.center;
        mover->shape.center = end;
        walk->result = result;
        walk->ground.slot = 0;
    }
    double rounding = 1e-6 * mover->limits.contact * (fabs(across.x) + fabs(across.z));
    return v3_dot(v3_sub(rest, from), across) < -rounding;
}

/* The three slides, with the second and third done again more warily if they turn out badly. */
static inline void slide_in_turn(gait_walk *walk, gait_vec3 substep, bool rising)
{
    gait_mover *mover = &walk->mover;
    gait_vec3 *center = &mover->shape.center, across = gait_level_part(substep);
    double down = gait_max(-substep.y, 0.0), y = center->y;
    if (rising) rise(walk, substep.y);
    double reach = reach_after(walk, center->y - y);

    gait_vec3 from = *center;
    gait_walk_result result = walk->result;
    gait_ground stood = walk->ground;
    cross_and_fall(walk, across, down, reach, true);

    /* Height gained without ground to show for it would beat the slope limit. Being thrown back
     * behind the start would make it shuttle between two places in a rough corner. */
    for (int retry = 0; retry < 2; retry++) {
        bool lifted_off = !walk->ground.slot && center->y > from.y + mover->limits.contact;
        if (!lifted_off && (!stood.slot || rising || !is_thrown_back(walk, from, across))) break;
        *center = from;
        walk->result.pending_count = result.pending_count;
        walk->result.met.below = result.met.below;
        walk->context.ground = stood;
        cross_and_fall(walk, retry == 0 ? across : GAIT_ZERO, down, reach, false);
    }
}

/* Through the air it goes straight if it can. Returns the share of the substep that is still to
 * slide, or FINISHED. */
static inline double fly(gait_walk *walk, const gait_vec3 *substep, bool rising)
{
    gait_mover *mover = &walk->mover;
    gait_vec3 way = v3(substep->x, substep->y, substep->z);
    gait_surface_hit hit;
    if (!gait_mover_sweep(mover, &mover->shape, way, GAIT_NO_DEEPER, &hit)) {
        mover->shape.center = v3_add(mover->shape.center, way);
        fall(walk, 0.0, reach_after(walk, rising ? way.y : 0.0));
        return FINISHED;
    }

    /* The three slides stray from the line by up to the substep's length, so a long one first goes
     * as far as the hit. */
    if (v3_length(way) <= mover->shape.radius) return 1.0;
    mover->shape.center = v3_along(mover->shape.center, way, hit.t);
    walk->context.feet = gait_mover_feet(mover);
    return 1.0 - hit.t;
}

static inline void begin_substep(gait_walk *walk)
{
    walk->context.feet = gait_mover_feet(&walk->mover);
    walk->context.ground = walk->ground;

    /* A box may be this deep in a wall that it falls along, and must not land on the seams. */
    if (gait_is_box(&walk->mover.shape)) {
        walk->mover.least_ledge = walk->ground.slot ? 0.0 : 1.25 * walk->mover.limits.deep;
        walk->mover.sidestep = GAIT_ZERO;
    }
}

/* In the air, it keeps the plane of the face that it has walked off, to measure a step from. */
static inline void end_substep(gait_walk *walk, bool rising)
{
    gait_step_context *context = &walk->context;
    if (!walk->ground.slot) {
        const gait_ground *last = &context->ground;
        bool just_left = (last->slot || last->just_left) && !last->on_edge && !rising;
        walk->ground = (gait_ground){last->point, last->normal, .just_left = just_left};
    }
    if (walk->ground.slot || rising) {
        context->may_step = walk->ground.slot != 0;
        context->from_air = !context->may_step;
    }
}

void gait_walk_substep(gait_walk *walk, const gait_vec3 *substep)
{
    bool rising = gait_is_rising(*substep);
    begin_substep(walk);
    double share = walk->ground.slot && !rising ? 1.0 : fly(walk, substep, rising);
    if (share != FINISHED) slide_in_turn(walk, v3_scale(*substep, share), rising);
    end_substep(walk, rising);
}

bool gait_walk_clear_substep(gait_walk *walk, gait_vec3 substep, gait_vec3 way)
{
    gait_vec3 *center = &walk->mover.shape.center, from = *center, to = v3_add(from, way);
    gait_walk_result result = walk->result;
    bool rising = gait_is_rising(substep);
    begin_substep(walk);
    *center = to;
    fall(walk, gait_max(way.y - substep.y, 0.0), reach_after(walk, rising ? way.y : 0.0));
    if (center->x == to.x && center->z == to.z) {
        end_substep(walk, rising);
        return true;
    }
    *center = from;
    walk->result = result;
    walk->ground = walk->context.ground;
    return false;
}
