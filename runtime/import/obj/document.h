/* An OBJ file as it is written: lists that faces index into. */
#ifndef GAIT_IMPORT_OBJ_DOCUMENT_H
#define GAIT_IMPORT_OBJ_DOCUMENT_H

#include "base/text/names.h"
#include <gait/base.h>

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

/* A texture is read at uv * scale + offset. */
typedef struct {
    float scale[2], offset[2];
} gait_obj_tiling;

#define GAIT_OBJ_UNTILED ((gait_obj_tiling){.scale = {1.0f, 1.0f}})

typedef struct {
    int32_t index;      /* among the model's, or -1 until it is defined */
    uint32_t first_use; /* a line, or 0 */
    bool is_tiled;
    gait_obj_tiling tiling;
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

/* The number of a material's name, or -1 if there is no memory. */
int32_t gait_obj_material_named(gait_obj *obj, const char *name);

void gait_obj_free(gait_obj *obj);

#endif
