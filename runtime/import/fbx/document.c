#include "import/fbx/document.h"

#include "import/fbx/ascii.h"
#include "import/fbx/binary.h"
#include <stdlib.h>

enum { OLDEST_VERSION = 7000, FIRST_PROPERTY_VALUE = 4 };

static const gait_fbx_record *find_property(const gait_fbx_document *document,
                                            const gait_fbx_record *record, const char *name)
{
    const gait_fbx_record *list = gait_fbx_child(record, "Properties70"), *found = NULL;
    for (const gait_fbx_record *p = NULL; (p = gait_fbx_next(list, p));) {
        if (p->value_count > FIRST_PROPERTY_VALUE &&
            gait_fbx_span_is(gait_fbx_value_at(&document->tree, p, 0).span, name)) {
            found = p;
        }
    }
    return found;
}

static double number_of(const gait_fbx_document *document, const gait_fbx_record *property,
                        uint32_t index)
{
    return gait_fbx_value_at(&document->tree, property, FIRST_PROPERTY_VALUE + index).number;
}

double gait_fbx_number(const gait_fbx_document *document, const gait_fbx_record *record,
                       const char *name, double fallback)
{
    const gait_fbx_record *property = find_property(document, record, name);
    return property ? number_of(document, property, 0) : fallback;
}

gait_vec3 gait_fbx_vector(const gait_fbx_document *document, const gait_fbx_record *record,
                          const char *name, gait_vec3 fallback)
{
    const gait_fbx_record *p = find_property(document, record, name);
    if (!p) return fallback;
    return v3(number_of(document, p, 0), number_of(document, p, 1), number_of(document, p, 2));
}

static gait_vec3 read_axis(const gait_fbx_document *document, const gait_fbx_record *settings,
                           const char *name, const char *sign_name, double usual)
{
    double axis = gait_fbx_number(document, settings, name, usual);
    if (axis != 0.0 && axis != 1.0 && axis != 2.0) axis = usual;
    double sign = gait_fbx_number(document, settings, sign_name, 1.0) < 0.0 ? -1.0 : 1.0;
    return v3(axis == 0.0 ? sign : 0.0, axis == 1.0 ? sign : 0.0, axis == 2.0 ? sign : 0.0);
}

static gait_orientation read_orientation(const gait_fbx_document *document,
                                         const gait_fbx_record *settings)
{
    gait_orientation axes = {read_axis(document, settings, "CoordAxis", "CoordAxisSign", 0),
                             read_axis(document, settings, "UpAxis", "UpAxisSign", 1),
                             read_axis(document, settings, "FrontAxis", "FrontAxisSign", 2)};
    if (v3_dot(v3_cross(axes.right, axes.up), axes.front) != 0.0) return axes;

    /* It names an axis twice, and up matters most. */
    axes.right = axes.up.x == 0.0 ? v3(1, 0, 0) : v3(0, 1, 0);
    axes.front = v3_cross(axes.right, axes.up);
    return axes;
}

static int64_t child_number(const gait_fbx_tree *tree, const gait_fbx_record *record,
                            const char *name)
{
    return gait_fbx_value_at(tree, gait_fbx_child(record, name), 0).whole;
}

static void read_settings(gait_fbx_document *document)
{
    const gait_fbx_tree *tree = &document->tree;
    const gait_fbx_record *settings = gait_fbx_child(tree->records.items, "GlobalSettings");
    if (gait_importer_options(tree->importer)->up == GAIT_UP_USUAL) {
        gait_importer_set_orientation(tree->importer, read_orientation(document, settings));
    }
    document->metres = gait_fbx_number(document, settings, "UnitScaleFactor", 1.0) / 100.0;

    /* Since FBX 2019.5 a file may ask for a coarser clock, by any code here but 127. */
    const gait_fbx_record *header = gait_fbx_child(tree->records.items, "FBXHeaderExtension");
    const gait_fbx_record *clock =
        gait_fbx_child(gait_fbx_child(header, "OtherFlags"), "TCDefinition");
    bool is_coarse = clock && child_number(tree, header, "FBXHeaderVersion") >= 1004 &&
                     gait_fbx_value_at(tree, clock, 0).whole != 127;
    document->ticks_per_second = is_coarse ? 141120000.0 : 46186158000.0;
}

/* A binary file has the class after the name and a zero; a text one has it first, as "Model::". */
static const char *read_name(gait_fbx_document *document, gait_fbx_span written)
{
    const char *name = gait_pool_string(&document->pool, written.bytes, written.size);
    const char *mark = strlen(name) == written.size ? strstr(name, "::") : NULL;
    return mark ? mark + 2 : name;
}

static int compare_ids(const void *left, const void *right)
{
    int64_t a = (*(const gait_fbx_object *const *)left)->id;
    int64_t b = (*(const gait_fbx_object *const *)right)->id;
    return (a > b) - (a < b);
}

