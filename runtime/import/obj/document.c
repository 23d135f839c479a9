#include "import/obj/document.h"

int32_t gait_obj_material_named(gait_obj *obj, const char *name)
{
    if (!gait_array_reserve(NULL, &obj->materials, obj->materials.count + 1)) return -1;
    int32_t number = gait_names_add(&obj->material_names, name);
    if (number >= 0 && (size_t)number == obj->materials.count) {
        obj->materials.items[obj->materials.count++] = (gait_obj_material){.index = -1};
    }
    return number;
}

void gait_obj_free(gait_obj *obj)
{
    gait_array_free(NULL, &obj->positions);
    gait_array_free(NULL, &obj->colors);
    gait_array_free(NULL, &obj->uvs);
    gait_array_free(NULL, &obj->normals);
    for (int list = 0; list < GAIT_OBJ_LIST_COUNT; list++) {
        gait_array_free(NULL, &obj->corners[list]);
    }
    gait_array_free(NULL, &obj->face_sizes);
    gait_array_free(NULL, &obj->runs);
    gait_array_free(NULL, &obj->materials);
    gait_names_free(&obj->group_names);
    gait_names_free(&obj->material_names);
    gait_names_free(&obj->library_paths);
}
