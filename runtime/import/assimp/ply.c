#include "import/assimp/ply.h"

#include "base/text/scan.h"
#include <stdio.h>

typedef struct {
    bool is_text;
    double items;        /* of the element being declared */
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
        if (!gait_scan_number_word(&at, &p->items)) p->items = 0;
        p->lines += p->items;
    }
    if (!gait_same_word(word, "property")) return;
    bool is_list = gait_same_word(second, "list");
    p->bytes += p->items * size_of_type(is_list ? gait_scan_word(&at) : second);
    if (!is_list) return;
    double item_size = size_of_type(gait_scan_word(&at));
    if (gait_starts_with(gait_scan_word(&at), "vertex_ind")) p->bytes += p->items * 3 * item_size;
}

bool gait_check_ply(gait_importer *importer, const gait_text *file)
{
    ply_header p = {0};
    gait_file_place place = gait_whole_file(importer);
    const char *at = file->bytes, *end = at + file->size;
    for (bool in_header = true; in_header; place.line++) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        if (!line_end)
            return gait_refuse(importer, place,
                               "is cut short, or is not a PLY file: its header never ends");
        char line[256];
        snprintf(line, sizeof line, "%.*s", (int)gait_min((double)(line_end - at), 255), at);
        in_header = !gait_starts_with(line, "end_header");
        read_declaration(&p, line);
        at = line_end + 1;
    }
    if (!p.is_text) {
        return (double)(end - at) >= p.bytes || gait_refuse(importer, gait_whole_file(importer),
                                                            "is cut short at byte %zu", file->size);
    }
    uint32_t lines = 0;
    for (; at < end; at++) lines += *at == '\n' || at + 1 == end;
    place.line += lines;
    return lines >= p.lines ||
           gait_refuse(importer, place,
                       "is cut short: it has %u of the %.0f lines that its header promises",
                       (unsigned)lines, p.lines);
}
