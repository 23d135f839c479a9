/* What the suffix of an object's name, such as "-colonly", makes of it. */
#ifndef GAIT_IMPORT_COMMON_OBJECTS_H
#define GAIT_IMPORT_COMMON_OBJECTS_H

#include "import/common/importer.h"

typedef enum {
    GAIT_SUFFIX_NONE,
    GAIT_SUFFIX_SOLID,
    GAIT_SUFFIX_COLLISION_ONLY,
    GAIT_SUFFIX_CONVEX,
    GAIT_SUFFIX_CONVEX_ONLY,
    GAIT_SUFFIX_NO_COLLISION,
    GAIT_SUFFIX_TRIGGER,
    GAIT_SUFFIX_WATER,
    GAIT_SUFFIX_SPAWN,
    GAIT_SUFFIX_LEFT_OUT,
} gait_suffix;

typedef struct {
    char name[256]; /* without the suffix */
    gait_suffix suffix;
} gait_object_name;

gait_object_name gait_object_name_parse(const char *name);

/* True if a character does not show such an object. Other suffixes mean nothing on one. */
bool gait_suffix_hides_from_figure(gait_suffix suffix);

/* The first spawn stands; another is a warning. */
void gait_object_set_spawn(gait_importer *importer, const char *name, gait_vec3 feet, double yaw);

/* Adds the draft as its suffix says: a part, its hull, both, the spawn, or nothing. Takes the
 * name, entity, node and skin from `part`. Always frees the draft. */
bool gait_object_add(gait_importer *importer, gait_part part, gait_suffix suffix,
                     gait_draft *draft);

#endif
