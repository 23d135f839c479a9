/* OBJ has no end mark, so a cut file can look whole. What gives it away is data whose faces never
 * came, the more so if it stops in the middle of a line, as no exporter does. */
#ifndef GAIT_IMPORT_OBJ_ENDING_H
#define GAIT_IMPORT_OBJ_ENDING_H

#include "import/common/importer.h"
#include "import/obj/document.h"

/* How a file that has faces ended. */
typedef struct {
    uint64_t file_size;
    uint32_t last_face_line;
    bool mid_line;
    bool awaits_faces;     /* an object, group or material was named after the last face */
    bool has_other_shapes; /* lines, points or curves, which use vertices too */
} gait_obj_ending;

/* Refuses a file that is surely cut short, warns of one that may be, and notes the signs. */
bool gait_obj_check_ending(const gait_obj *obj, gait_importer *importer, gait_file_place last_line,
                           gait_obj_ending ending);

#endif
