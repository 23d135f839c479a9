#include "app/workbench/feel/feel.h"

#include "app/workbench/feel/measure.h"
#include "base/math/hash.h"
#include "base/system/system.h"
#include <stdatomic.h>

enum { MAX_ROWS = 32 };

typedef struct {
    gait_feel_row rows[MAX_ROWS];
    size_t count;
    gait_error error;
} feel_result;

struct gait_feel {
    feel_result shown;
    uint64_t edits; /* reloads so far */
    uint64_t key;   /* of the latest style given to the worker */

    /* The worker's alone, until it sets `done`. */
    gait_thread *worker;
    atomic_bool done;
    gait_tuned_style style;
    bool at_other_rates;
    feel_result next;
};

static void copy_field(lua_State *L, const char *name, char *text, size_t size)
{
    lua_getfield(L, -1, name);
    snprintf(text, size, "%s", luaL_checkstring(L, -1));
    lua_pop(L, 1);
}

static void read_rows(lua_State *L, void *user)
{
    gait_feel *feel = user;
    gait_measure_push_module(L, "feel");
    lua_getfield(L, -1, "rows");
    gait_measure_push_feel(L, feel->at_other_rates ? "measure" : "at_rate", &feel->style);
    lua_call(L, 1, 1);
    feel_result *next = &feel->next;
    while (next->count < MAX_ROWS && lua_geti(L, -1, (lua_Integer)next->count + 1) == LUA_TTABLE) {
        gait_feel_row *row = &next->rows[next->count++];
        copy_field(L, "label", row->label, sizeof row->label);
        copy_field(L, "text", row->text, sizeof row->text);
        copy_field(L, "tip", row->tip, sizeof row->tip);
        lua_pop(L, 1);
    }
}

static void work(void *user)
{
    gait_feel *feel = user;
    feel->next = (feel_result){0};
    gait_script *script = gait_measure_open(&feel->next.error);
    if (script) gait_script_protect(gait_script_lua(script), read_rows, feel, &feel->next.error);
    gait_script_destroy(script);
    atomic_store(&feel->done, true);
}

static uint64_t key_of(const gait_feel *feel, gait_game *game)
{
    uint64_t hash = gait_hash_string(feel->edits, gait_game_script(game, GAIT_ROLE_STYLE).path);
    size_t count;
    const gait_param *params = gait_tuning_params(gait_game_tuning(game), GAIT_ROLE_STYLE, &count);
    gait_text values = {0};
    for (size_t i = 0; i < count; i++) gait_param_value_encode(&values, params[i].value);
    hash = gait_hash_bytes(hash, values.bytes, values.size);
    gait_text_free(&values);
    return hash;
}

static void collect(gait_feel *feel)
{
    gait_thread_join(feel->worker);
    feel->worker = NULL;
    feel->shown = feel->next;
}

static void start(gait_feel *feel, gait_game *game)
{
    gait_tuned_style_free(&feel->style);
    atomic_store(&feel->done, false);
    feel->worker = gait_tuned_style_read(&feel->style, game) ? gait_thread_start(work, feel) : NULL;
    if (feel->worker) return;
    feel->shown.count = 0;
    gait_error_set(&feel->shown.error, GAIT_ERROR_SYSTEM, "no memory or no thread to measure with");
}

gait_feel *gait_feel_create(void)
{
    return gait_allocate(NULL, sizeof(gait_feel));
}

void gait_feel_destroy(gait_feel *feel)
{
    if (!feel) return;
    if (feel->worker) collect(feel);
    gait_tuned_style_free(&feel->style);
    gait_free(NULL, feel, sizeof *feel);
}

/* While a slider moves, only the style's own rate is measured, which keeps up with the hand. The
 * other rates follow once it rests. */
void gait_feel_update(gait_feel *feel, gait_game *game)
{
    if (feel->worker && !atomic_load(&feel->done)) return;
    if (feel->worker) collect(feel);

    uint64_t key = key_of(feel, game);
    bool changed = key != feel->key;
    if (!changed && (feel->at_other_rates || gait_feel_problem(feel))) return;
    feel->key = key;
    feel->at_other_rates = !changed;
    start(feel, game);
}

void gait_feel_outdate(gait_feel *feel)
{
    feel->edits++;
}

const gait_feel_row *gait_feel_rows(const gait_feel *feel, size_t *count)
{
    *count = feel->shown.count;
    return feel->shown.rows;
}

const char *gait_feel_problem(const gait_feel *feel)
{
    return feel->shown.error.status == GAIT_OK ? NULL : feel->shown.error.message;
}

bool gait_feel_busy(const gait_feel *feel)
{
    return feel->worker != NULL;
}
