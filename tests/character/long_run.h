/* The property tests are quick unless the environment asks for more. */
#ifndef GAIT_TESTS_LONG_RUN_H
#define GAIT_TESTS_LONG_RUN_H

#include <stdint.h>
#include <stdlib.h>

static inline uint64_t long_run_setting(const char *name, uint64_t otherwise)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : otherwise;
}

static inline uint64_t long_run_moves(void)
{
    return long_run_setting("GAIT_MOVES", 100000);
}

#endif
