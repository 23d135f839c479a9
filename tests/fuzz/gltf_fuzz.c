/* The input is a .gltf or a .glb, which the reader tells apart by their first bytes. */
#include "fuzz/load_model.h"
#include "import/load.h"

/* A few bytes can rightly ask for millions of instances, which is slow but no fault. */
static bool is_still_small(void *reports, double fraction)
{
    return fraction <= 0.6 || ++*(int *)reports < 8;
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
