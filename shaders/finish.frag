// Takes the scene to the screen, smoothing its edges or darkening its corners as the quality asks.

noperspective in vec2 v_uv;
flat in vec2 v_texel;
uniform sampler2D scene_color;
uniform sampler2D scene_depth;
uniform sampler2D occlusion;
layout(location = 0) out vec4 pixel;

const float CORNER_SHADE = 0.5; // how dark occlusion makes a corner, at high quality

vec3 color_at(vec2 uv)
{
    return textureLod(scene_color, uv, 0.0).rgb;
}

#if SMOOTH_EDGES
// Blurs along an edge and not across it. Pixels are shaded in squares of four: each samples its
// outer corner, and the differences between them give the edge's direction, for three reads in all.
vec3 scene()
{
    vec2 outward = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0;
    outward *= vec2(dFdx(outward.x), dFdy(outward.y)); // in a window, squares may start on odd rows
    float brightness = dot(color_at(v_uv + outward * v_texel), vec3(0.3, 0.55, 0.15));
    vec2 along = vec2(-dFdy(brightness), dFdx(brightness));
    along *= inversesqrt(dot(along, along) + 0.001) * v_texel * 0.7;
    return (color_at(v_uv + along) + color_at(v_uv - along)) * 0.5;
}
#else
vec3 scene()
{
    return color_at(v_uv);
}
#endif

// The mean of sixteen texels, leaving out those that belong to something nearer or farther.
float openness()
{
    ivec2 texel = ivec2(v_uv * scene_size), last = ivec2(scene_size) - 1;
    float own = nearness_of(texelFetch(scene_depth, texel, 0).r), sum = 1e-3, total = 1e-3;
    for (int i = 0; i < 16; i++) {
        ivec2 cell = clamp(texel / 2 + ivec2(i & 3, i >> 2) - 1, ivec2(0), last / 2);
        float other = nearness_of(texelFetch(scene_depth, cell * 2, 0).r);
        float weight = clamp(1.5 - abs(other - own) / (own * 0.08 + 1e-6), 0.0, 1.0);
        sum += texelFetch(occlusion, cell, 0).r * weight;
        total += weight;
    }
    return sum / total;
}

void main()
{
    vec3 color = scene();
#if OCCLUSION
    color *= 1.0 - (1.0 - openness()) * CORNER_SHADE * vec3(1.0, 0.96, 0.86);
#endif
    pixel = vec4(color, 1.0);
}
