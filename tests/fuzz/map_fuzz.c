#include "fuzz/load_model.h"
#include "import/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    write_input("input.map", bytes, size);
    load_model("input.map");
    return 0;
}
