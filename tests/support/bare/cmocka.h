/* The few names of cmocka's that the library's tests use, for targets that have no cmocka. The
 * first failure ends the program. */
#ifndef GAIT_TESTS_BARE_CMOCKA_H
#define GAIT_TESTS_BARE_CMOCKA_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    int (*before)(void **state), (*after)(void **state);
};

#define print_message(...) printf(__VA_ARGS__)
#define print_error(...) fprintf(stderr, __VA_ARGS__)

#define _fail(file, line) bare_check(false, "see above", file, line) /* NOLINT */
#define fail() _fail(__FILE__, __LINE__)
#define fail_msg(...) (print_error(__VA_ARGS__), fail())

#define assert_true(value) bare_check(value, #value, __FILE__, __LINE__)
#define assert_false(value) assert_true(!(value))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((a) == (b))
#define assert_ptr_not_equal(a, b) assert_true((a) != (b))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_int_not_equal(a, b) assert_true((uint64_t)(a) != (uint64_t)(b))
#define assert_int_equal(a, b) bare_equal((uint64_t)(a), (uint64_t)(b), __FILE__, __LINE__)
#define assert_in_range(value, low, high) \
    assert_true(bare_within((uint64_t)(value), (uint64_t)(low), (uint64_t)(high)))

#define cmocka_unit_test(test) ((struct CMUnitTest){#test, test, NULL, NULL})
#define cmocka_unit_test_setup_teardown(test, before, after) \
    ((struct CMUnitTest){#test, test, before, after})
#define cmocka_run_group_tests(tests, before, after) \
    bare_run(tests, sizeof(tests) / sizeof((tests)[0]))

static inline void bare_check(bool holds, const char *what, const char *file, int line)
{
    if (holds) return;
    print_error("%s:%d: failed: %s\n", file, line, what);
    exit(1);
}

static inline void bare_equal(uint64_t a, uint64_t b, const char *file, int line)
{
    if (a == b) return;
    print_error("%#" PRIx64 " != %#" PRIx64 "\n", a, b);
    _fail(file, line);
}

static inline bool bare_within(uint64_t value, uint64_t low, uint64_t high)
{
    return low <= value && value <= high;
}

static inline int bare_run(const struct CMUnitTest *tests, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        void *state = NULL;
        printf("%s\n", tests[i].name);
        fflush(stdout);
        if (tests[i].before) assert_int_equal(tests[i].before(&state), 0);
        tests[i].run(&state);
        if (tests[i].after) assert_int_equal(tests[i].after(&state), 0);
    }
    return 0;
}

#endif
