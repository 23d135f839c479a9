/* The input is a .gltf or a .glb, which the reader tells apart by their first bytes. */
#include "fuzz/load_model.h"
#include "import/load.h"

/* A few bytes can rightly ask for millions of instances, which is slow but no fault. */
static bool is_still_small(void *reports, double fraction)
{
    return fraction <= 0.6 || ++*(int *)reports < 8;
}

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

/* Most changes of length only break the JSON or the GLB's chunks, so most are made in place: to a
 * digit, or to a few bytes of data. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    enum { WINDOW = 4 };
    if (size <= WINDOW || seed % 4 == 0) return LLVMFuzzerMutate(bytes, size, room);
    size_t at = seed / 64 % (size - WINDOW);
    if (seed % 4 == 1) {
        LLVMFuzzerMutate(bytes + at, WINDOW, WINDOW);
        return size;
    }
    for (size_t i = 1; i < size; i++) {
        uint8_t *byte = &bytes[(at + i) % (size - 1)];
        if (!strchr(":,[", *byte) || *byte == 0 || byte[1] < '0' || byte[1] > '9') continue;
        while (seed % 4 == 3 && byte + 2 < bytes + size && byte[2] >= '0' && byte[2] <= '9') byte++;
        byte[1] = (uint8_t)('0' + seed / 4 % 10);
        break;
    }
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    write_input("input.glb", bytes, size);
    for (int figure = 0; figure < 2; figure++) {
        int reports = 0;
        load_model_with("input.glb", (gait_model_options){
                                         .figure = figure,
                                         .progress = is_still_small,
                                         .user = &reports,
                                     });
    }
    return 0;
}
