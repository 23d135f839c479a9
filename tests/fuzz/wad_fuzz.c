#include "fuzz/textured_map.h"
#include "import/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    write_input("input.wad", bytes, size);
    load_textured_map("level.map", "\"wad\" \"input.wad\"");
    return 0;
}
