/* The shape marches in many directions until there is room, slides back from each toward where
 * it was, and takes the nearest. */
#include "character/overlap/escape.h"
#include "character/overlap/overlap.h"
#include "character/sweep/slide.h"

enum { MAX_STRIDES = 64, MAX_DIRECTIONS = 40 };

/* A way this many times longer than the best may still end nearer, once it has slid back. */
static const double DETOUR = 1.8;

/* What may be crossed on the way. Leaving a solid is always allowed. */
typedef enum {
    NOTHING,
    SOLIDS,    /* any box or convex mesh */
    BACK_FACES /* faces that it overlaps, from behind: the way out of a closed mesh */
} crossing_rule;

/* One point of the axis, the anchor, must get there without crossing anything else. */
typedef struct {
    double anchor; /* its height on the axis, from 0 to 1 */
    crossing_rule may_cross;
    double limit;
} escape_rule;

typedef struct {
    gait_mover *mover;
    gait_local_shape anchor;
    gait_vec3 way;
    crossing_rule may_cross;
    bool blocked;
} crossing_search;

static bool is_behind(const gait_surface *triangle, gait_vec3 point)
{
    double above = v3_dot(triangle->normal, v3_sub(point, triangle->origin));
    return !triangle->round && (above < 0.0) != triangle->flipped;
}

static bool is_solid(const gait_collider *collider)
{
    return collider->kind != GAIT_SHAPE_MESH || gait_mesh_describe(collider->mesh).convex;
}

static void find_crossing(void *user, const gait_surface *surface)
{
    crossing_search *search = user;
    const gait_character *character = search->mover->character;
    if (search->blocked || surface->character) return;
    if (!gait_mover_sweep_surface(search->mover, &search->anchor, search->way, surface)) return;
    const gait_collider *collider = &character->world->colliders.items[surface->slot];
    if (search->may_cross == SOLIDS && is_solid(collider)) return;
    if (search->may_cross == BACK_FACES && !is_solid(collider) &&
        is_behind(surface, search->anchor.center) &&
        gait_surface_closest(surface, &search->mover->shape).gap < 0.0) {
        return;
    }
    if (gait_surface_closest(surface, &search->anchor).gap < 0.0) return;
    gait_vec3 from = gait_character_to_world(character, search->anchor.center);
    search->blocked = !gait_encloses(character->world, surface->slot, from);
}

static bool may_go(gait_mover *mover, const escape_rule *rule, gait_vec3 way)
{
    const gait_local_shape *shape = &mover->shape;
    gait_local_shape anchor = {v3_along(shape->center, GAIT_UP, rule->anchor * shape->length), 0.0,
                               4.0 * mover->limits.contact, 0.0};
    crossing_search search = {mover, anchor, way, rule->may_cross, false};
    gait_nearby_visit(&mover->nearby, &anchor, way, find_crossing, &search);
    return !search.blocked;
}

typedef struct {
    double depth; /* no place nearer than this has room */
    double lift;  /* that would take it out, if what it is deepest in is a floor */
} penetration;

static penetration measure_penetration(gait_mover *mover, const gait_local_shape *shape)
{
    gait_enclosure enclosure = gait_find_enclosure(&mover->nearby, shape);
    if (enclosure.slot) return (penetration){enclosure.depth + shape->radius, 0.0};
    gait_overlap overlap;
    if (!gait_find_overlap(&mover->nearby, shape, mover->limits.graze, &overlap))
        return (penetration){0};
    gait_closest closest = overlap.closest;
    bool floor = closest.on_face && !closest.pierced && closest.normal.y >= mover->limits.min_up;
    return (penetration){-closest.gap, floor ? -closest.gap / closest.normal.y : 0.0};
}

/* Finds the way to room along `direction`, within `limit`. It keeps above the floor: under a low
 * roof, no straight line may lead out of both. */
static bool march(gait_mover *mover, gait_vec3 direction, double limit, gait_vec3 *way)
{
    gait_local_shape shape = mover->shape;
    *way = GAIT_ZERO;
    for (int i = 0; i < MAX_STRIDES && v3_length(*way) <= limit; i++) {
        shape.center = v3_add(mover->shape.center, *way);
        penetration found = measure_penetration(mover, &shape);
        if (found.depth == 0.0) return true;
        if (found.lift > 0.0 && direction.y >= 0.0) {
            way->y += found.lift;
        } else {
            *way = v3_along(*way, direction, gait_max(found.depth, shape.radius / 8.0));
        }
    }
    return false;
}

