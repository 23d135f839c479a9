/* The geometry that a recording holds. Compression would stop nearly every mutation at the door, so
 * the input is what is inside. Whatever is read must pack again, to the same geometry. */
#include "fuzz/fuzz.h"
#include "game/reload/models/packed.h"
#include "model/geometry_hash.h"
#include "sim/scene/geometry.h"
#include <zstd.h>

static void check_round_trip(const gait_model *model)
{
    gait_text packed = {0};
    if (!gait_model_pack(model, &packed)) abort();
    gait_model *again = gait_model_unpack(packed.bytes, packed.size, "input", NULL);
    if (!again || gait_model_geometry_hash(again) != gait_model_geometry_hash(model)) abort();
    gait_model_destroy(again);
    gait_text_free(&packed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gait_model_destroy(gait_model_unpack((const char *)bytes, size, "input", NULL));

    size_t room = ZSTD_compressBound(size);
    char *packed = malloc(room);
    gait_model *model =
        gait_model_unpack(packed, ZSTD_compress(packed, room, bytes, size, 1), "input", NULL);
    free(packed);
    if (!model) return 0;
    check_round_trip(model);
    gait_geometry *geometry = gait_geometry_create(model, NULL);
    if (geometry) gait_geometry_release(geometry);
    return 0;
}
