/* A glTF's JSON, and the ways to look into it. Nothing in it is trusted. */
#ifndef GAIT_IMPORT_GLTF_FILE_DOCUMENT_H
#define GAIT_IMPORT_GLTF_FILE_DOCUMENT_H

#include "import/common/importer.h"
#include <jansson.h>

typedef struct {
    gait_importer *importer;
    json_t *root;
    gait_pool scratch; /* freed when the load ends */
    uint64_t unpacked; /* bytes */
} gait_gltf;

#define gait_gltf_refuse(gltf, ...) \
    gait_refuse((gltf)->importer, gait_whole_file((gltf)->importer), __VA_ARGS__)
#define gait_gltf_refuse_size(gltf, ...) \
    gait_refuse_size((gltf)->importer, gait_whole_file((gltf)->importer), __VA_ARGS__)
#define gait_gltf_warn(gltf, ...) \
    gait_importer_warn((gltf)->importer, gait_whole_file((gltf)->importer), __VA_ARGS__)

/* Counts bytes that the file stands for without holding them, and refuses too many. */
bool gait_gltf_count_unpacked(gait_gltf *gltf, const char *place, uint64_t bytes);

/* Zeroed scratch memory, counted as unpacked. NULL, with the error filled, if it cannot be had. */
void *gait_gltf_take(gait_gltf *gltf, const char *place, uint64_t count, size_t size);

/* The same, with one item for each in a list of the document. */
void *gait_gltf_take_for(gait_gltf *gltf, const char *list, size_t size);

enum { GAIT_GLTF_ABSENT = -1, GAIT_GLTF_WRONG = -2 };

/* A whole number that fits in 32 bits with no sign; else GAIT_GLTF_WRONG. */
int64_t gait_gltf_whole(const json_t *value);

/* A member that is such a number, or `absent` if it is missing. */
static inline int64_t gait_gltf_number(const json_t *object, const char *key, int64_t absent)
{
    const json_t *member = json_object_get(object, key);
    return member ? gait_gltf_whole(member) : absent;
}

/* Reads a member that is a list of `count` numbers. If it is not, leaves `out` as it is, and is
 * true only if the member is missing. What is too large for a float becomes infinite. */
bool gait_gltf_floats(const json_t *object, const char *key, float *out, size_t count);

/* A number as a float, likewise; or `otherwise`. */
float gait_gltf_float(const json_t *value, float otherwise);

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

/* An object's name as a message gives it after the object's place: " ('Bridge')", or "". */
typedef struct {
    char text[108];
} gait_gltf_label;

gait_gltf_label gait_gltf_label_of(const json_t *object);

/* What an extension adds to an object, or NULL. */
static inline json_t *gait_gltf_extension(const json_t *object, const char *name)
{
    return json_object_get(json_object_get(object, "extensions"), name);
}

/* True if the document lists the extension as used. */
bool gait_gltf_uses(const gait_gltf *gltf, const char *extension);

#endif
