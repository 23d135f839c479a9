/* Loading files that are saved over and over while a game runs. */
#ifndef GAIT_IMPORT_SAVES_H
#define GAIT_IMPORT_SAVES_H

#include "base/text/names.h"
#include "import/load.h"

/* What the last save of each file came to. All zero knows of none. */
typedef struct {
    gait_names paths;
    GAIT_ARRAY(struct gait_save) latest; /* by the number of the path */
} gait_saves;

/* As gait_model_load, but refuses a file with a sign of being half written that it lacked when it
 * last loaded. Saving the same contents once more shows that they are meant, and they load. */
gait_model *gait_saves_load(gait_saves *saves, const char *path, const gait_model_options *options,
                            gait_error *error);

void gait_saves_free(gait_saves *saves);

#endif
