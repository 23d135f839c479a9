// What the renderer tells every shader. This file and look.glsl go in front of each of the others,
// after a #version line and the switches for the quality and the kind of surface.
// Positions are in metres along the world's axes, measured from the camera.

layout(std140) uniform Frame {
    mat4 to_light;
    vec4 cascade_scale[3];  // from light to shadow map; w is one texel, in metres
    vec4 cascade_offset[3]; // w is how far from the camera the cascade reaches
    vec3 view_right;        // forward + right + up is the picture's top right corner
    vec3 view_up;
    vec3 view_forward;
    vec3 to_sky;
    vec3 to_sun;
    vec3 grid_origin; // the camera's place in the world, modulo 100 m
    vec2 scene_size;  // pixels that the scene is drawn at
    vec2 picture_size;
    float near_plane;
    float indoors; // from 0 under open sky to 1 under a roof
};

// 1 over the distance ahead, from a value in the depth buffer. The sky gives 0.
float nearness_of(float depth)
{
    return (1.0 - depth) / near_plane;
}
