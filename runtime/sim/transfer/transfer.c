#include "sim/transfer/transfer.h"

#include "base/math/hash.h"
#include "sim/edit.h"
#include "sim/handles/extras.h"
#include "sim/scene/attachments.h"
#include "sim/state.h"
#include "sim/transfer/actor.h"
#include "sim/transfer/character.h"
#include "sim/transfer/filter.h"
#include "sim/transfer/moving.h"
#include "sim/transfer/read_values.h"
#include "sim/transfer/touches.h"
#include "sim/transfer/tuning.h"
#include "sim/transfer/write_values.h"
#include <inttypes.h>

enum { MARK = 'G', HEAD_SIZE = 2, CHECKSUM_SIZE = 4 };

/* A double counts ticks exactly up to here. */
static const uint64_t MOST_TICKS = UINT64_C(1) << 53;

/* A reader fills all of these before it changes anything. */
typedef struct {
    gait_sim_time time;
    gait_character_record character;
    gait_actor_record actor;
    gait_filter_record filter;
    gait_tuning_record tuning;
    gait_touches_record touches;
    gait_moving_records moving;
} player_record;

typedef struct {
    gait_transfer transfer;
    const gait_sim *sim;
    gait_sim *changed; /* the same, for a reader */
    player_record *record;
    bool has_snapshot;   /* the simulation has been saved, so a change may fail half way */
    bool needs_snapshot; /* it has not, and nothing was changed */
} player_job;

/* ---- The envelope ---- */

static uint64_t checksum_of(const char *bytes, size_t size)
{
    return gait_hash_integer(gait_hash_bytes(GAIT_HASH_START, bytes, size), size) >> 32;
}

void gait_transfer_seal(void *bytes, size_t size)
{
    if (size < CHECKSUM_SIZE) return;
    size -= CHECKSUM_SIZE;
    gait_bytes_put((char *)bytes + size, checksum_of(bytes, size), CHECKSUM_SIZE);
}

static bool open_envelope(gait_coder *coder, const char *bytes, size_t size, gait_error *error)
{
    if (!bytes || size < HEAD_SIZE + CHECKSUM_SIZE || size > GAIT_TRANSFER_MOST_BYTES ||
        bytes[0] != MARK) {
        return gait_fail(error, GAIT_ERROR_FILE, "these bytes are not a player's");
    }
    size -= CHECKSUM_SIZE;
    if (gait_bytes_get(bytes + size, CHECKSUM_SIZE) != checksum_of(bytes, size))
        return gait_fail(error, GAIT_ERROR_FILE, "the player's bytes are damaged, or cut short");
    if (bytes[1] != GAIT_TRANSFER_VERSION) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "the player's bytes are of version %d, and this Gait reads version %d",
                         (unsigned char)bytes[1], GAIT_TRANSFER_VERSION);
    }
    coder->from = (gait_byte_reader){bytes + HEAD_SIZE, bytes + size, false};
    coder->error = error;
    return true;
}

bool gait_transfer_tick(const void *bytes, size_t size, uint64_t *tick, gait_error *error)
{
    gait_coder coder = {0};
    if (!open_envelope(&coder, bytes, size, error)) return false;
    gait_code_whole(&coder, tick);
    return gait_coder_require(&coder, *tick <= MOST_TICKS);
}

/* ---- The parts, in order ---- */

static void code_time(gait_coder *coder, gait_sim_time *time, const gait_sim_time *now)
{
    *time = *now;
    gait_code_whole(coder, &time->ticks);
    gait_code_number(coder, &time->rate, GAIT_MIN_RATE, GAIT_MAX_RATE);
    gait_code_whole(coder, &time->rate_tick);
    gait_code_number(coder, &time->rate_time, -(double)MOST_TICKS, (double)MOST_TICKS);
    if (gait_coder_require(coder, time->ticks <= MOST_TICKS && time->rate_tick <= time->ticks) &&
        time->rate != now->rate) {
        gait_coder_fail(coder, GAIT_ERROR_ARGUMENT,
                        "the player was written at %g ticks a second, and here there are %g",
                        time->rate, now->rate);
    }
}

static void code_style(gait_coder *coder, const gait_style *style)
{
    uint64_t own = gait_hash_integer(GAIT_HASH_START, style->code_hash) >> 32, written = own;
    gait_code_bits(coder, &written, 4);
    if (written == own) return;
    gait_coder_fail(coder, GAIT_ERROR_ARGUMENT,
                    "%s: the player was written with another style, or another version of this one",
                    style->path);
}

/* A reader leaves `data` and `state` on the stack. */
static void code_player(player_job *job, lua_State *L)
{
    gait_transfer *t = &job->transfer;
    player_record *record = job->record;
    code_time(&t->coder, &record->time, &job->sim->state->time);
    code_style(&t->coder, t->player->style);
    gait_code_character(t, &record->character);
    gait_code_actor(t, &job->sim->actions, &record->actor);
    gait_code_filter(t, &record->filter);
    gait_code_tuning(t, L, &record->tuning);
    gait_code_touches(t, &record->touches);
    if (gait_coder_reads(&t->coder)) {
        gait_read_values(t, L);
    } else {
        gait_write_values(t, L);
    }
    gait_code_moving(t, &record->moving);
}