static bool read_objects(gait_fbx_document *document, const gait_fbx_record *list)
{
    const gait_fbx_tree *tree = &document->tree;
    for (const gait_fbx_record *record = NULL; (record = gait_fbx_next(list, record));) {
        gait_fbx_object object = {gait_fbx_value_at(tree, record, 0).whole, record,
                                  read_name(document, gait_fbx_value_at(tree, record, 1).span),
                                  gait_fbx_value_at(tree, record, 2).span};
        if (object.id != 0 && !gait_array_push(NULL, &document->objects, object)) return false;
    }
    size_t count = document->objects.count;
    document->by_id = gait_pool_take(&document->pool, (count + 1) * sizeof(gait_fbx_object *));
    if (document->pool.failed) return false;
    for (size_t i = 0; i < count; i++) document->by_id[i] = &document->objects.items[i];
    qsort(document->by_id, count, sizeof(gait_fbx_object *), compare_ids);
    return true;
}

static int compare_links(const void *left, const void *right)
{
    const gait_fbx_link *a = left, *b = right;
    if (a->parent != b->parent) return a->parent < b->parent ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static bool read_links(gait_fbx_document *document, const gait_fbx_record *list)
{
    const gait_fbx_tree *tree = &document->tree;
    for (const gait_fbx_record *record = NULL; (record = gait_fbx_next(list, record));) {
        gait_fbx_span kind = gait_fbx_value_at(tree, record, 0).span;
        if (!gait_fbx_span_is(kind, "OO") && !gait_fbx_span_is(kind, "OP")) continue;
        const gait_fbx_object *wanted =
            &(gait_fbx_object){.id = gait_fbx_value_at(tree, record, 1).whole};
        const gait_fbx_object **child = bsearch(&wanted, document->by_id, document->objects.count,
                                                sizeof(gait_fbx_object *), compare_ids);
        if (!child) continue;
        gait_fbx_link link = {gait_fbx_value_at(tree, record, 2).whole, *child,
                              gait_fbx_value_at(tree, record, 3).span, document->links.count};
        if (!gait_array_push(NULL, &document->links, link)) return false;
    }
    if (document->links.count > 0) {
        qsort(document->links.items, document->links.count, sizeof(gait_fbx_link), compare_links);
    }
    return true;
}

const gait_fbx_link *gait_fbx_next_link(const gait_fbx_document *document, int64_t parent,
                                        const char *class_name, const gait_fbx_link *link)
{
    const gait_fbx_link *links = document->links.items;
    size_t at = link ? (size_t)(link - links) + 1 : 0;
    for (size_t end = link ? at : document->links.count; at < end;) {
        size_t middle = (at + end) / 2;
        if (links[middle].parent < parent) {
            at = middle + 1;
        } else {
            end = middle;
        }
    }
    for (; at < document->links.count && links[at].parent == parent; at++) {
        if (gait_fbx_is(links[at].child, class_name)) return &links[at];
    }
    return NULL;
}

/* An old file is told by its version, however far it parsed. */
static bool parse(gait_fbx_document *document, gait_fbx_span file)
{
    gait_fbx_tree *tree = &document->tree;
    if (!gait_fbx_open_record(tree, (gait_fbx_span){"", 0}, 0)) return false;
    bool is_binary = gait_fbx_is_binary(file);
    bool parsed = (is_binary ? gait_fbx_parse_binary : gait_fbx_parse_ascii)(tree, file);
    gait_fbx_close_record(tree, 0);
    const gait_fbx_record *header = gait_fbx_child(tree->records.items, "FBXHeaderExtension");
    document->version =
        is_binary ? gait_fbx_binary_version(file) : child_number(tree, header, "FBXVersion");
    if (document->version <= 0 || document->version >= OLDEST_VERSION) return parsed;
    return gait_refuse(tree->importer, gait_whole_file(tree->importer),
                       "is FBX %d.%d, which is older than Gait reads; export it as FBX 7 (2011 or "
                       "later), or as glTF",
                       (int)document->version / 1000, (int)document->version / 100 % 10);
}

bool gait_fbx_document_read(gait_fbx_document *document, gait_importer *importer,
                            const gait_text *file)
{
    *document = (gait_fbx_document){.tree.importer = importer};
    if (!parse(document, (gait_fbx_span){file->bytes, file->size})) return false;
    const gait_fbx_record *root = document->tree.records.items;
    const gait_fbx_record *objects = gait_fbx_child(root, "Objects");
    const gait_fbx_record *links = gait_fbx_child(root, "Connections");
    if (!objects || !links) {
        return gait_refuse(importer, gait_whole_file(importer),
                           "is cut short, or is not FBX 7: it has no %s",
                           objects ? "Connections" : "Objects");
    }
    read_settings(document);
    return (read_objects(document, objects) && read_links(document, links)) ||
           gait_refuse_memory(importer);
}

void gait_fbx_hide_takes(gait_fbx_document *document, gait_text *file)
{
    static const char TAKE[] = "AnimationStack";
    for (size_t i = 0; i < document->tree.records.count; i++) {
        gait_fbx_span *name = &document->tree.records.items[i].name;
        if (!gait_fbx_span_is(*name, TAKE)) continue;
        file->bytes[name->bytes - file->bytes] = 'X';
        name->bytes = TAKE;
    }
}

void gait_fbx_document_free(gait_fbx_document *document)
{
    gait_fbx_tree_free(&document->tree);
    gait_array_free(NULL, &document->objects);
    gait_array_free(NULL, &document->links);
    gait_pool_free(&document->pool);
}
