/* Being pushed by a platform. */
#include "character/overlap/depenetrate.h"
#include "character/overlap/overlap.h"
#include "character/sweep/slide.h"

/* How many characters one push can pass along. */
enum { MAX_SHOVED = 32 };

typedef struct {
    gait_character *items[MAX_SHOVED];
    size_t count;
} shove_chain;

/* For the oldest character that the mover overlaps and that has not been shoved yet. */
typedef struct {
    const gait_mover *mover;
    const shove_chain *shoved;
    gait_character *found;
    gait_overlap overlap;
} neighbour_search;

static void find_neighbour(void *user, const gait_surface *surface)
{
    neighbour_search *search = user;
    const gait_mover *mover = search->mover;
    if (!surface->character) return;
    gait_character *other = mover->character->world->colliders.items[surface->slot].character;
    for (size_t i = 0; i < search->shoved->count; i++) {
        if (search->shoved->items[i] == other) return;
    }
    if (search->found && !gait_nearby_precedes(&mover->nearby, surface, &search->overlap.surface)) {
        return;
    }
    gait_closest closest = gait_surface_closest(surface, &mover->shape);
    if (closest.gap >= -mover->limits.deep) return;
    search->found = other;
    search->overlap = (gait_overlap){closest, *surface};
}

static bool shove_one(gait_character *pusher, shove_chain *shoved)
{
    gait_mover mover;
    gait_mover_begin(&mover, pusher);
    neighbour_search search = {.mover = &mover, .shoved = shoved};
    gait_nearby_visit(&mover.nearby, &mover.shape, GAIT_ZERO, find_neighbour, &search);
    if (!search.found) return false;

    gait_character *other = shoved->items[shoved->count++] = search.found;
    gait_vec3 away = gait_character_to_world(pusher, v3_negate(search.overlap.closest.normal));
    gait_mover_begin(&mover, other);
    mover.nearby.omit.characters = true;
    gait_slide_out(&mover, gait_character_to_local(other, away), -search.overlap.closest.gap,
                   GAIT_NO_DEEPER, GAIT_MIN_GAIN);
    gait_character_place(other, gait_mover_position(&mover));
    return true;
}

/* Otherwise the first of a row in a platform's way would be crushed against the second. */
static void shove_neighbours(gait_character *character)
{
    shove_chain shoved = {{character}, 1};
    for (size_t i = 0; i < shoved.count; i++) {
        while (shoved.count < MAX_SHOVED && shove_one(shoved.items[i], &shoved)) continue;
    }
}

bool gait_character_make_room(gait_character *character)
{
    gait_mover mover;
    gait_mover_begin(&mover, character);
    if (character->may_overlap) {
        gait_leave_obstacles(&mover);
        if (!v3_equal(mover.shape.center, mover.start)) {
            gait_character_place(character, gait_mover_position(&mover));
            shove_neighbours(character);
            gait_mover_begin(&mover, character);
        }
    }
    gait_depenetrate(&mover);
    gait_character_place(character, gait_mover_position(&mover));
    return !character->state.crushed;
}
