#include "character/report.h"
#include "collision/world/hash.h"

#include <string.h>

/* Two hits on one collider whose normals are this close (a quarter of a degree) are one surface. */
static const double SAME_NORMAL = 0.99999;

void gait_report_add_contact(gait_move_report *report, const gait_contact *contact)
{
    gait_contact *contacts = report->contacts;
    for (unsigned i = 0; i < report->contact_count; i++) {
        if (contacts[i].collider.slot == contact->collider.slot &&
            v3_dot(contacts[i].normal, contact->normal) > SAME_NORMAL) {
            contacts[i].normal = contact->normal;
            contacts[i].below |= contact->below;
            return;
        }
    }
    if (report->contact_count == GAIT_MAX_CONTACTS) {
        memmove(contacts, contacts + 1, --report->contact_count * sizeof *contacts);
    }
    contacts[report->contact_count++] = *contact;
}

/* How much shorter the way would be without `via`. */
static double detour(gait_vec3 from, gait_vec3 via, gait_vec3 to)
{
    return v3_distance(from, via) + v3_distance(via, to) - v3_distance(from, to);
}

void gait_report_thin_path(gait_move_report *report, gait_vec3 feet)
{
    gait_vec3 *path = report->path;
    unsigned last = --report->path_count, slightest = last;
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

uint64_t gait_report_hash(const gait_move_report *report, uint64_t hash)
{
    hash = gait_hash_integer(hash, 256u * report->path_count + report->contact_count);
    for (unsigned i = 0; i < report->path_count; i++) hash = gait_hash_vec3(hash, report->path[i]);
    for (unsigned i = 0; i < report->contact_count; i++) {
        const gait_contact *contact = &report->contacts[i];
        hash = gait_hash_vec3(gait_hash_vec3(hash, contact->point), contact->normal);
        hash = gait_hash_double(gait_hash_vec3(hash, contact->direction), contact->distance);
        hash = gait_hash_integer(gait_hash_collider_id(hash, contact->collider), contact->below);
    }
    return hash;
}
