#include "fuzz/load_model.h"
#include "import/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char LIBRARY[] = "newmtl red\nKd 1 0 0\nnewmtl glass\nd 0.5\n";
    if (gait_file_stamp_of("a.mtl").kind == GAIT_FILE_MISSING) {
        write_input("a.mtl", LIBRARY, sizeof LIBRARY - 1);
    }
    write_input("input.obj", bytes, size);
    load_model("input.obj");
    return 0;
}
