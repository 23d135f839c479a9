// A gradient and the sun, behind everything.

noperspective in vec3 v_ray;
layout(location = 0) out vec4 pixel;

void main()
{
    vec3 direction = normalize(v_ray);
    float height = dot(direction, TO_SKY), from_sun = 1.0 - dot(direction, TO_SUN);

    // Below the horizon it turns blue again, so that a level in the air is not lost in white.
    vec3 color = sky_color(max(height, height * height * 0.35));
    float glow = 0.004 / (from_sun + 0.008) + clamp((0.0006 - from_sun) * 4000.0, 0.0, 1.0);
    pixel = vec4(mix(color, vec3(1.0, 0.98, 0.92), min(glow, 1.0)), 1.0);
}
