/* A glTF is read and checked here before assimp sees it. Left to itself assimp drops faces with bad
 * indices, ignores extensions that it lacks, and seldom says where a fault is. */
#ifndef GAIT_IMPORT_GLTF_GLTF_H
#define GAIT_IMPORT_GLTF_GLTF_H

#include "import/assimp/import.h"
#include <jansson.h>

enum { GAIT_GLTF_FLOAT = 5126 };

typedef struct {
    gait_builder *builder;
    json_t *root;
    gait_file_set files; /* starts with the buffers, in order */
} gait_gltf;

#define gait_gltf_refuse(gltf, ...) \
    gait_refuse((gltf)->builder, gait_whole_file((gltf)->builder), __VA_ARGS__)

/* Fills `files` with the buffers, and points their URIs there. Takes over `binary`, a GLB's own. */
bool gait_gltf_read_buffers(gait_gltf *gltf, gait_text *binary);

/* Each takes over its data as a new buffer, and returns the index of a view or an accessor for it,
 * or -1. */
int64_t gait_gltf_add_view(gait_gltf *gltf, gait_text *bytes);
int64_t gait_gltf_add_floats(gait_gltf *gltf, gait_text *floats, const char *type, int64_t count);

/* Their attributes and indices. The accessors have been checked. */
bool gait_gltf_check_meshes(gait_gltf *gltf);

/* That they make trees, and that there is a scene of them. */
bool gait_gltf_check_nodes(gait_gltf *gltf);

#define GAIT_GLTF_DOCUMENT "model.gltf"

/* After the checks: adds the document that assimp is to read to `files`, by the name above. */
bool gait_gltf_adapt(gait_gltf *gltf);

bool gait_gltf_uses(const json_t *root, const char *extension);

/* A member that is a whole number from 0 up. `absent` if it is missing, and -2 if it is wrong. */
static inline int64_t gait_gltf_number(const json_t *object, const char *key, int64_t absent)
{
    const json_t *member = json_object_get(object, key);
    if (!member) return absent;
    int64_t value = json_integer_value(member);
    return json_is_integer(member) && value >= 0 && value <= UINT32_MAX ? value : -2;
}

/* An item of one of the document's lists, or NULL. */
static inline json_t *gait_gltf_item(const gait_gltf *gltf, const char *list, int64_t index)
{
    return index < 0 ? NULL : json_array_get(json_object_get(gltf->root, list), (size_t)index);
}

/* A member that is a string, or "". */
static inline const char *gait_gltf_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

#endif
