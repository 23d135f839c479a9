// One triangle that covers the picture, as far away as can be.

noperspective out vec2 v_uv;
noperspective out vec3 v_ray; // from the camera, in sun space
flat out vec2 v_texel;

void main()
{
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 1.0, 1.0);
    v_ray = (view_forward + gl_Position.x * view_right + gl_Position.y * view_up) * sun_axes;
    v_texel = 1.0 / scene_size;
}
