#include "character/walk/walk.h"

#include "character/sweep/slide.h"

/* A face whose normal points down more than this is overhead. */
static const double OVERHEAD = -0.499;

/* In the air it ducks only under a roof within 45 degrees of level, or it would be flung down. */
static const double GENTLE_ROOF = 0.7;

enum { MAX_LIFTS = 4 };

static inline void note(gait_walk *walk, const gait_strike *strike, gait_vec3 direction,
                        const gait_footing *footing)
{
    gait_findings *found = &walk->found;
    if (footing) {
        found->met.below = true;
    } else if (strike->touch.normal.y < OVERHEAD) {
        found->met.above = true;
        found->met.sides |= !strike->touch.on_face && direction.y <= 0.0;
    } else {
        found->met.sides = true;
    }
    if (found->note_count == GAIT_MAX_NOTES) found->note_count--;
    walk->notes[found->note_count++] = (gait_note){
        .point = strike->touch.point,
        .normal = footing ? footing->normal : strike->touch.normal,
        .direction = direction,
        .center = walk->mover.capsule.center,
        .slot = footing ? footing->slot : strike->surface.slot,
        .below = footing != NULL,
    };
}

/* Whether planes that stop a move along the axis push back squarely enough to hold it. */
static bool is_wedged(gait_vec3 push, gait_projection left, double min_up)
{
    return left.held_by >= 2 && fabs(push.y) >= min_up * v3_length(push);
}

/* ---- Up ---- */

static void rise(gait_walk *walk, double height)
{
    gait_touched touched;
    touched.count = 0;
    gait_vec3 wish = v3(0.0, height, 0.0), way = wish;
    gait_strike strike;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        if (!gait_advance(&walk->mover, way, GAIT_NO_DEEPER, &strike)) return;
        note(walk, &strike, way, NULL);
        if (!gait_touched_add(&touched, &walk->mover, &strike, false)) return;
        wish.y *= 1.0 - strike.t;
        gait_projection left = gait_project(wish, touched.normals, touched.count);
        way = left.kept;
        walk->found.met.above |= is_wedged(v3_sub(way, wish), left, -OVERHEAD);
    }
}

/* Raises the feet toward `top`. A wall that leans in pushes them aside, so there it rises by no
 * more than is `needed`. False if that gains nothing, or a ceiling leaves no room up there. */
static bool lift(gait_mover *mover, gait_vec3 top, double needed)
{
    gait_vec3 before = mover->capsule.center;
    double height = top.y - gait_mover_feet(mover).y;
    if (height < mover->tolerance.touch) return false;
    gait_strike strike;
    if (!gait_advance(mover, v3(0.0, height, 0.0), GAIT_NO_DEEPER, &strike)) return true;
    if (!gait_is_under_ceiling(mover, top)) {
        double more = gait_min(height, needed) - height * strike.t;
        if (more > 0.0 && strike.touch.normal.y >= OVERHEAD) {
            gait_slide_out(mover, GAIT_UP, more, GAIT_NO_DEEPER, GAIT_MIN_GAIN);
        }
        if (mover->capsule.center.y > before.y) return true;
    }
    mover->capsule.center = before;
    return false;
}

/* How far the capsule must rise to clear a contact on its way along `wish`. */
static double rise_to_clear(gait_vec3 wish, gait_vec3 normal)
{
    return normal.y > 0.0 ? v3_length(wish) / normal.y : HUGE_VAL;
}

/* ---- Across ---- */

/* A face that is not ground must give no lift. Its normal is made level by taking away some of the
 * support's, and the support then holds the capsule up in its place. */
