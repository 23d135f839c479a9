#include "model/model.h"

#include "base/memory/pool.h"
#include <stdlib.h>

gait_model *gait_model_seal(const gait_model *contents, gait_pool *pool)
{
    gait_model *model = gait_pool_take(pool, sizeof *model);
    gait_pool *kept = pool->failed ? NULL : malloc(sizeof *kept);
    if (!kept) return NULL;
    *kept = *pool;
    *pool = (gait_pool){0};
    *model = *contents;
    model->pool = kept;
    model->bytes = kept->bytes;
    return model;
}

void gait_model_destroy(gait_model *model)
{
    if (!model) return;
    gait_pool *pool = model->pool; /* which holds the model itself */
    gait_pool_free(pool);
    free(pool);
}
