#include "sim/actors/prefetch.h"

#include "collision/mesh/search/prefetch.h"
#include "collision/world/collider.h"

enum {
    FEW_ACTORS = 12, /* who all stay in the cache */
    LINE = 64,
    MOST_NODES = 16, /* a tick reads few of a larger table's */
};

static inline void prefetch(const void *block, size_t size)
{
    for (size_t at = 0; at < size; at += LINE) __builtin_prefetch((const char *)block + at);
    __builtin_prefetch((const char *)block + size - 1);
}

static inline const void *object_of(lua_State *L, int reference)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, reference);
    const void *object = gait_vm_at(L, -1)->bits.pointer;
    lua_pop(L, 1);
    return object;
}

/* What the actor points to. */
static void prefetch_objects(lua_State *L, const gait_actor *actor)
{
    prefetch(object_of(L, actor->handle), 2 * LINE);
    prefetch(object_of(L, actor->state), sizeof(gait_vm_table));
    prefetch((const char *)actor->input - LINE, LINE + sizeof *actor->input);
}

/* What those point to in turn. */
static void prefetch_contents(lua_State *L, const gait_actor *actor)
{
    const gait_vm_table *state = object_of(L, actor->state);
    size_t nodes = (size_t)1 << state->log_of_node_count;
    if (nodes <= MOST_NODES) prefetch(state->nodes, nodes * sizeof *state->nodes);
    if (actor->style) gait_prefetch(&actor->style->lines);
}

/* A style that probed the ground on its last tick will do so again, at nearly the same place. */
static void prefetch_ground(const gait_world *world, const gait_actor *actor, int depth)
{
    const gait_collider *ground = gait_world_find(world, actor->probed);
    if (!ground || ground->kind != GAIT_SHAPE_MESH) return;
    gait_vec3 point = gait_collider_to_local(ground, actor->probed_at);
    GAIT_PICK_KERNEL(world->vectors, gait_mesh_prefetch)(ground->mesh, &point, depth);
}

void gait_actors_prefetch(const gait_actors *actors, lua_State *L, size_t next)
{
    gait_actor *const *list = actors->list.items;
    size_t count = actors->list.count;
    if (count <= FEW_ACTORS) return;
    if (next + 3 < count) prefetch(list[next + 3], sizeof(gait_actor));
    for (size_t ahead = 0; ahead < 3 && next + ahead < count; ahead++)
        prefetch_ground(actors->scene->world, list[next + ahead], 2 - (int)ahead);
    if (next + 1 < count) prefetch_objects(L, list[next + 1]);
    if (next < count) prefetch_contents(L, list[next]);
}
