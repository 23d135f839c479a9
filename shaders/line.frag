// A line with soft edges.

noperspective in vec2 v_depth;
noperspective in vec3 v_shape; // pixels from its middle, and half its width
flat in vec4 v_color;
uniform sampler2D scene_depth;
layout(location = 0) out vec4 pixel;

void main()
{
    float scene = nearness_of(textureLod(scene_depth, gl_FragCoord.xy / picture_size, 0.0).r);
    float covered = clamp(v_shape.y + 0.5 - abs(v_shape.x), 0.0, 1.0);
    pixel = vec4(v_color.rgb, v_color.a * covered * (v_depth.x >= scene ? 1.0 : v_depth.y));
}