static gait_vec3 way_across(const gait_walk *walk, const gait_touched *touched, gait_vec3 wish,
                            gait_vec3 support)
{
    double min_up = walk->mover.character->min_up;
    double min_roof = walk->stance.from_air ? gait_max(min_up, GENTLE_ROOF) : min_up;
    gait_vec3 normals[GAIT_MAX_TOUCHED + 1];
    size_t count = 0;
    bool supported = false, roofed = false;
    for (size_t i = 0; i < touched->count; i++) {
        gait_vec3 normal = touched->normals[i];
        if (normal.y > 0.0 && !(touched->ground[i] && normal.y >= min_up)) {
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

/* With `bold`, it takes steps and follows the slope of its ground along a steep face. */
GAIT_INLINE void cross(gait_walk *walk, gait_vec3 wish, double down, bool bold)
{
    gait_mover *mover = &walk->mover;
    gait_stance *stance = &walk->stance;
    gait_touched touched;
    touched.count = 0;
    gait_vec3 way = wish;
    gait_strike strike;

    /* It sets off along the ground, but goes down no farther than the move does. */
    if (stance->footing.slot && !stance->footing.on_edge &&
        gait_mover_feet(mover).y == stance->feet.y) {
        gait_vec3 normal = stance->footing.normal;
        way.y = gait_max(-v3_dot(wish, normal) / normal.y, -down);
    }
    int lifts = bold ? MAX_LIFTS : 0;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        if (!gait_advance(mover, way, GAIT_NO_DEEPER, &strike)) return;
        wish = v3_scale(wish, 1.0 - strike.t);
        gait_footing footing;
        gait_verdict verdict = gait_judge(mover, stance, &strike, &footing);
        if (verdict == GAIT_STEP &&
            !(lifts-- > 0 && lift(mover, footing.point, rise_to_clear(wish, strike.touch.normal))))
            verdict = GAIT_WALL;
        note(walk, &strike, way, verdict == GAIT_WALL ? NULL : &footing);
        if (verdict != GAIT_WALL) stance->footing = footing;
        if (verdict == GAIT_STEP) {
            gait_touched_refresh(&touched, mover);
        } else if (!gait_touched_add(&touched, mover, &strike, verdict == GAIT_GROUND)) {
            return;
        }
        bool sloped = bold && stance->footing.slot;
        way = way_across(walk, &touched, wish, sloped ? stance->footing.normal : GAIT_UP);
        if (v3_equal(way, GAIT_ZERO)) return;
    }
}

/* ---- Down ---- */

GAIT_INLINE bool land(gait_walk *walk, const gait_strike *strike, gait_vec3 direction)
{
    gait_footing footing;
    if (gait_judge(&walk->mover, &walk->stance, strike, &footing) == GAIT_WALL) return false;
    walk->footing = footing;
    note(walk, strike, direction, &footing);
    return true;
}

static void land_wedged(gait_walk *walk, gait_vec3 push, uint32_t slot)
{
    gait_vec3 feet = gait_mover_feet(&walk->mover);
    walk->footing = (gait_footing){feet, v3_normalized(push), slot, .on_edge = true};
    walk->found.met.below = walk->notes[walk->found.note_count - 1].below = true;
}

/* Stops dead on ground and slides on all else. True if it found ground. */
static bool slide_down(gait_walk *walk, double distance)
{
    gait_mover *mover = &walk->mover;
    gait_touched touched;
    touched.count = 0;
    gait_findings before = walk->found;
    gait_vec3 wish = v3(0.0, -distance, 0.0), way = wish, from = mover->capsule.center;
    gait_strike strike;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        if (!gait_advance(mover, way, GAIT_NO_DEEPER, &strike)) return false;
        if (land(walk, &strike, way)) {
            /* Standing at the foot of a steep face is not being turned by it. */
            if (v3_equal(from, mover->capsule.center)) walk->found.met.sides = before.met.sides;
            return true;
        }
        note(walk, &strike, way, NULL);
        if (!gait_touched_add(&touched, mover, &strike, false)) return false;
        wish.y *= 1.0 - strike.t;
        gait_projection left = gait_project(wish, touched.normals, touched.count);
        way = left.kept;
        if (wish.y < 0.0 && is_wedged(v3_sub(way, wish), left, mover->character->min_up)) {
            land_wedged(walk, v3_sub(way, wish), strike.surface.slot);
            return true;
        }
    }
    return false;
}

bool gait_walk_drop(gait_walk *walk, double distance)
{
    gait_vec3 center = walk->mover.capsule.center;
    gait_findings found = walk->found;

    /* It looks farther than it may go, or it would only graze ground that is just in reach. */
    double lowest = center.y - distance - walk->mover.tolerance.touch;
    if (slide_down(walk, distance + walk->mover.capsule.radius / 4.0) &&
        walk->mover.capsule.center.y >= lowest) {
        return true;
    }
    walk->footing.slot = 0;
    walk->mover.capsule.center = center;
    walk->found = found;
    return false;
}

/* Falls by `distance`, and by up to `reach` more if that finds ground. */
static void fall(gait_walk *walk, double distance, double reach)
{
    gait_mover *mover = &walk->mover;
    gait_vec3 *center = &mover->capsule.center;

    /* It looks farther than it may go, or it would only graze its ground: on an edge, much farther.
     */
    double beyond =
        walk->stance.footing.on_edge ? mover->capsule.radius / 4.0 : mover->tolerance.touch;
    double y = center->y, length = distance + reach + beyond;
    walk->footing.slot = 0;

    /* Nearly always one straight sweep settles it. */
    gait_strike strike;
    if (!gait_mover_sweep(mover, &mover->capsule, v3(0.0, -length, 0.0), GAIT_NO_DEEPER, &strike) ||
        strike.t * length > distance + reach) {
        center->y = y - distance;
        return;
    }
    center->y = y - strike.t * length;
    if (land(walk, &strike, GAIT_DOWN)) return;

    double free = gait_min(strike.t * length, distance);
    center->y = y - free;
    if (distance > free && slide_down(walk, distance - free)) return;
    if (reach > mover->tolerance.touch) gait_walk_drop(walk, reach);
}

/* ---- All three ---- */

/* How far below its end a piece looks for ground: never so far as to undo a jump. */
static inline double reach_after(const gait_walk *walk, double risen)
{
    if (risen > 0.0) return gait_min(walk->mover.tolerance.touch, risen / 2.0);
    return walk->carried ? 0.0 : walk->mover.character->state.skin / 4.0;
}

/* The fall takes back all the height gained going across, so that no slope is a launch. */
static void cross_and_fall(gait_walk *walk, gait_vec3 across, double down, double reach, bool bold)
{
    double y = walk->mover.capsule.center.y;
    if (across.x != 0.0 || across.z != 0.0) cross(walk, across, down, bold);
    fall(walk, gait_max(down + (walk->mover.capsule.center.y - y), 0.0), reach);
}

/* Where it has slid off its ground, what counts is where it is about to land. */
static inline bool is_thrown_back(gait_walk *walk, gait_vec3 from, gait_vec3 across)
{
    gait_mover *mover = &walk->mover;
    gait_vec3 end = mover->capsule.center, rest = end;
    if (!walk->footing.slot && walk->found.met.sides) {
        gait_findings found = walk->found;
        gait_walk_drop(walk, mover->character->state.step + mover->capsule.radius);
        rest = mover->capsule.center;
        mover->capsule.center = end;
        walk->found = found;
        walk->footing.slot = 0;
    }
    double rounding = 1e-6 * mover->tolerance.touch * (fabs(across.x) + fabs(across.z));
    return v3_dot(v3_sub(rest, from), across) < -rounding;
}

/* The three slides, with the second and third done again more warily if they turn out badly. */
static inline void slide_in_turn(gait_walk *walk, gait_vec3 piece, bool rising)
{
    gait_mover *mover = &walk->mover;
    gait_vec3 *center = &mover->capsule.center, across = gait_level_part(piece);
    double down = gait_max(-piece.y, 0.0), y = center->y;
    if (rising) rise(walk, piece.y);
    double reach = reach_after(walk, center->y - y);

    gait_vec3 from = *center;
    gait_findings found = walk->found;
    gait_footing stood = walk->footing;
    cross_and_fall(walk, across, down, reach, true);

    /* Height gained without ground to show for it would beat the slope limit. Being thrown back
     * behind the start would make it shuttle between two places in a rough corner. */
    for (int retry = 0; retry < 2; retry++) {
        bool hoisted = !walk->footing.slot && center->y > from.y + mover->tolerance.touch;
        if (!hoisted && (!stood.slot || rising || !is_thrown_back(walk, from, across))) break;
        *center = from;
        walk->found.note_count = found.note_count;
        walk->found.met.below = found.met.below;
        walk->stance.footing = stood;
        cross_and_fall(walk, retry == 0 ? across : GAIT_ZERO, down, reach, false);
    }
}

/* Through the air it goes straight if it can. Else this leaves in `piece` what is still to do. */
static inline bool fly(gait_walk *walk, gait_vec3 *piece, bool rising)
{
    gait_mover *mover = &walk->mover;
    gait_strike strike;
    if (!gait_mover_sweep(mover, &mover->capsule, *piece, GAIT_NO_DEEPER, &strike)) {
        mover->capsule.center = v3_add(mover->capsule.center, *piece);
        fall(walk, 0.0, reach_after(walk, rising ? piece->y : 0.0));
        return true;
    }

    /* Sliding in turn strays from the line by up to the piece's length. */
    if (v3_length(*piece) > mover->capsule.radius) {
        mover->capsule.center = v3_along(mover->capsule.center, *piece, strike.t);
        walk->stance.feet = gait_mover_feet(mover);
        *piece = v3_scale(*piece, 1.0 - strike.t);
    }
    return false;
}

void gait_walk_piece(gait_walk *walk, gait_vec3 piece)
{
    gait_stance *stance = &walk->stance;
    stance->feet = gait_mover_feet(&walk->mover);
    stance->footing = walk->footing;

    /* Turned into a tilted frame, a level move is level only to within rounding. */
    bool rising = piece.y > 1e-9 * (fabs(piece.x) + fabs(piece.z));
    if ((walk->footing.slot && !rising) || !fly(walk, &piece, rising))
        slide_in_turn(walk, piece, rising);
    if (!walk->footing.slot) {
        const gait_footing *last = &stance->footing;
        bool just_left = (last->slot || last->just_left) && !last->on_edge && !rising;
        walk->footing = (gait_footing){last->point, last->normal, .just_left = just_left};
    }
    if (walk->footing.slot || rising) {
        stance->may_step = walk->footing.slot != 0;
        stance->from_air = !stance->may_step;
    }
}
