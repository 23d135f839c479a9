// How much of the sun reaches a point. This goes in front of surface.frag.

uniform sampler2DShadow shadow_map;
flat in vec3 v_cascade_center[CASCADES]; // in software, this is far quicker to read than a uniform

// A map's centre can be half a step from the camera, so this much of its width is sure to be there.
const float REACH = 0.49 - 0.5 / CASCADE_STEPS;

struct Cascade {
    vec3 center;
    float width, index;
};

Cascade cascade(int i)
{
    return Cascade(v_cascade_center[i], CASCADE_WIDTHS[i], float(i));
}

float sample_cascade(Cascade map, vec3 position, vec3 face)
{
    // Lifted off the surface by the width of the filter, or it would shade itself in stripes.
    vec3 lift = (face * (0.9 + 0.6 * float(SHADOW_TAPS)) + TO_SUN * 0.5) / SHADOW_SIZE;
    vec3 at = ((position - map.center) / map.width + lift) * vec3(1.0, 1.0, -1.0 / CASCADE_DEPTH) + 0.5;
    at.x += map.index;
    float lit = 0.0;
    for (int y = 0; y < SHADOW_TAPS; y++) {
        for (int x = 0; x < SHADOW_TAPS; x++) {
            vec2 aside = (vec2(x, y) - 0.5 * float(SHADOW_TAPS - 1)) * 1.2 / SHADOW_SIZE;
            lit += textureLod(shadow_map, vec3((at.xy + aside) / vec2(CASCADES, 1), at.z), 0.0);
        }
    }
    return lit / float(SHADOW_TAPS * SHADOW_TAPS);
}

float sunlight_at(vec3 position, vec3 face, float distance)
{
    Cascade map = cascade(CASCADES - 1), next = map;
    float faded = clamp(distance / (map.width * REACH) * 4.0 - 3.0, 0.0, 1.0);
    for (int i = CASCADES - 2; i >= 0; i--) {
        Cascade nearer = cascade(i);
        if (distance < nearer.width * REACH) {
            next = map;
            map = nearer;
        }
    }
    float lit = sample_cascade(map, position, face);
#if SHADOW_TAPS > 2
    float leaving = smoothstep(0.8, 1.0, distance / (map.width * REACH));
    if (leaving > 0.0) lit = mix(lit, sample_cascade(next, position, face), leaving);
#endif
    return mix(lit, 1.0, faded);
}
