#include "dynamics/manifolds/convex.h"
#include "collision/world/collider.h"
#include <string.h>

gait_convex gait_convex_of(const gait_collider *collider)
{
    if (collider->kind != GAIT_SHAPE_BOX) {
        return (gait_convex){GAIT_CONVEX_ROUND, .round = gait_collider_capsule(collider)};
    }
    gait_quat q = collider->rotation;
    gait_vec3 half = collider->half_extents;
    return (gait_convex){GAIT_CONVEX_BOX, .box = {collider->position,
                                                  {gait_quat_rotate(q, v3(1, 0, 0)),
                                                   gait_quat_rotate(q, v3(0, 1, 0)),
                                                   gait_quat_rotate(q, v3(0, 0, 1))},
                                                  {half.x, half.y, half.z}}};
}

bool gait_convex_triangle(const gait_vec3 corners[3], gait_vec3 viewer, gait_convex *convex)
{
    gait_vec3 normal = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
    if (v3_length_squared(normal) < 1e-24) return false;
    bool behind = v3_dot(normal, v3_sub(viewer, corners[0])) < 0.0;
    *convex = (gait_convex){GAIT_CONVEX_TRIANGLE,
                            .triangle = {{corners[0], corners[1 + behind], corners[2 - behind]},
                                         v3_normalized(behind ? v3_negate(normal) : normal)}};
    return true;
}

gait_face gait_convex_face(const gait_convex *convex, gait_vec3 direction)
{
    if (convex->kind == GAIT_CONVEX_TRIANGLE) {
        const gait_vec3 *corners = convex->triangle.corners;
        return (gait_face){convex->triangle.normal, {corners[0], corners[1], corners[2]}, 3};
    }
    const gait_vec3 *axes = convex->box.axes;
    const double *half = convex->box.half;
    int best = 0;
    for (int i = 1; i < 3; i++) {
        if (fabs(v3_dot(axes[i], direction)) > fabs(v3_dot(axes[best], direction))) best = i;
    }
    double side = v3_dot(axes[best], direction) < 0.0 ? -1.0 : 1.0;
    gait_vec3 normal = v3_scale(axes[best], side);
    gait_vec3 middle = v3_along(convex->box.center, normal, half[best]);
    gait_vec3 u = v3_scale(axes[(best + 1) % 3], side * half[(best + 1) % 3]);
    gait_vec3 v = v3_scale(axes[(best + 2) % 3], half[(best + 2) % 3]);
    gait_vec3 near = v3_add(middle, u), far = v3_sub(middle, u);
    return (gait_face){
        normal, {v3_add(near, v), v3_add(far, v), v3_sub(far, v), v3_sub(near, v)}, 4};
}

/* Keeps what is on the side of the plane that `inward` points to. */
static int clip(gait_vec3 corners[GAIT_CLIP_ROOM], int count, gait_vec3 origin, gait_vec3 inward)
{
    double depths[GAIT_CLIP_ROOM];
    bool all_kept = true;
    for (int i = 0; i < count; i++) {
        depths[i] = v3_dot(v3_sub(corners[i], origin), inward);
        all_kept &= depths[i] >= 0.0;
    }
    if (all_kept) return count;

    gait_vec3 kept[GAIT_CLIP_ROOM];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count + 2 <= GAIT_CLIP_ROOM; i++) {
        int next = i + 1 < count ? i + 1 : 0;
        gait_vec3 from = corners[i], to = corners[next];
        double here = depths[i], there = depths[next];
        bool closes_a_segment = count == 2 && i == 1;
        if (here >= 0.0) kept[kept_count++] = from;
        if ((here >= 0.0) != (there >= 0.0) && !closes_a_segment) {
            kept[kept_count++] = v3_lerp(from, to, here / (here - there));
        }
    }
    memcpy(corners, kept, (size_t)kept_count * sizeof *kept);
    return kept_count;
}

int gait_face_clip(const gait_face *face, gait_vec3 corners[GAIT_CLIP_ROOM], int count,
                   double spare)
{
    for (int i = 0; i < face->count; i++) {
        gait_vec3 edge = v3_sub(face->corners[i + 1 < face->count ? i + 1 : 0], face->corners[i]);
        gait_vec3 inward = v3_cross(face->normal, edge), origin = face->corners[i];
        if (spare > 0.0) origin = v3_along(origin, v3_normalized(inward), -spare);
        count = clip(corners, count, origin, inward);
    }
    return count;
}
