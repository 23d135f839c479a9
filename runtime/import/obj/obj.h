/* An OBJ file as it is written: lists that faces index into. */
#ifndef GAIT_IMPORT_OBJ_OBJ_H
#define GAIT_IMPORT_OBJ_OBJ_H

#include "import/common/side_files.h"

typedef enum { GAIT_OBJ_POSITION, GAIT_OBJ_UV, GAIT_OBJ_NORMAL, GAIT_OBJ_LIST_COUNT } gait_obj_list;

typedef struct {
    float values[3];
} gait_obj_triple;

/* Faces in a row that share a group and a material. */
typedef struct {
    int32_t group, material; /* numbers of their names; -1 for no material */
    uint32_t first_face, face_count, first_corner;
    bool has_uvs, has_normals;
} gait_obj_run;

typedef struct {
    int32_t index;      /* among the builder's, or -1 until it is defined */
    uint32_t first_use; /* a line, or 0 */
} gait_obj_material;

typedef struct {
    GAIT_ARRAY(gait_vec3) positions;
    GAIT_ARRAY(gait_obj_triple) colors, uvs, normals; /* colours stop at the last that is given */
    bool colors_are_bytes;

    /* For each corner, an index from 1 or 0 for none. A list stops at its last that is not 0. */
    GAIT_ARRAY(uint32_t) corners[GAIT_OBJ_LIST_COUNT];
    GAIT_ARRAY(uint16_t) face_sizes;
    GAIT_ARRAY(gait_obj_run) runs;

    gait_names group_names, material_names, library_paths;
    GAIT_ARRAY(gait_obj_material) materials; /* by the number of the name */
    bool lacks_library;
} gait_obj;

/* Fills `obj`, whose indices are then all in range. */
bool gait_obj_parse(gait_obj *obj, gait_builder *builder);

/* The number of a material's name, or -1 if there is no memory. */
int32_t gait_obj_material_named(gait_obj *obj, const char *name);

/* True of the comment that Blender starts its OBJ and MTL files with. */
bool gait_obj_is_blenders_mark(const char *line);

/* Reads the MTL files that a line names. Whatever is wrong with them is a warning. */
void gait_obj_read_libraries(gait_obj *obj, gait_builder *builder, gait_place place, char *names);

/* How a file that has faces ended. */
typedef struct {
    uint64_t file_size;
    uint32_t last_face_line;
    bool mid_line;
    bool awaits_faces;     /* an object, group or material was named after the last face */
    bool has_other_shapes; /* lines, points or curves, which use vertices too */
} gait_obj_ending;

/* Refuses a file that is surely cut short, warns of one that may be, and notes the signs. */
bool gait_obj_check_ending(const gait_obj *obj, gait_builder *builder, gait_place last_line,
                           gait_obj_ending ending);

#endif
