#include "harness.h"

#include "base/system/system.h"
#include <stdio.h>
#include <stdlib.h>

double bench_clock(void)
{
    return gait_processor_clock();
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
