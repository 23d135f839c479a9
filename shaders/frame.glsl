// What the renderer tells every shader. This file goes in front of each of the others, after a
// #version line and the switches for the quality and the kind of surface. All of them must
// compile both as GLSL 3.30 and, for the browser, as GLSL ES 3.00.
// Positions are in metres from the camera. Lighting is done in "sun space", where Z points at the
// sun and X is level, so that the sun and the sky are constants even when gravity turns.

const vec3 TO_SUN = vec3(0.0, 0.0, 1.0);
const vec3 TO_SKY = vec3(0.0, cos(radians(SUN_ELEVATION)), sin(radians(SUN_ELEVATION)));

layout(std140) uniform Frame {
    mat3 sun_axes;          // `v * sun_axes` takes v from the world's axes to sun space
    vec3 cascade_center[3]; // of each shadow map, in sun space
    vec3 view_right;        // forward + right + up is the picture's top right corner
    vec3 view_up;
    vec3 view_forward;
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
