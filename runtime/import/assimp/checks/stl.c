/* A text STL must close each solid that it opens. */
#include "import/assimp/checks/checks.h"

#include "base/memory/bytes.h"
#include "base/text/scan.h"
#include "import/assimp/checks/rows.h"

enum { HEADER = 80, COUNT = 4, TRIANGLE = 50 };

bool gait_is_binary_stl(const gait_text *file)
{
    if (file->size < HEADER + COUNT) return false;
    uint64_t count = gait_bytes_get(file->bytes + HEADER, COUNT);
    return file->size == HEADER + COUNT + TRIANGLE * count;
}

bool gait_check_stl(gait_importer *importer, const gait_text *file)
{
    if (gait_is_binary_stl(file)) return true;
    gait_rows rows = gait_rows_of(importer, file);
    bool is_open = false;
    for (char *line; (line = gait_rows_next(&rows));) {
        if (gait_starts_with(line, "solid")) is_open = true;
        if (strstr(line, "endsolid")) is_open = false;
    }
    return !is_open || gait_refuse(importer, rows.place, "is cut short: it has no 'endsolid'");
}
