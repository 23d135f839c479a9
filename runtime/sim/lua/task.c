#include "sim/lua/task.h"

#include "sim/scripts/context.h"
#include "sim/scripts/tasks.h"

/* A trusted script's own tasks. */
typedef struct {
    gait_tasks tasks;
    double time;
} own_clock;

static const gait_lua_type TASK_TYPE;
static const char OWN_CLOCK;

static int free_clock(lua_State *L)
{
    own_clock *clock = (own_clock *)((gait_lua_header *)lua_touserdata(L, 1) + 1);
    gait_array_free(NULL, &clock->tasks.list);
    return 0;
}

static const gait_lua_type CLOCK_TYPE = {
    .name = "clock", .metamethods = (const luaL_Reg[]){{"__gc", free_clock}, {NULL, NULL}}};

static own_clock *clock_of(lua_State *L)
{
    lua_rawgetp(L, LUA_REGISTRYINDEX, &OWN_CLOCK);
    gait_lua_header *header = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return (own_clock *)(header + 1);
}

/* NULL in frame code. */
static gait_tasks *tasks_of(lua_State *L)
{
    const gait_context *context = gait_context_of(L);
    return context ? context->tasks : &clock_of(L)->tasks;
}

static double time_of(lua_State *L)
{
    const gait_context *context = gait_context_of(L);
    if (!context) return clock_of(L)->time;
    const gait_sim_time *time = context->time;
    return gait_sim_seconds(time) - (time->ticks > 0 ? (1.0 - context->blend) / time->rate : 0.0);
}

void gait_lua_pass_time(lua_State *L, double dt)
{
    if (gait_context_of(L)) return;
    own_clock *clock = clock_of(L);
    clock->time += dt;
    /* A task may itself be what ticks a game. */
    if (clock->tasks.thread) return;
    gait_task_round round = {.newest = clock->tasks.made, .now = clock->time, .dt = dt};
    gait_tasks_run(&clock->tasks, L, round);
}

typedef struct {
    uint64_t id;  /* 0 for one that never started */
    bool running; /* for a copy in another state, when it was made */
    const gait_tasks *tasks;
} task_handle;

static bool is_running(const task_handle *task)
{
    return task->tasks ? gait_task_find(task->tasks, task->id) != NULL : task->running;
}

static void push_task(lua_State *L, task_handle task)
{
    *(task_handle *)gait_lua_new(L, &TASK_TYPE, sizeof task) = task;
}

/* gait.spawn(fn, ...) -> task */
static int l_spawn(lua_State *L)
{
    gait_lua_check_function(L, 1, "fn");
    const gait_context *context = gait_context_of(L);
    gait_tasks *tasks = tasks_of(L);
    gait_loading loading = context ? context->loading : GAIT_NOT_LOADING;
    task_handle handle = {.tasks = tasks};
    if (loading != GAIT_LOADING_COPY) {
        if (!tasks) {
            gait_lua_error(L, "tasks run in game time, so start them from a tick and not from a "
                              "frame");
        }
        gait_task task = {.owner = context ? context->scene->owner : GAIT_OWNER_OUTSIDE,
                          .wake_time = time_of(L),
                          .from_load = loading == GAIT_LOADING};
        handle.id = gait_task_spawn(tasks, L, lua_gettop(L) - 1, task);
    }
    push_task(L, handle);
    return 1;
}

static bool is_running_task(lua_State *L)
{
    const gait_tasks *tasks = tasks_of(L);
    return tasks && tasks->thread == L;
}

/* gait.wait([seconds]) */
static int l_wait(lua_State *L)
{
    double seconds = gait_lua_opt_size(L, 1, "seconds", 0.0);
    if (!is_running_task(L)) gait_lua_error(L, "only a function started by gait.spawn can wait");
    lua_pushnumber(L, seconds);
    return lua_yield(L, 1);
}

/* gait.time() -> seconds */
static int l_time(lua_State *L)
{
    lua_pushnumber(L, time_of(L));
    return 1;
}

/* task:stop() */
static int l_stop(lua_State *L)
{
    const task_handle *task = gait_lua_check(L, 1, "self", &TASK_TYPE);
    if (!task->tasks) gait_lua_error(L, "a task can be stopped only by the game's own ticks");
    gait_tasks *tasks = tasks_of(L);
    gait_task_stop(tasks, L, task->id);
    bool stops_itself = tasks->running == task->id && tasks->thread == L && lua_isyieldable(L);
    return stops_itself ? lua_yield(L, 0) : 0;
}

static int get_running(lua_State *L)
{
    lua_pushboolean(L, is_running(gait_lua_check(L, 1, "self", &TASK_TYPE)));
    return 1;
}

static uint64_t task_identity(const void *object)
{
    return ((const task_handle *)object)->id;
}

static void push_task_copy(lua_State *to, const void *object)
{
    push_task(to, (task_handle){.id = task_identity(object), .running = is_running(object)});
}

static const gait_lua_type TASK_TYPE = {
    .name = "task",
    .class_name = "gait.Task",
    .fields = (const gait_lua_field[]){{"running", get_running, NULL}, {NULL, NULL, NULL}},
    .methods = (const luaL_Reg[]){{"stop", l_stop}, {NULL, NULL}},
    .identity = task_identity,
    .push_copy = push_task_copy,
};

void gait_lua_open_tasks(lua_State *L)
{
    gait_lua_register(L, &TASK_TYPE);
    gait_lua_set_functions(
        L, "gait",
        (const luaL_Reg[]){{"spawn", l_spawn}, {"wait", l_wait}, {"time", l_time}, {NULL, NULL}});
    if (gait_script_kind_of(L) != GAIT_SCRIPT_TRUSTED) return;
    gait_lua_new(L, &CLOCK_TYPE, sizeof(own_clock));
    lua_rawsetp(L, LUA_REGISTRYINDEX, &OWN_CLOCK);
}
