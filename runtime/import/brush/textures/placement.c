#include "import/brush/textures/placement.h"

#include "base/math/exact_math.h"

static gait_vec3 normal_in_file(gait_file_axes axes, gait_vec3 normal)
{
    return axes.z_up ? v3(normal.x, 0.0 - normal.z, normal.y) : normal;
}

/* `direction` is in the file's axes. Editors take a scale of 0 for 1. */
static void set_row(float row[4], gait_file_axes axes, gait_vec3 direction, double shift,
                    double scale)
{
    axes.unit = 1.0 / (axes.unit * (scale == 0.0 ? 1.0 : scale));
    direction = gait_axes_point(axes, direction);
    const double numbers[] = {direction.x, direction.y, direction.z, shift};
    for (int i = 0; i < 4; i++) row[i] = fabs(numbers[i]) < 1e20 ? (float)numbers[i] : 0.0f;
}

gait_texture_placement gait_placement_standard(gait_file_axes axes, gait_vec3 normal,
                                               const double numbers[5])
{
    /* A tie goes to the floor, and then to X. */
    const double tie = 1e-9;
    gait_vec3 n = normal_in_file(axes, normal);
    bool is_floor = fabs(n.z) + tie >= gait_max(fabs(n.x), fabs(n.y));
    gait_vec3 across = is_floor || fabs(n.y) > fabs(n.x) + tie ? v3(1, 0, 0) : v3(0, 1, 0);
    gait_vec3 upward = is_floor ? v3(0, 1, 0) : v3(0, 0, 1);

    double sine, cosine;
    gait_sin_cos_degrees(fmod(numbers[2], 360.0), &sine, &cosine);
    gait_texture_placement placement = {0};
    set_row(placement.rows[0], axes, v3_along(v3_scale(across, cosine), upward, sine), numbers[0],
            numbers[3]);
    set_row(placement.rows[1], axes, v3_along(v3_scale(across, sine), upward, -cosine), numbers[1],
            numbers[4]);
    return placement;
}

gait_texture_placement gait_placement_by_axes(gait_file_axes axes, const double u[5],
                                              const double v[5])
{
    gait_texture_placement placement = {0};
    set_row(placement.rows[0], axes, v3(u[0], u[1], u[2]), u[3], u[4]);
    set_row(placement.rows[1], axes, v3(v[0], v[1], v[2]), v[3], v[4]);
    return placement;
}

gait_texture_placement gait_placement_by_matrix(gait_file_axes axes, gait_vec3 normal,
                                                const double matrix[6])
{
    /* One axis is level, and the other runs down the face. A floor counts as facing +X. */
    gait_vec3 n = normal_in_file(axes, normal);
    bool is_level = fabs(n.x) < 1e-6 && fabs(n.y) < 1e-6;
    gait_vec3 across = is_level ? v3(0, 1, 0) : v3_normalized(v3(-n.y, n.x, 0.0));
    gait_vec3 down = v3_cross(across, n);

    gait_texture_placement placement = {.in_repeats = true};
    for (size_t i = 0; i < 2; i++) {
        const double *row = matrix + 3 * i;
        set_row(placement.rows[i], axes, v3_along(v3_scale(across, row[0]), down, row[1]), row[2],
                1.0);
    }
    return placement;
}

gait_vec3 gait_placement_uv(const gait_texture_placement *placement, const gait_image *image,
                            gait_vec3 point)
{
    const float *u = placement->rows[0], *v = placement->rows[1];
    gait_vec3 uv = v3(v3_dot(v3_from_floats(u), point) + (double)u[3],
                      v3_dot(v3_from_floats(v), point) + (double)v[3], 0.0);
    return placement->in_repeats ? uv : v3(uv.x / image->width, uv.y / image->height, 0.0);
}
