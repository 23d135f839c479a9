#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void gait_error_set(gait_error *error, gait_status status, const char *format, ...)
{
    if (!error) return;
    gait_error made = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    *error = made;
}
