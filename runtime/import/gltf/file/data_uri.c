#include "import/gltf/file/data_uri.h"

#include <string.h>

static int base64_value(char c)
{
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (gait_is_digit(c)) return c - '0' + 52;
    if (c == '+' || c == '/') return c == '+' ? 62 : 63;
    return -1;
}

bool gait_data_uri_decode(const char *uri, gait_text *out)
{
    const char *start = strstr(uri, ";base64,");
    if (!start) return false;
    start += strlen(";base64,");
    gait_text_add(out, start, strlen(start)); /* room enough, to be written over */
    out->size = 0;
    unsigned bits = 0, count = 0;
    for (const char *at = start; *at && *at != '=' && !out->failed; at++) {
        int value = base64_value(*at);
        if (value < 0) return false;
        bits = (bits << 6 | (unsigned)value) & 0xfff;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        out->bytes[out->size++] = (char)(bits >> count);
    }
    return true;
}
