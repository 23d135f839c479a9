/* An OFF file counts its vertices and faces, and then gives a line to each. */
#include "import/assimp/checks/checks.h"

#include "base/text/scan.h"
#include "import/assimp/checks/rows.h"

/* assimp drops a face with more. */
enum { MAX_CORNERS = 9 };

static bool check_face(gait_importer *importer, gait_file_place place, char *line, double vertices)
{
    double corners, index;
    if (!gait_scan_number(&line, &corners))
        return gait_refuse(importer, place, "a face should come here");
    if (corners > MAX_CORNERS) {
        return gait_refuse_size(importer, place, "a face of an OFF file is limited to %d corners",
                                MAX_CORNERS);
    }
    for (int k = 0; k < corners; k++) {
        if (!gait_scan_number(&line, &index))
            return gait_refuse(importer, place, "the face is cut short");
        if (index < 0.0 || index >= vertices)
            return gait_refuse(importer, place, "there is no vertex %.0f", index);
    }
    return true;
}

bool gait_check_off(gait_importer *importer, const gait_text *file)
{
    gait_rows rows = gait_rows_of(importer, file);
    char *line = gait_rows_next(&rows), *mark = line ? strstr(line, "OFF") : NULL;
    size_t first = mark && mark > line && mark[-1] == 'n'; /* "nOFF" gives a dimension first */
    if (mark) line = mark + 3;
    double counts[4] = {0};
    for (size_t i = 0; line && i < first + 3;) {
        if (gait_at_line_end(&line)) {
            line = gait_rows_next(&rows);
        } else if (!gait_scan_number(&line, &counts[i++])) {
            return gait_refuse(importer, rows.place,
                               "is not an OFF file: a count should come here");
        }
    }
    double vertices = counts[first], lines = vertices + counts[first + 1];
    for (uint32_t done = 0; done < lines; done++) {
        if (!(line = gait_rows_next(&rows))) {
            return gait_refuse(importer, rows.place,
                               "is cut short: it has %u of the %.0f lines that its header promises",
                               (unsigned)done, lines);
        }
        if (done >= vertices && !check_face(importer, rows.place, line, vertices)) return false;
    }
    return true;
}
