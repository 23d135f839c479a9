/* Wide encodings and the locale on POSIX systems. */
#include "base/system/posix/posix.h"

#include "base/system/system.h"
#include <errno.h>
#include <iconv.h>
#include <locale.h>

static const char *name_of(gait_wide_encoding wide)
{
    if (wide.unit_size == 2) return wide.big_endian ? "UTF-16BE" : "UTF-16LE";
    return wide.big_endian ? "UTF-32BE" : "UTF-32LE";
}

/* Returns how many bytes came before the end, or before a character that is cut or invalid, in
 * which case `invalid` says which. */
static size_t convert(iconv_t converter, const char *bytes, size_t size, gait_text *out,
                      bool *invalid)
{
    char *next = (char *)bytes;
    int cause;
    do {
        char piece[4096], *end = piece;
        size_t room = sizeof piece;
        cause = iconv(converter, &next, &size, &end, &room) == (size_t)-1 ? errno : 0;
        gait_text_add(out, piece, (size_t)(end - piece));
    } while (cause == E2BIG);
    *invalid = cause == EILSEQ;
    return (size_t)(next - bytes);
}

size_t gait_utf8_from_wide(gait_wide_encoding wide, const char *bytes, size_t size, gait_text *out)
{
    iconv_t converter = iconv_open("UTF-8", name_of(wide));
    out->failed |= (intptr_t)converter == -1;
    if ((intptr_t)converter == -1) return size;
    size_t used = 0;
    for (bool invalid = true; invalid;) {
        used += convert(converter, bytes + used, size - used, out, &invalid);
        if (invalid) gait_text_format(out, "\xef\xbf\xbd");
        if (invalid) used += wide.unit_size;
    }
    iconv_close(converter);
    return used;
}

bool gait_wide_from_utf8(gait_wide_encoding wide, const char *bytes, size_t size, gait_text *out)
{
    iconv_t converter = iconv_open(name_of(wide), "UTF-8");
    out->failed |= (intptr_t)converter == -1;
    if ((intptr_t)converter == -1) return false;
    bool invalid, whole = convert(converter, bytes, size, out, &invalid) == size;
    iconv_close(converter);
    return whole;
}

/* C libraries keep this locale ready, so asking for it costs little. With none, uselocale changes
 * nothing. */
gait_saved_locale gait_locale_use_c(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return (gait_saved_locale){.locale = plain ? uselocale(plain) : (locale_t)0};
}

void gait_locale_restore(gait_saved_locale saved)
{
    if (saved.locale) freelocale(uselocale(saved.locale));
}
