/* What the fuzz targets share. Each runs in an empty folder of its own. */
#ifndef GAIT_TESTS_FUZZ_H
#define GAIT_TESTS_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static inline void write_input(const char *path, const void *bytes, size_t size)
{
    /* Some file systems go to the disk for a file that is cut to nothing and written again. */
    remove(path);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) abort();
}

#endif
