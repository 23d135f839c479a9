#include "search/slug.h"

#include "base/text/scan.h"
#include "base/text/text.h"
#include <string.h>

static bool is_printable(const char *text)
{
    gait_text printable = {0};
    gait_text_add_printable(&printable, text, strlen(text));
    bool is_same = printable.size == strlen(text);
    gait_text_free(&printable);
    return is_same;
}

gait_slug gait_slug_of(const char *name, char separator)
{
    gait_slug start, slug;
    gait_copy_cut(start.text, sizeof start.text, name);
    bool keeps_unicode = is_printable(start.text), is_new_word = false;
    size_t size = 0;
    for (const char *at = start.text; *at; at++) {
        bool stays =
            (unsigned char)*at > 127 ? keeps_unicode : gait_is_letter(*at) || gait_is_digit(*at);
        if (stays && is_new_word) slug.text[size++] = separator;
        if (stays) slug.text[size++] = *at;
        is_new_word = !stays && size > 0;
    }
    slug.text[size] = '\0';
    return slug;
}
