#include "app/workbench/feel/feel.h"

#include "app/workbench/feel/measure.h"
#include "base/math/hash.h"
#include "base/system/job.h"
#include <string.h>

enum { MAX_ROWS = 32 };

typedef struct {
    gait_feel_row rows[MAX_ROWS];
    size_t count;
    gait_error error;
} feel_result;

/* A job's request is this, and then the parameters that are tuned. */
typedef struct {
    gait_path style;
    bool at_other_rates;
    gait_tuned_param params[];
} feel_request;

typedef struct {
    gait_tuned_style style;
    bool at_other_rates;
    feel_result result;
} measurement;

struct gait_feel {
    feel_result shown;
    uint64_t edits; /* reloads so far */
    gait_job *job;
    uint64_t key;        /* of the latest style given to a job */
    bool at_other_rates; /* what that job was asked for */
};

static void copy_field(lua_State *L, const char *name, char *text, size_t size)
{
    lua_getfield(L, -1, name);
    snprintf(text, size, "%s", luaL_checkstring(L, -1));
    lua_pop(L, 1);
}

static void read_rows(lua_State *L, void *user)
{
    measurement *m = user;
    gait_measure_push_module(L, "feel");
    lua_getfield(L, -1, "rows");
    gait_measure_push_feel(L, m->at_other_rates ? "measure" : "at_rate", &m->style);
    lua_call(L, 1, 1);
    feel_result *next = &m->result;
    while (next->count < MAX_ROWS && lua_geti(L, -1, (lua_Integer)next->count + 1) == LUA_TTABLE) {
        gait_feel_row *row = &next->rows[next->count++];
        copy_field(L, "label", row->label, sizeof row->label);
        copy_field(L, "text", row->text, sizeof row->text);
        copy_field(L, "tip", row->tip, sizeof row->tip);
        lua_pop(L, 1);
    }
}

static void work(const void *bytes, size_t size, gait_text *answer)
{
    const feel_request *request = bytes;
    measurement m = {.style.path = request->style, .at_other_rates = request->at_other_rates};
    m.style.params.items = (gait_tuned_param *)request->params; /* borrowed, and only read */
    m.style.params.count = (size - sizeof *request) / sizeof request->params[0];
    gait_script *script = gait_measure_open(&m.result.error);
    if (script) gait_script_protect(gait_script_lua(script), read_rows, &m, &m.result.error);
    gait_script_destroy(script);
    gait_text_add(answer, &m.result, sizeof m.result);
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

static void show_failure(gait_feel *feel, const char *cause)
{
    feel->shown.count = 0;
    gait_error_set(&feel->shown.error, GAIT_ERROR_SYSTEM, "%s", cause);
}

static void collect(gait_feel *feel)
{
    gait_text answer;
    if (gait_job_finish(feel->job, &answer)) {
        memcpy(&feel->shown, answer.bytes, sizeof feel->shown);
    } else {
        show_failure(feel, "the measurement could not be finished");
    }
    gait_text_free(&answer);
    feel->job = NULL;
}

static void start(gait_feel *feel, gait_game *game)
{
    gait_tuned_style style;
    gait_text request = {0};
    if (gait_tuned_style_read(&style, game)) {
        feel_request head = {style.path, feel->at_other_rates};
        gait_text_add(&request, &head, sizeof head);
        for (size_t i = 0; i < style.params.count; i++)
            gait_text_add(&request, &style.params.items[i], sizeof style.params.items[i]);
        if (!request.failed) feel->job = gait_job_start(work, request.bytes, request.size);
    }
    gait_text_free(&request);
    gait_tuned_style_free(&style);
    if (!feel->job) show_failure(feel, "no memory or no thread to measure with");
}

gait_feel *gait_feel_create(void)
{
    return gait_allocate(NULL, sizeof(gait_feel));
}

void gait_feel_destroy(gait_feel *feel)
{
    if (!feel) return;
    if (feel->job) collect(feel);
    gait_free(NULL, feel, sizeof *feel);
}

/* While a slider moves, only the style's own rate is measured, which keeps up with the hand. The
 * other rates follow once it rests. */
void gait_feel_update(gait_feel *feel, gait_game *game)
{
    if (feel->job && !gait_job_is_done(feel->job)) return;
    if (feel->job) collect(feel);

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
    return feel->job != NULL;
}
