/* Wide encodings and the locale on Windows. */
#include "base/system/system.h"

#include "base/memory/array.h"
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Windows converts only little-endian UTF-16, so the other three go by way of it. */
typedef GAIT_ARRAY(WCHAR) native_text;

static uint32_t unit_at(gait_wide_encoding wide, const char *bytes)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < wide.unit_size; i++) {
        unit = unit << 8 | (uint8_t)bytes[wide.big_endian ? i : wide.unit_size - 1 - i];
    }
    return unit;
}

static void add_unit(gait_wide_encoding wide, uint32_t unit, gait_text *out)
{
    for (size_t i = 0; i < wide.unit_size; i++) {
        uint8_t byte = (uint8_t)(unit >> 8 * (wide.big_endian ? wide.unit_size - 1 - i : i));
        gait_text_add(out, &byte, 1);
    }
}

static bool add_native(native_text *text, uint32_t unit)
{
    if (unit <= 0xffff) return gait_array_push(NULL, text, (WCHAR)unit);
    if (unit > 0x10ffff) return gait_array_push(NULL, text, 0xfffd);
    return gait_array_push(NULL, text, (WCHAR)(HIGH_SURROGATE_START + ((unit - 0x10000) >> 10))) &&
           gait_array_push(NULL, text, (WCHAR)(LOW_SURROGATE_START + (unit & 0x3ff)));
}

size_t gait_utf8_from_wide(gait_wide_encoding wide, const char *bytes, size_t size, gait_text *out)
{
    size -= size % wide.unit_size;
    if (size > 0 && wide.unit_size == 2 && IS_HIGH_SURROGATE(unit_at(wide, bytes + size - 2))) {
        size -= 2;
    }
    native_text native = {0};
    for (size_t at = 0; at < size && !out->failed; at += wide.unit_size) {
        out->failed = !add_native(&native, unit_at(wide, bytes + at));
    }
    int count = (int)native.count;
    int room = WideCharToMultiByte(CP_UTF8, 0, native.items, count, NULL, 0, NULL, NULL);
    char *utf8 = gait_allocate(NULL, (size_t)room + 1);
    out->failed |= !utf8 || (count > 0 && room == 0);
    if (utf8) WideCharToMultiByte(CP_UTF8, 0, native.items, count, utf8, room, NULL, NULL);
    gait_text_add(out, utf8, (size_t)room);
    gait_free(NULL, utf8, (size_t)room + 1);
    gait_array_free(NULL, &native);
    return size;
}

bool gait_wide_from_utf8(gait_wide_encoding wide, const char *bytes, size_t size, gait_text *out)
{
    native_text native = {0};
    out->failed |= !gait_array_reserve(NULL, &native, size + 1);
    int count = out->failed || !native.items
                    ? 0
                    : MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, (int)size,
                                          native.items, (int)size);
    for (int i = 0; i < count; i++) {
        uint32_t unit = native.items[i];
        if (wide.unit_size == 4 && IS_HIGH_SURROGATE(unit)) {
            unit = 0x10000 + ((unit & 0x3ff) << 10 | (native.items[++i] & 0x3ffu));
        }
        add_unit(wide, unit, out);
    }
    gait_array_free(NULL, &native);
    return count > 0 || size == 0;
}

gait_saved_locale gait_locale_use_c(void)
{
    const char *name = setlocale(LC_ALL, NULL);
    if (!name || strcmp(name, "C") == 0) return (gait_saved_locale){0};
    /* The old msvcrt.dll has no locale for one thread, and the program's is not ours to change. */
    int mode = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    if (mode == -1) return (gait_saved_locale){0};
    gait_saved_locale saved = {_strdup(setlocale(LC_ALL, NULL)), mode};
    if (saved.locale) setlocale(LC_ALL, "C");
    return saved;
}

void gait_locale_restore(gait_saved_locale saved)
{
    if (!saved.mode) return;
    if (saved.locale) setlocale(LC_ALL, saved.locale);
    free(saved.locale);
    _configthreadlocale(saved.mode);
}
