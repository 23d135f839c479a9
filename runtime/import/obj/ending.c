#include "import/obj/ending.h"

#include <stdlib.h>

/* A smaller file may have been typed, and an editor need not end it with a line break. */
enum { EXPORTED_BYTES = 4096 };

/* Counts the vertices in no face, or gives 0 if they are few and not the last. */
static bool count_spare_vertices(const gait_obj *obj, size_t *spare)
{
    size_t count = obj->positions.count, unused = count;
    bool *used = calloc(count, sizeof *used);
    if (!used) return false;
    for (size_t i = 0; i < obj->corners[GAIT_OBJ_POSITION].count; i++) {
        bool *mark = &used[obj->corners[GAIT_OBJ_POSITION].items[i] - 1];
        unused -= !*mark;
        *mark = true;
    }
    *spare = !used[count - 1] || unused > count / 10 ? unused : 0;
    free(used);
    return true;
}

static bool last_is_spare(const gait_obj *obj, gait_obj_list list, size_t last)
{
    for (size_t i = obj->corners[list].count; i-- > 0;) {
        if (obj->corners[list].items[i] == last) return false;
    }
    return last > 0;
}

/* As in "f 1/1/1 2/2/2 3/3". */
static bool last_corner_is_short(const gait_obj *obj)
{
    size_t corners = obj->corners[GAIT_OBJ_POSITION].count;
    return obj->corners[GAIT_OBJ_UV].count == corners - 1 ||
           obj->corners[GAIT_OBJ_NORMAL].count == corners - 1;
}

bool gait_obj_check_ending(const gait_obj *obj, gait_importer *importer, gait_file_place last_line,
                           gait_obj_ending ending)
{
    size_t spare = 0;
    unsigned signs = ending.mid_line ? GAIT_CUT_MID_LINE : 0;
    if (!ending.has_other_shapes) {
        if (!count_spare_vertices(obj, &spare)) return gait_refuse_memory(importer);
        if (spare > 0) signs |= GAIT_CUT_SPARE_VERTICES;
        if (ending.awaits_faces) signs |= GAIT_CUT_EMPTY_OBJECT;
        if (last_is_spare(obj, GAIT_OBJ_UV, obj->uvs.count) ||
            last_is_spare(obj, GAIT_OBJ_NORMAL, obj->normals.count)) {
            signs |= GAIT_CUT_SPARE_ATTRIBUTES;
        }
    }
    gait_model *model = gait_importer_model(importer);
    model->signs_of_cut = signs;
    model->last_line = last_line.line;

    bool is_exported = ending.file_size > EXPORTED_BYTES;
    bool in_face = ending.mid_line && ending.last_face_line == last_line.line;
    if (in_face && last_corner_is_short(obj)) {
        return gait_refuse(importer, last_line, "the file is cut short inside a face's corner");
    }
    if (is_exported && ending.mid_line && spare > 0) {
        return gait_refuse(importer, last_line,
                           "the file is cut short: it stops in mid-line, with %zu vertices in no "
                           "face (if it is whole, end it with a line break)",
                           spare);
    }
    if (spare > 0) {
        gait_importer_warn(
            importer, last_line,
            "the file ends with %zu of its %zu vertices in no face; is it cut short?", spare,
            obj->positions.count);
    } else if (is_exported && in_face) {
        gait_importer_warn(importer, last_line,
                           "the last face has no line break after it; is the file cut short?");
    }
    return true;
}
