/* cmocka, with the headers that it needs first, and a check for doubles. */
#ifndef GAIT_TESTS_TESTING_H
#define GAIT_TESTS_TESTING_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* cmocka 2 deprecates what cmocka 1 has no other name for, and takes the word "stop". */
#define CMOCKA_DISABLE_DEPRECATION_WARNINGS
#include <cmocka.h>
#undef stop

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* Ends one test of a file where the system lacks threads. */
#ifdef GAIT_TEST_LACKS_THREADS
#define needs_threads() return (void)print_message("SKIP: this system lacks threads\n")
#else
#define needs_threads() (void)0
#endif

#define assert_near(got, wanted, tolerance) \
    check_near(got, wanted, tolerance, #got, __FILE__, __LINE__)

static inline void check_near(double got, double wanted, double tolerance, const char *what,
                              const char *file, int line)
{
    if (fabs(got - wanted) <= tolerance) return;
    print_error("%s is %.17g, wanted %.17g within %g\n", what, got, wanted, tolerance);
    _fail(file, line);
}

#endif
