#include "import/brush/read.h"

#include "import/brush/entities.h"
#include "import/brush/game.h"
#include "import/brush/layers.h"
#include "import/brush/mesh/parts.h"
#include "import/brush/syntax/quake.h"
#include "import/brush/syntax/vmf.h"
#include "import/brush/textures/library.h"
#include <stdlib.h>

/* Metres to a unit, as the styles `quake` and `surf` have them. */
static const double QUAKE_UNITS_PER_METRE = 32.0, INCH = 0.0254;

static bool read_brushes(gait_importer *importer, bool (*parse)(gait_map *, gait_importer *),
                         double unit)
{
    bool z_up = gait_importer_options(importer)->up != GAIT_UP_Y;
    gait_importer_set_axes(importer, (gait_file_axes){.z_up = z_up, .unit = unit});

    gait_map map = {0};
    gait_map_texture *textures = NULL;
    bool good = parse(&map, importer) && gait_map_omit_layers(&map, importer) &&
                gait_map_name_game(&map, importer);
    gait_model *model = gait_importer_model(importer);
    uint64_t without_textures = model->format_1_hash;
    good = good && (textures = gait_map_find_textures(&map, importer)) &&
           gait_map_add_parts(&map, textures, importer) &&
           gait_map_place_entities(&map, textures, importer);
    model->format_1_hash = without_textures;
    free(textures);
    gait_map_free(&map);
    return good;
}

bool gait_read_map(gait_importer *importer)
{
    double scale = gait_importer_options(importer)->scale;
    return read_brushes(importer, gait_map_parse_quake, scale / QUAKE_UNITS_PER_METRE);
}

bool gait_read_vmf(gait_importer *importer)
{
    double scale = gait_importer_options(importer)->scale;
    return read_brushes(importer, gait_map_parse_vmf, scale * INCH);
}
