#include "import/assimp/checks/rows.h"

#include "base/text/scan.h"

gait_rows gait_rows_of(const gait_importer *importer, const gait_text *file)
{
    return (gait_rows){file->bytes, file->bytes + file->size, gait_whole_file(importer), ""};
}

char *gait_rows_next(gait_rows *rows)
{
    while (rows->at < rows->end) {
        size_t size = 0;
        for (; rows->at < rows->end && *rows->at != '\n' && *rows->at != '\r'; rows->at++) {
            if (size + 1 < sizeof rows->text) rows->text[size++] = *rows->at;
        }
        rows->text[size] = '\0';
        if (rows->end - rows->at > 1 && memcmp(rows->at, "\r\n", 2) == 0) rows->at++;
        if (rows->at < rows->end) rows->at++;
        rows->place.line++;
        char *line = rows->text;
        if (!gait_at_line_end(&line)) return line;
    }
    return NULL;
}
