// Blob shadows, lines and labels come laid out, in pixels from the middle of the picture.

layout(location = 0) in vec4 place; // z is 1 over its depth; w how much shows when it is hidden
layout(location = 1) in vec3 shape;
layout(location = 2) in vec4 color;

noperspective out vec2 v_depth;
noperspective out vec3 v_shape;
flat out vec4 v_color;

void main()
{
    v_depth = place.zw;
    v_shape = shape;
    v_color = color;
    gl_Position = vec4(place.xy * 2.0 / picture_size, 0.0, 1.0);
}