static bool run(player_job *job, uint32_t number, lua_CFunction work, gait_error *error)
{
    gait_transfer *t = &job->transfer;
    const gait_sim *sim = job->sim;
    t->scene = sim->scene;
    t->player = gait_owner_is_player(number) ? gait_actor_find(&sim->state->actors, number) : NULL;
    if (!t->player || !gait_scene_walker(t->scene, t->player->id))
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "there is no player %" PRIu32, number);
    if (!t->player->style || t->player->style->constants == LUA_NOREF)
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "player %" PRIu32 " has no style", number);
    if (!lua_checkstack(sim->L, 2)) return gait_fail_memory(error);

    /* It is large, and each part fills what it reads. */
    player_record record;
    record.tuning = (gait_tuning_record){.differs = false};
    record.touches = (gait_touches_record){.events.taken = 0};
    record.moving = (gait_moving_records){0};
    job->record = &record;
    lua_pushcfunction(sim->L, work);
    lua_pushlightuserdata(sim->L, job);
    bool done = gait_script_call_freely(sim->L, 1, 0, error);
    job->record = NULL;
    gait_script_map_free(&record.tuning.tuning);
    gait_touches_free(&record.touches);
    gait_moving_free(&record.moving);
    gait_array_free(NULL, &t->mentions);
    return done && gait_coder_is_well(&t->coder);
}

/* ---- Writing ---- */

static int write_player(lua_State *L)
{
    player_job *job = lua_touserdata(L, 1);
    const gait_tasks *tasks = &job->sim->state->tasks;
    for (size_t i = 0; i < tasks->list.count; i++) {
        const gait_task *task = &tasks->list.items[i];
        if (task->owner != job->transfer.player->number || task->thread == LUA_NOREF) continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, task->thread);
        gait_refuse_code(&job->transfer, L, lua_gettop(L),
                         "the player's state cannot be sent while this task runs");
        return 0;
    }
    code_player(job, L);
    return 0;
}

bool gait_sim_write_player(const gait_sim *sim, uint32_t player, gait_text *bytes,
                           gait_error *error)
{
    player_job job = {.transfer.coder = {.to = bytes, .error = error}, .sim = sim};
    bytes->size = 0;
    gait_text_add(bytes, (char[HEAD_SIZE]){MARK, GAIT_TRANSFER_VERSION}, HEAD_SIZE);
    bool written = run(&job, player, write_player, error);
    gait_write_number(bytes, 0, CHECKSUM_SIZE);
    if (written && bytes->failed) written = gait_fail_memory(error);
    if (written && bytes->size > GAIT_TRANSFER_MOST_BYTES) {
        written =
            gait_fail(error, GAIT_ERROR_LIMIT, "a player of more than %d bytes cannot be sent",
                      GAIT_TRANSFER_MOST_BYTES);
    }
    if (written) gait_transfer_seal(bytes->bytes, bytes->size);
    if (!written) gait_text_free(bytes);
    return written;
}

/* ---- Reading ---- */

/* A player with a running task cannot be written, so the reader's tasks are stopped to match. */
static void apply_time(gait_sim *sim, lua_State *L, const player_job *job)
{
    gait_sim_set_ticks(sim, job->record->time.ticks);
    sim->state->time = job->record->time;
    gait_tasks_stop_owned_by(&sim->state->tasks, L, job->transfer.player->number, false);
}

/* A filter and parameters seldom differ, and changing them can fail. */
static bool apply_settings(player_job *job, lua_State *L)
{
    gait_transfer *t = &job->transfer;
    const player_record *record = job->record;
    bool has_filter = gait_filter_record_holds(t, &record->filter);
    job->needs_snapshot = !job->has_snapshot && (!has_filter || record->tuning.differs);
    if (job->needs_snapshot) return false;
    gait_error error;
    if (!has_filter && !gait_filter_record_apply(t, &record->filter, &error)) {
        gait_coder_fail(&t->coder, error.status, "%s", error.message);
        return false;
    }
    if (record->tuning.differs) gait_tuning_record_apply(t, L, &record->tuning);
    return true;
}

static int read_player(lua_State *L)
{
    enum { JOB = 1, DATA, STATE };
    player_job *job = lua_touserdata(L, JOB);
    gait_transfer *t = &job->transfer;
    const player_record *record = job->record;
    code_player(job, L);
    if (!gait_coder_require(&t->coder, t->coder.from.at == t->coder.from.end)) return 0;
    if (!gait_actor_record_reserve(t, &record->actor) ||
        !gait_touches_reserve(t->scene, &record->touches) ||
        !gait_moving_reserve(t->scene, &record->moving)) {
        gait_coder_fail(&t->coder, GAIT_ERROR_MEMORY, "out of memory");
        return 0;
    }
    if (!apply_settings(job, L)) return 0;

    const gait_lua_world *world = gait_lua_only_world(L);
    if (gait_lua_push_extra(L, world, t->player->id, "data") != LUA_TNIL || !lua_isnil(L, DATA))
        gait_lua_set_extra(L, world, t->player->id, "data", DATA);
    lua_settop(L, STATE);
    lua_rawseti(L, LUA_REGISTRYINDEX, t->player->state);
    apply_time(job->changed, L, job);
    gait_character_record_apply(t, &record->character);
    gait_actor_record_apply(t, &record->actor);
    gait_touches_apply(t, &record->touches);
    gait_scene_follow(t->scene, gait_scene_walker(t->scene, t->player->id));
    gait_moving_apply(t->scene, &record->moving);
    return 0;
}

bool gait_sim_read_player(gait_sim *sim, uint32_t player, const void *bytes, size_t size,
                          gait_error *error)
{
    player_job job = {.sim = sim, .changed = sim};
    if (!open_envelope(&job.transfer.coder, bytes, size, error)) return false;
    player_job again = job;
    sim->version++;
    if (!run(&job, player, read_player, error)) return false;
    if (!job.needs_snapshot) return true;

    gait_sim_snapshot before = {0};
    if (!gait_sim_save(sim, &before)) return gait_fail_memory(error);
    again.has_snapshot = true;
    bool done = run(&again, player, read_player, error);
    if (!done) gait_sim_restore(sim, &before);
    gait_sim_snapshot_free(&before);
    return done;
}
