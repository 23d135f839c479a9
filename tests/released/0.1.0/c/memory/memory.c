/* The example under "Memory" in the manual's page on the C libraries. */
#include <gait/gait.h>
#include <stdio.h>
#include <stdlib.h>

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size)
{
    size_t *held = user;
    void *moved = new_size ? realloc(block, new_size) : (free(block), NULL);
    if (moved || !new_size) *held += new_size - old_size;
    return moved;
}

int main(void)
{
    size_t held = 0;
    gait_world *world = gait_world_create(&(gait_world_desc){.allocator = {reallocate, &held}}, NULL);

    puts(held > 0 ? "the world holds memory" : "the allocator was not used");
    gait_world_destroy(world);
    printf("%zu bytes are held afterwards\n", held);
    return 0;
}
