/* What a move touched, and the way that it went. */
#include "character/character.h"

#include "character/geometry/planes.h"
#include <string.h>

/* Two hits on one collider whose normals are this close (a quarter of a degree) are one surface. */
static const double SAME_NORMAL = 0.99999;

void gait_character_add_contact(gait_character *character, const gait_contact *contact)
{
    gait_contact *contacts = character->contacts;
    for (unsigned i = 0; i < character->contact_count; i++) {
        if (contacts[i].collider.slot == contact->collider.slot &&
            v3_dot(contacts[i].normal, contact->normal) > SAME_NORMAL) {
            contacts[i].normal = contact->normal;
            contacts[i].below |= contact->below;
            return;
        }
    }
    if (character->contact_count == GAIT_MAX_CONTACTS) {
        memmove(contacts, contacts + 1, --character->contact_count * sizeof *contacts);
    }
    contacts[character->contact_count++] = *contact;
}

size_t gait_character_contacts(const gait_character *character,
                               gait_contact contacts[GAIT_MAX_CONTACTS])
{
    for (unsigned i = 0; i < character->contact_count; i++) {
        contacts[i] = character->contacts[i];
        contacts[i].distance = sqrt(contacts[i].distance);
        contacts[i].direction = v3_normalized(contacts[i].direction);
    }
    return character->contact_count;
}

gait_vec3 gait_character_clip(const gait_character *character, gait_vec3 velocity)
{
    gait_vec3 normals[GAIT_MAX_CONTACTS];
    for (unsigned i = 0; i < character->contact_count; i++) {
        normals[i] = character->contacts[i].normal;
    }
    return gait_project(velocity, normals, character->contact_count).kept;
}

/* How much shorter the way would be without `via`. */
static double detour(gait_vec3 from, gait_vec3 via, gait_vec3 to)
{
    return v3_distance(from, via) + v3_distance(via, to) - v3_distance(from, to);
}

void gait_character_thin_path(gait_character *character, gait_vec3 feet)
{
    gait_vec3 *path = character->path;
    unsigned last = --character->path_count, slightest = last;
    double least = detour(path[last - 1], path[last], feet);
    for (unsigned i = 1; i < last; i++) {
        double bend = detour(path[i - 1], path[i], path[i + 1]);
        if (bend < least) {
            least = bend;
            slightest = i;
        }
    }
    memmove(path + slightest, path + slightest + 1, (last - slightest) * sizeof *path);
}

size_t gait_character_path(const gait_character *character, gait_vec3 points[GAIT_MAX_PATH])
{
    memcpy(points, character->path, character->path_count * sizeof *points);
    return character->path_count;
}