/* Up comes first, and so wins a tie. */
static size_t list_directions(gait_mover *mover, gait_enclosure enclosure, gait_vec3 *directions)
{
    size_t count = 0;
    directions[count++] = GAIT_UP;
    if (enclosure.slot) {
        directions[count++] = enclosure.direction;
        gait_quat rotation = mover->character->world->colliders.items[enclosure.slot].rotation;
        for (int i = 0; i < 3; i++) {
            gait_vec3 axis = gait_quat_rotate(rotation, v3(i == 0, i == 1, i == 2));
            directions[count] = gait_character_to_local(mover->character, axis);
            directions[count + 1] = v3_negate(directions[count]);
            count += 2;
        }
    }
    gait_overlap overlap;
    if (gait_find_overlap(&mover->nearby, &mover->shape, mover->limits.deep, &overlap)) {
        directions[count++] = overlap.closest.normal;
        directions[count++] = v3_negate(overlap.closest.normal);
    }
    for (int y = 1; y >= -1; y--) {
        for (int x = -1; x <= 1; x++) {
            for (int z = -1; z <= 1; z++) {
                if (x != 0 || z != 0 || y < 0) directions[count++] = v3_normalized(v3(x, y, z));
            }
        }
    }
    return count;
}

static bool escape_by(gait_mover *mover, const escape_rule *rule, const gait_vec3 *directions,
                      size_t count)
{
    gait_vec3 *center = &mover->shape.center, from = *center, best = from;
    double nearest = HUGE_VAL;
    for (size_t i = 0; i < count; i++) {

        /* Downward through something is likely to be out of the world. */
        if (rule->may_cross != NOTHING && directions[i].y < -1e-6) continue;
        double limit = gait_min(rule->limit, DETOUR * nearest + mover->shape.radius);
        gait_vec3 way;
        if (!march(mover, directions[i], limit, &way) || !may_go(mover, rule, way)) continue;
        *center = v3_add(from, way);
        for (int round = 0; round < 3; round++) gait_slide(mover, v3_sub(from, *center));
        double distance = v3_distance(from, *center);
        if (distance < nearest - mover->limits.contact) {
            nearest = distance;
            best = *center;
        }
        *center = from;
    }
    *center = best;
    return nearest < HUGE_VAL;
}

static bool is_on_its_feet(gait_mover *mover)
{
    gait_local_shape feet = {mover->shape.center, 0.0, mover->shape.radius, 0.0};
    gait_overlap overlap;
    gait_surface_hit floor;
    return !gait_find_overlap(&mover->nearby, &feet, feet.radius / 4.0, &overlap) &&
           gait_mover_sweep(mover, &feet, v3(0.0, -feet.radius, 0.0), GAIT_NO_DEEPER, &floor);
}

bool gait_escape(gait_mover *mover)
{
    gait_enclosure enclosure = gait_find_enclosure(&mover->nearby, &mover->shape);
    gait_vec3 directions[MAX_DIRECTIONS];
    size_t count = list_directions(mover, enclosure, directions);
    double limit = enclosure.slot ? GAIT_MAX_COORDINATE : mover->character->state.height;
    if (escape_by(mover, &(escape_rule){0.5, NOTHING, limit}, directions, count)) return true;
    if (enclosure.slot)
        return escape_by(mover, &(escape_rule){0.5, SOLIDS, limit}, directions, count);

    /* Sunk past the waist, it goes where its head is. On its feet with its head stuck, it stays. */
    if (!is_on_its_feet(mover) &&
        escape_by(mover, &(escape_rule){1.0, NOTHING, limit}, directions, count)) {
        return true;
    }
    return escape_by(mover, &(escape_rule){0.5, BACK_FACES, 2.0 * limit}, directions, count);
}

void gait_shorten_escape(gait_mover *mover, gait_vec3 from)
{
    gait_vec3 *center = &mover->shape.center, end = *center, directions[MAX_DIRECTIONS];
    double distance = v3_distance(from, end);
    *center = from;
    bool shorter = false;
    if (distance > DETOUR * measure_penetration(mover, &mover->shape).depth) {
        size_t count = list_directions(mover, (gait_enclosure){0}, directions);
        shorter = escape_by(mover, &(escape_rule){0.5, NOTHING, distance}, directions, count) &&
                  v3_distance(from, *center) < distance - mover->limits.skin;
    }
    if (!shorter) *center = end;
}
