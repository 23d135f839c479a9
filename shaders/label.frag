// A letter from its distance field, with a rim that sets it off from any background.

noperspective in vec2 v_depth;
noperspective in vec3 v_shape; // its place in the texture, and pixels to one unit of the field
flat in vec4 v_color;
uniform sampler2D scene_depth;
uniform sampler2D glyphs;
layout(location = 0) out vec4 pixel;

const float RIM = 0.24; // of the field, which reaches 0.5

void main()
{
    float scene = nearness_of(textureLod(scene_depth, gl_FragCoord.xy / picture_size, 0.0).r);
    float inside = textureLod(glyphs, v_shape.xy, 0.0).r - 0.5;
    float letter = clamp(inside * v_shape.z + 0.5, 0.0, 1.0);
    float rim = clamp((inside + RIM) * max(v_shape.z, 2.0) + 0.5, 0.0, 1.0) * 0.85;

    bool light = dot(v_color.rgb, vec3(0.3, 0.55, 0.15)) > 0.5;
    vec3 color = mix(light ? vec3(0.13, 0.16, 0.23) : vec3(1.0), v_color.rgb, letter);
    pixel = vec4(color, v_color.a * max(letter, rim) * (v_depth.x >= scene ? 1.0 : v_depth.y));
}
