/* A glTF's JSON and buffers, and the ways to look into them. */
#ifndef GAIT_IMPORT_GLTF_DOCUMENT_H
#define GAIT_IMPORT_GLTF_DOCUMENT_H

#include "import/assimp/import.h"
#include <jansson.h>

enum { GAIT_GLTF_FLOAT = 5126 };

typedef struct {
    gait_importer *importer;
    json_t *root;
    gait_file_set files; /* starts with the buffers, in order */
} gait_gltf;

#define gait_gltf_refuse(gltf, ...) \
    gait_refuse((gltf)->importer, gait_whole_file((gltf)->importer), __VA_ARGS__)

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
