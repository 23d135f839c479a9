#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double bench_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void bench_figure(const char *engine, const char *figure, double value)
{
    printf("%s %s %.3f\n", engine, figure, value);
}

void *bench_allocate(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (!block) bench_abandon("out of memory");
    return block;
}

void bench_abandon(const char *why)
{
    fprintf(stderr, "bench: %s\n", why);
    exit(1);
}
