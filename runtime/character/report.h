/* What a move touched, and the way that it went. */
#ifndef GAIT_CHARACTER_REPORT_H
#define GAIT_CHARACTER_REPORT_H

#include "base/math/vec3.h"
#include <gait/character.h>

typedef struct {
    uint8_t contact_count, path_count;
    gait_vec3 path[GAIT_MAX_PATH];
    /* Until they are read, `direction` has any length and `distance` is squared. */
    gait_contact contacts[GAIT_MAX_CONTACTS];
} gait_move_report;

/* Empties the contacts, and starts the path at `feet`. */
static inline void gait_report_start(gait_move_report *report, gait_vec3 feet)
{
    report->contact_count = 0;
    report->path_count = 1;
    report->path[0] = feet;
}

void gait_report_add_contact(gait_move_report *report, const gait_contact *contact);

/* Makes room in a full path for `feet`, by leaving out its slightest bend. */
void gait_report_thin_path(gait_move_report *report, gait_vec3 feet);

static inline void gait_report_extend_path(gait_move_report *report, gait_vec3 feet)
{
    if (v3_equal(report->path[report->path_count - 1], feet)) return;
    if (report->path_count == GAIT_MAX_PATH) gait_report_thin_path(report, feet);
    report->path[report->path_count++] = feet;
}

uint64_t gait_report_hash(const gait_move_report *report, uint64_t hash);

#endif
