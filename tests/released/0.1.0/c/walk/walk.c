/* Walks a character across a floor of your own triangles, up a step and into a wall. */
#include <gait/gait.h>
#include <stdio.h>

enum { FLOOR, STEP, WALL };
static const char *const NAMES[] = {"floor", "step", "wall"};

static gait_mesh *make_floor(gait_error *error)
{
    static const float VERTICES[] = {-10, 0, -10, 10, 0, -10, 10, 0, 10, -10, 0, 10};
    static const uint32_t INDICES[] = {0, 2, 1, 0, 3, 2};
    gait_mesh_desc desc = {
        .vertices = VERTICES, .vertex_count = 4, .indices = INDICES, .triangle_count = 2};
    return gait_mesh_create(&desc, error);
}

static bool build(gait_world *world, const gait_mesh *floor, gait_error *error)
{
    const gait_collider_desc parts[] = {
        {.shape = {GAIT_SHAPE_MESH, .mesh = floor}, .traits.user = FLOOR},
        {.shape = {GAIT_SHAPE_BOX, .half_extents = {2, 0.25, 2}},
         .position = {5, 0, 0},
         .traits.user = STEP},
        {.shape = {GAIT_SHAPE_BOX, .half_extents = {0.5, 2, 2}},
         .position = {6.5, 2, 0},
         .traits.user = WALL},
    };
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        if (!gait_world_add(world, &parts[i], NULL, error)) return false;
    }
    return true;
}

static const char *name_of(const gait_world *world, gait_collider_id id)
{
    gait_collider_desc desc;
    return gait_world_get(world, id, &desc) ? NAMES[desc.traits.user] : "air";
}

static void report(const gait_world *world, const gait_character *hero)
{
    const gait_character_state *now = gait_character_get(hero);
    gait_vec3 eye = {now->position.x, now->position.y + 1.6, now->position.z};
    printf("at x = %.2f, y = %.2f, on the %s", now->position.x, now->position.y,
           name_of(world, now->ground));

    /* The ray starts inside the character, so it must ignore it. */
    gait_collider_id self = gait_character_collider(hero);
    gait_filter others = {.ignore = &self, .ignore_count = 1};
    gait_hit hit;
    if (gait_world_raycast(world, eye, (gait_vec3){1, 0, 0}, 100, &others, &hit)) {
        printf(", %.2f m from the %s", hit.distance, name_of(world, hit.collider));
    }
    putchar('\n');
}

/* Speed and gravity are the game's own. The mover only collides and slides. */
static bool walk(gait_world *world, gait_error *error)
{
    gait_character_desc desc = gait_character_defaults();
    gait_character *hero = gait_character_create(world, &desc, error);
    if (!hero) return false;

    const double dt = 1.0 / 60, speed = 2, gravity = 20;
    double fall = 0;
    for (int tick = 1; tick <= 240; tick++) {
        fall += gravity * dt;
        if (gait_character_move(hero, (gait_vec3){speed * dt, -fall * dt, 0}).below) fall = 0;
        if (tick % 60 == 0) report(world, hero);
    }
    return true;
}

int main(void)
{
    gait_error error;
    gait_mesh *floor = make_floor(&error);
    gait_world *world = floor ? gait_world_create(NULL, &error) : NULL;
    bool walked = world && build(world, floor, &error) && walk(world, &error);
    if (!walked) fprintf(stderr, "walk: %s\n", error.message);

    gait_world_destroy(world); /* with its character, and before the mesh that it borrows */
    gait_mesh_destroy(floor);
    return walked ? 0 : 1;
}
