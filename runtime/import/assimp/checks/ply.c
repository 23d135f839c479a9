/* A PLY file must hold what its header promises. Given a cut one, assimp repeats the last line,
 * crashes or never ends. */
#include "import/assimp/checks/checks.h"

#include "base/text/scan.h"
#include "import/assimp/checks/rows.h"

enum { MAX_ELEMENTS = 16, MAX_PROPERTIES = 64 };

typedef struct {
    double items;
    unsigned properties;
    uint64_t lists; /* a bit for each property that is one */
} ply_element;

/* Elements and properties past the limits are only counted. */
typedef struct {
    bool is_text;
    ply_element elements[MAX_ELEMENTS + 1];
    size_t count;
    double lines, bytes; /* the least that the data can take */
} ply_header;

static double size_of_type(const char *type)
{
    if (gait_contains(type, "char") || gait_contains(type, "8")) return 1;
    if (gait_contains(type, "short") || gait_contains(type, "16")) return 2;
    return gait_contains(type, "double") || gait_contains(type, "64") ? 8 : 4;
}

static void read_declaration(ply_header *p, char *at)
{
    const char *word = gait_scan_word(&at), *second = gait_scan_word(&at);
    if (gait_same_word(word, "format")) p->is_text = gait_same_word(second, "ascii");
    if (gait_same_word(word, "element")) {
        if (p->count <= MAX_ELEMENTS) p->count++;
        ply_element *element = &p->elements[p->count - 1];
        *element = (ply_element){0};
        if (gait_scan_number_word(&at, &element->items)) p->lines += element->items;
    }
    if (!gait_same_word(word, "property") || p->count == 0) return;
    ply_element *element = &p->elements[p->count - 1];
    bool is_list = gait_same_word(second, "list");
    if (element->properties < MAX_PROPERTIES)
        element->lists |= (uint64_t)is_list << element->properties++;
    p->bytes += element->items * size_of_type(is_list ? gait_scan_word(&at) : second);
    if (!is_list) return;
    double item_size = size_of_type(gait_scan_word(&at));
    if (gait_starts_with(gait_scan_word(&at), "vertex_ind"))
        p->bytes += element->items * 3 * item_size;
}

static bool is_complete(const ply_element *element, char *line)
{
    for (unsigned i = 0; i < element->properties; i++) {
        double words = 1.0;
        if ((element->lists >> i & 1) && !gait_scan_number_word(&line, &words)) return false;
        for (int k = 0; k < words; k++) {
            if (!*gait_scan_word(&line)) return false;
        }
    }
    return true;
}

static bool check_lines(gait_importer *importer, const ply_header *p, gait_rows *rows)
{
    size_t element = 0;
    double before = 0.0; /* the lines of earlier elements */
    for (uint32_t done = 0; done < p->lines; done++) {
        char *line = gait_rows_next(rows);
        if (!line) {
            return gait_refuse(importer, rows->place,
                               "is cut short: it has %u of the %.0f lines that its header promises",
                               (unsigned)done, p->lines);
        }
        while (element < MAX_ELEMENTS && done >= before + p->elements[element].items)
            before += p->elements[element++].items;
        bool is_checked = element < MAX_ELEMENTS && strlen(rows->text) + 1 < sizeof rows->text;
        if (is_checked && !is_complete(&p->elements[element], line)) {
            return gait_refuse(importer, rows->place,
                               "the line has fewer numbers than the header promises");
        }
    }
    return true;
}

bool gait_check_ply(gait_importer *importer, const gait_text *file)
{
    ply_header p = {0};
    gait_rows rows = gait_rows_of(importer, file);
    char *line;
    while ((line = gait_rows_next(&rows)) && !gait_starts_with(line, "end_header"))
        read_declaration(&p, line);
    if (!line) {
        return gait_refuse(importer, rows.place,
                           "is cut short, or is not a PLY file: its header never ends");
    }
    if (p.is_text) return check_lines(importer, &p, &rows);
    return (double)(rows.end - rows.at) >= p.bytes ||
           gait_refuse(importer, gait_whole_file(importer), "is cut short at byte %zu", file->size);
}
