#include "sim/transfer/tuning.h"

#include "sim/params/table.h"

static void code_value(gait_coder *coder, gait_param_value *value)
{
    const char *text = value->text;
    switch (value->type) {
    case GAIT_PARAM_NUMBER: gait_code_any_number(coder, &value->number); break;
    case GAIT_PARAM_BOOLEAN: gait_code_flags(coder, (bool *[]){&value->boolean}, 1); break;
    case GAIT_PARAM_TEXT:
        gait_code_text(coder, &text, GAIT_PARAM_TEXT_SIZE);
        *value = gait_param_text(text);
        break;
    case GAIT_PARAM_CURVE:
        value->curve.count =
            gait_code_count(coder, value->curve.count, GAIT_MAX_CURVE_KEYS, "keys in a curve");
        for (size_t i = 0; i < value->curve.count; i++) {
            gait_code_finite(coder, &value->curve.keys[i].x);
            gait_code_finite(coder, &value->curve.keys[i].y);
        }
        break;
    }
}

static gait_param tuned_param(const gait_transfer *t, lua_State *L, size_t index)
{
    gait_param param = gait_params_describe(L, -1, index);
    gait_param_take_tuning(&param, &t->player->tuning, t->player->style->path);
    return param;
}

static size_t count_tuned(const gait_transfer *t, lua_State *L, size_t count)
{
    size_t tuned = 0;
    for (size_t i = 0; t->player->tuning.entries.count > 0 && i < count; i++)
        tuned += tuned_param(t, L, i).differs;
    return tuned;
}

/* Each is its index, from 1, and its value. A 0 ends the list. */
static void write_tuned(gait_transfer *t, lua_State *L, size_t count)
{
    for (size_t i = 0; t->player->tuning.entries.count > 0 && i < count; i++) {
        gait_param param = tuned_param(t, L, i);
        if (!param.differs) continue;
        gait_code_count(&t->coder, i + 1, count, "parameters");
        code_value(&t->coder, &param.value);
    }
    gait_code_count(&t->coder, 0, 0, "");
}

static void read_tuned(gait_transfer *t, lua_State *L, size_t count, gait_tuning_record *record)
{
    gait_coder *coder = &t->coder;
    for (size_t last = 0, place; (place = gait_code_count(coder, 0, count, "")) > 0; last = place) {
        gait_param param = tuned_param(t, L, place - 1);
        gait_param_value value = param.file_value;
        code_value(coder, &value);
        if (!gait_coder_require(coder, place > last && gait_param_allows(&param, value, NULL)))
            return;
        record->differs |= !param.differs || !gait_param_values_equal(value, param.value);

        gait_text bytes = {0};
        gait_tuned_encode(&bytes, &param, value);
        gait_script_entry entry = {
            t->player->style->path, param.name, "", bytes.bytes, bytes.size, 0};
        if (bytes.failed || !gait_script_map_put(&record->tuning, entry, NULL))
            gait_coder_fail(coder, GAIT_ERROR_MEMORY, "out of memory");
        gait_text_free(&bytes);
    }
    record->differs |= count_tuned(t, L, count) != record->tuning.entries.count;
}

void gait_code_tuning(gait_transfer *t, lua_State *L, gait_tuning_record *record)
{
    bool has_params = lua_rawgeti(L, LUA_REGISTRYINDEX, t->player->style->params) == LUA_TTABLE;
    size_t count = has_params ? gait_params_count(L, -1) : 0;
    if (gait_coder_reads(&t->coder)) {
        read_tuned(t, L, count, record);
    } else {
        write_tuned(t, L, count);
    }
    lua_pop(L, 1);
}

void gait_tuning_record_apply(const gait_transfer *t, lua_State *L,
                              const gait_tuning_record *record)
{
    gait_actor *player = t->player;
    gait_error error;
    gait_script_map_remove(&player->tuning, player->style->path, NULL);
    if (!gait_script_map_merge(&player->tuning, &record->tuning, &error))
        luaL_error(L, "%s", error.message);
    gait_style_tune(L, player->style, &player->tuning);
}
