/* Changes this program's environment. A file that includes it first defines _POSIX_C_SOURCE. */
#ifndef GAIT_TESTS_ENVIRONMENT_H
#define GAIT_TESTS_ENVIRONMENT_H

#include "support/testing.h"
#include <stdlib.h>

/* A `value` of NULL removes the variable. */
static inline void set_variable(const char *name, const char *value)
{
#ifdef _WIN32
    assert_int_equal(_putenv_s(name, value ? value : ""), 0);
#else
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
#endif
}

#endif
