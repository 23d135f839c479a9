// How much of the sun reaches a point. This goes in front of surface.frag.

uniform sampler2DShadow shadow_map;

float sample_cascade(vec3 point, vec3 face, vec4 scale, vec4 offset)
{
    // Lifted off the surface by the width of the filter, or it would shade itself in stripes.
    vec3 lifted = point + face * scale.w * (0.9 + 0.6 * float(SHADOW_TAPS));
    vec3 at = (lifted - vec3(0.0, 0.0, 0.5 * scale.w)) * scale.xyz + offset.xyz;
    vec2 texel = scale.xy * scale.w;
    float lit = 0.0;
    for (int y = 0; y < SHADOW_TAPS; y++) {
        for (int x = 0; x < SHADOW_TAPS; x++) {
            vec2 aside = vec2(x, y) - 0.5 * float(SHADOW_TAPS - 1);
            lit += textureLod(shadow_map, vec3(at.xy + aside * texel * 1.2, at.z), 0.0);
        }
    }
    return lit / float(SHADOW_TAPS * SHADOW_TAPS);
}

float sunlight_at(vec3 position, vec3 face_normal, float distance)
{
    vec3 point = mat3(to_light) * position, face = mat3(to_light) * face_normal;
    vec4 scale = cascade_scale[CASCADES - 1], offset = cascade_offset[CASCADES - 1];
    vec4 next_scale = scale, next_offset = offset;
    for (int i = CASCADES - 2; i >= 0; i--) {
        if (distance < cascade_offset[i].w) {
            next_scale = scale, next_offset = offset;
            scale = cascade_scale[i], offset = cascade_offset[i];
        }
    }
    float lit = sample_cascade(point, face, scale, offset);
#if SHADOW_TAPS > 2
    float leaving = smoothstep(0.8, 1.0, distance / offset.w);
    if (leaving > 0.0) lit = mix(lit, sample_cascade(point, face, next_scale, next_offset), leaving);
#endif
    return mix(lit, 1.0, clamp(distance / cascade_offset[CASCADES - 1].w * 4.0 - 3.0, 0.0, 1.0));
}
