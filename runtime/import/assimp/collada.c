#include "import/assimp/collada.h"

#include "base/text/encoding.h"
#include "base/text/scan.h"

/* XML allows spaces before an element's text, and assimp takes them for part of a number or a name.
 * They are moved into the tag, where they mean nothing: "<a>  1" becomes "<a  >1". */
static void close_up(char *tag_end)
{
    char *text = tag_end + 1;
    if (gait_skip_spaces(&text) == '<') return;
    memmove(tag_end, tag_end + 1, (size_t)(text - tag_end - 1));
    text[-1] = '>';
}

bool gait_prepare_collada(gait_importer *importer, gait_text *file)
{
    if (!strstr(file->bytes, "<COLLADA")) return true; /* assimp says what it is not */
    if (!strstr(file->bytes, "</COLLADA")) {
        if (!gait_text_check_zeros(gait_importer_path(importer), 1, file->bytes, file->size,
                                   gait_importer_error(importer)))
            return false;
        uint32_t line = 1;
        for (const char *at = file->bytes; *at; at++) line += *at == '\n';
        return gait_refuse(importer, gait_at_line(importer, line),
                           "is cut short: it has no </COLLADA>");
    }
    for (char *at = strchr(file->bytes, '<'); at; at = strchr(at, '<')) {
        char *start = at++;
        at += strcspn(at, "<>");
        if (gait_is_letter(start[1]) && *at == '>' && at[-1] != '/') close_up(at);
    }
    return true;
}
