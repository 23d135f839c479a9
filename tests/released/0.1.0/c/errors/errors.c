/* The example under "Errors" in the manual's page on the C libraries. */
#include <gait/gait.h>
#include <stdio.h>

int main(void)
{
    gait_world *world = gait_world_create(NULL, NULL);

    gait_error error;
    gait_collider_desc ball = {.shape = {GAIT_SHAPE_SPHERE, .radius = -1}};
    if (!gait_world_add(world, &ball, NULL, &error)) puts(error.message);
    /* radius must be from 0 to 1e+09 m */

    gait_world_destroy(world);
    return 0;
}
