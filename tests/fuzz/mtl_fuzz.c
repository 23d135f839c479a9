#include "fuzz/load_model.h"
#include "import/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char MODEL[] = "mtllib input.mtl\nv 0 0 0\nv 1 0 0\nv 0 0 1\nvt 0 1\n"
                                "usemtl red\nf 1/1 2/1 3/1\nusemtl glass\nf 3 2 1\n";
    static const char PICTURE[] = "P6 1 1 255 abc";
    if (gait_file_stamp_of("model.obj").kind == GAIT_FILE_MISSING) {
        write_input("model.obj", MODEL, sizeof MODEL - 1);
        write_input("a b.ppm", PICTURE, sizeof PICTURE - 1);
    }
    write_input("input.mtl", bytes, size);
    if (!load_model("model.obj")) abort(); /* whatever is wrong with materials is only a warning */
    return 0;
}
