/* An FBX file as objects, their properties and the links between them. assimp makes the meshes and
 * materials; this is for what it loses or gets wrong: axes, pivots and curves. */
#ifndef GAIT_IMPORT_FBX_DOCUMENT_H
#define GAIT_IMPORT_FBX_DOCUMENT_H

#include "base/text/text.h"
#include "import/fbx/records.h"

typedef struct {
    int64_t id;
    const gait_fbx_record *record; /* whose name is the class, such as "Model" */
    const char *name;
    gait_fbx_span subclass; /* such as "LimbNode" */
} gait_fbx_object;

typedef struct {
    int64_t parent;
    const gait_fbx_object *child;
    gait_fbx_span property; /* of the parent; empty if the child belongs to the whole of it */
    size_t order;
} gait_fbx_link;

typedef struct {
    gait_fbx_tree tree;
    int64_t version; /* such as 7400 */
    double metres;   /* to one of its units */
    double ticks_per_second;
    GAIT_ARRAY(gait_fbx_object) objects; /* in the file's order */
    const gait_fbx_object **by_id;
    GAIT_ARRAY(gait_fbx_link) links; /* by parent, and then in the file's order */
    gait_pool pool;
} gait_fbx_document;

/* Also sets the load's orientation, unless its options say which way is up. The file must outlast
 * the document. Free that even if this fails. */
bool gait_fbx_document_read(gait_fbx_document *document, gait_importer *importer,
                            const gait_text *file);
void gait_fbx_document_free(gait_fbx_document *document);

/* Renames the takes in the document's `file`, so that no other reader knows them. assimp converts
 * them even when told not to, and crashes on some that are valid. The document is as it was. */
void gait_fbx_hide_takes(gait_fbx_document *document, gait_text *file);

static inline bool gait_fbx_is(const gait_fbx_object *object, const char *class_name)
{
    return gait_fbx_span_is(object->record->name, class_name);
}

/* The link after `link`, or the first if that is NULL, to a child of `parent` that has this class.
 * The scene's root has the id 0. */
const gait_fbx_link *gait_fbx_next_link(const gait_fbx_document *document, int64_t parent,
                                        const char *class_name, const gait_fbx_link *link);

/* Runs the statement that follows for each such link. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `link` is a name to declare */
#define gait_fbx_each_link(link, document, parent, class_name) \
    for (const gait_fbx_link *link = NULL;                     \
         (link = gait_fbx_next_link(document, parent, class_name, link));)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A property of an object's record. */
double gait_fbx_number(const gait_fbx_document *document, const gait_fbx_record *record,
                       const char *name, double fallback);
gait_vec3 gait_fbx_vector(const gait_fbx_document *document, const gait_fbx_record *record,
                          const char *name, gait_vec3 fallback);

#endif
