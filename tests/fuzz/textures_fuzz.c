/* The other files that give a map its textures: .vtf, .wal, .vmt and .shader. */
#include "import/brush/textures/palette.h"
#include "import/brush/textures/paletted.h"
#include "import/brush/textures/scripts.h"
#include "import/brush/textures/vtf.h"

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    enum { ROOM = 1 << 24 };
    gait_text file = {malloc(size + 1), size, size + 1, false};
    if (!file.bytes) abort();
    memcpy(file.bytes, bytes, size);
    file.bytes[size] = '\0';

    gait_image image;
    gait_error error;
    if (gait_vtf_decode(&file, ROOM, &image, &error)) free(image.pixels);
    if (gait_wal_decode(&file, gait_quake_palette, ROOM, &image, &error)) free(image.pixels);

    char name[GAIT_SCRIPT_WORD_BYTES];
    gait_texture_script script = gait_vmt_read(file.bytes);
    const char *at = file.bytes;
    do {
        if (!(script.opacity >= 0.0f && script.opacity <= 1.0f)) abort();
    } while (gait_shader_read(&at, name, &script));
    free(file.bytes);
    return 0;
}
