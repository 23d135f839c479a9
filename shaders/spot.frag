// The soft shade under a character. It shows only where the scene lies in the spot's own plane, so
// it stops at a ledge and stays off the character's legs.

noperspective in vec2 v_depth;
noperspective in vec3 v_shape; // from -1 to 1 across it, and the camera's height over its plane
flat in vec4 v_color;
uniform sampler2D scene_depth;
layout(location = 0) out vec4 pixel;

const vec3 SPOT_COLOR = vec3(0.08, 0.10, 0.18);
const float SPOT_SHADE = 0.22;
const float INDOOR_SPOT_SHADE = 0.36;

void main()
{
    float scene = nearness_of(textureLod(scene_depth, gl_FragCoord.xy / picture_size, 0.0).r);
    float off_plane = abs(v_depth.x / max(scene, 1e-6) - 1.0) * v_shape.z;
    float shade = (1.0 - smoothstep(0.25, 1.0, length(v_shape.xy))) *
                  (1.0 - smoothstep(0.03, 0.15, off_plane));
    pixel = vec4(SPOT_COLOR, v_color.a * shade * mix(SPOT_SHADE, INDOOR_SPOT_SHADE, indoors));
}
