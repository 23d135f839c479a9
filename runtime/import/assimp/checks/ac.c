/* Each object of an AC3D file ends by saying how many children follow it. */
#include "import/assimp/checks/checks.h"

#include "base/text/scan.h"
#include "import/assimp/checks/rows.h"

bool gait_check_ac(gait_importer *importer, const gait_text *file)
{
    gait_rows rows = gait_rows_of(importer, file);
    bool is_open = false;
    double objects = 0.0, promised = 1.0, count;
    for (char *line; (line = gait_rows_next(&rows));) {
        const char *word = gait_scan_word(&line);
        if (strcmp(word, "OBJECT") == 0) {
            is_open = true;
            objects++;
        } else if (strcmp(word, "kids") == 0 && gait_scan_number(&line, &count)) {
            is_open = false;
            promised += count;
        }
    }
    if (is_open) return gait_refuse(importer, rows.place, "is cut short: it ends inside an object");
    if (objects < promised && objects > 0.0) { /* some exporters miscount, so it may be whole */
        gait_importer_warn(importer, rows.place,
                           "ends after %.0f of the %.0f objects that it promises", objects,
                           promised);
    }
    return true;
}
