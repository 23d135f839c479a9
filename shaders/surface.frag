// Colours and lights a surface, from either side.

in vec3 v_position;
in vec3 v_normal;
in vec4 v_color;
flat in vec4 v_finish;
layout(location = 0) out vec4 pixel;

#if TEXTURED
in vec2 v_uv;
uniform sampler2D image;
uniform float alpha_cutoff;
#else
in vec3 v_grid;

// How much of a pixel `width` across is covered by lines at whole numbers. It fades to nothing
// before they come close enough together to shimmer.
float lines(vec2 at, vec2 width, float half_line)
{
    vec2 gap = 0.5 - abs(fract(at) - 0.5);
    vec2 covered = clamp((min(gap + width, half_line) - max(gap - width, -half_line)) * 0.5 / width,
                         0.0, 1.0);
    covered *= clamp(1.5 - 4.0 * width, 0.0, 1.0);
    return max(covered.x, covered.y);
}

float grid_shade()
{
    vec3 dx = dFdx(v_grid), dy = dFdy(v_grid);
    // Ties go to the floor, and then to X, so that a 45 degree face does not flicker between two.
    vec3 facing = abs(cross(dx, dy)) * vec3(1.05, 1.3, 1.0);
    vec3 spread = (abs(dx) + abs(dy)) * 0.6 + 1e-5;
    vec4 plane = facing.y > max(facing.x, facing.z) ? vec4(v_grid.xz, spread.xz)
                 : facing.x > facing.z              ? vec4(v_grid.zy, spread.zy)
                                                    : vec4(v_grid.xy, spread.xy);
    vec2 at = plane.xy, width = plane.zw;
    vec2 square = clamp((0.5 - abs(fract(at * 0.5 + 0.25) * 2.0 - 1.0)) / width, -1.0, 1.0);
    square *= clamp(1.5 - 2.0 * width, 0.0, 1.0);
    float major = v_finish.x < 0.5 ? GRID_MAJOR * lines(at * 0.2, width * 0.2, 0.0036) : 0.0;
    float line = max(GRID_LINE * lines(at, width, 0.01), major);
    return 1.0 + GRID_CHECKER * 0.5 * square.x * square.y - line;
}
#endif

vec3 light_on(vec3 normal, vec3 face, vec3 to_eye, float distance)
{
    float sun = dot(normal, TO_SUN), sky = dot(normal, TO_SKY), inside = v_finish.y;
    vec3 ambient = mix(mix(GROUND_LIGHT, SKY_LIGHT, sky * 0.5 + 0.5),
                       mix(INDOOR_FLOOR_LIGHT, INDOOR_LIGHT, sky * 0.5 + 0.5), inside);
    ambient *= 1.0 + mix(SHAPING, INDOOR_SHAPING, inside) * (sun - sky * dot(TO_SUN, TO_SKY));
    ambient += HEADLAMP * (max(dot(normal, to_eye), 0.0) - 0.3) * 12.0 / (12.0 + distance);
    sun = max(sun, 0.0) * mix(1.0, INDOOR_SUN, inside);
    return ambient + SUNLIGHT * sun * sunlight_at(v_position, face, distance);
}

void main()
{
    vec4 color = v_color;
#if TEXTURED
    color *= texture(image, v_uv);
#else
    float grid = grid_shade();
    color.rgb *= v_finish.x < 1.5 ? grid : 1.0;
#endif
    // The face's normal, taken this way, always points at the camera's side of it.
    vec3 face = normalize(cross(dFdx(v_position), dFdy(v_position)));
#if CUTOUT
    if (color.a < alpha_cutoff * 0.999) discard;
#endif
    vec3 normal = normalize(v_normal * (dot(v_normal, face) < 0.0 ? -1.0 : 1.0) + face * 1e-3);
    float distance = length(v_position);
    vec3 to_eye = v_position * (-1.0 / distance);

    // A square root stands in for the curve from light to sRGB.
    color.rgb *= mix(sqrt(light_on(normal, face, to_eye, distance)), vec3(1.0), v_finish.z);
    vec3 fog = sky_color(-dot(to_eye, TO_SKY));
    pixel = vec4(mix(color.rgb, fog, fog_amount(distance)), v_finish.w < 0.0 ? color.a : v_finish.w);
}
