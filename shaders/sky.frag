// A gradient and the sun, behind everything.

noperspective in vec2 v_uv;
out vec4 pixel;

void main()
{
    vec2 at = v_uv * 2.0 - 1.0;
    vec3 direction = normalize(view_forward + at.x * view_right + at.y * view_up);
    float height = dot(direction, to_sky), from_sun = 1.0 - dot(direction, to_sun);

    // Below the horizon it turns blue again, so that a level in the air is not lost in white.
    vec3 color = sky_color(max(height, height * height * 0.35));
    float glow = 0.004 / (from_sun + 0.008) + clamp((0.0006 - from_sun) * 4000.0, 0.0, 1.0);
    pixel = vec4(mix(color, vec3(1.0, 0.98, 0.92), min(glow, 1.0)), 1.0);
}
