#include "sim/params/number_text.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool gait_number_parse(const char *text, double *number)
{
    char local[64], *end;
    size_t length = strlen(text);
    if (length == 0 || length >= sizeof local || strchr(text, ',')) return false;
    memcpy(local, text, length + 1);
    char *point = strchr(local, '.');
    if (point) *point = localeconv()->decimal_point[0];
    *number = strtod(local, &end);
    return *end == '\0' && isfinite(*number);
}

void gait_number_write(gait_text *text, double number)
{
    char digits[40];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number) break;
    }
    char *point = strchr(digits, localeconv()->decimal_point[0]);
    if (point) *point = '.';
    gait_text_format(text, "%s", digits);
}
