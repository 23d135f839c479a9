// Places a vertex, for the camera or for a shadow map.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shading; // in 127ths: the normal, which is zero for a flat face, and the glow
layout(location = 2) in vec4 color;
layout(location = 3) in vec2 uv;
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in uint offset_row; // of what morphs add to the position and the normal, or 0

layout(location = 7) in vec4 rotation;
layout(location = 8) in vec4 place; // w: 0 world grid, 1 own grid, 2 plain, 3 plain and morphed
layout(location = 9) in vec4 scale; // w: a capsule's stretch, or a figure's first joint row
layout(location = 10) in vec4 tint;

uniform mat4 to_clip;
uniform bool translucent;
uniform sampler2D joint_rows;

out vec3 v_position; // in sun space, as is the normal
out vec3 v_normal;
out vec4 v_color;
flat out vec4 v_finish; // then how far indoors the camera is, the glow, and the alpha to write or -1
flat out vec3 v_cascade_center[CASCADES];
#if TEXTURED
out vec2 v_uv;
#else
out vec3 v_grid;
#endif
#if SHADOW_MAP && !DEPTH_CLAMP
out float v_depth;
#endif

vec3 turn(vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

vec4 row_at(int row)
{
    return texelFetch(joint_rows, ivec2(row % ROW_WIDTH, row / ROW_WIDTH), 0);
}

mat3x4 joint(uint index)
{
    int row = int(scale.w) + int(index) * 3;
    return mat3x4(row_at(row), row_at(row + 1), row_at(row + 2));
}

void main()
{
    vec3 normal = shading.xyz / 127.0;
#if POSED
    vec3 morphed = position;
    if (place.w > 2.5 && offset_row != 0u) {
        int row = int(scale.w) + int(offset_row);
        morphed += row_at(row).xyz;
        normal += row_at(row + 1).xyz;
    }
    mat3x4 pose = joint(joints.x) * weights.x + joint(joints.y) * weights.y +
                  joint(joints.z) * weights.z + joint(joints.w) * weights.w;
    vec3 local = (vec4(morphed, 1.0) * pose) * scale.xyz;
    vec3 facing = vec4(normal, 0.0) * pose;
#else
    vec3 local = position * scale.xyz + vec3(0.0, uv.x * scale.w, 0.0);
    vec3 facing = normal * scale.yzx * scale.zxy;
#endif
    vec3 relative = turn(local) + place.xyz;
    v_position = relative * sun_axes;
    v_normal = turn(facing) * sun_axes * inversesqrt(max(dot(facing, facing), 1e-30));
    v_color = color * tint;
    for (int i = 0; i < CASCADES; i++) v_cascade_center[i] = cascade_center[i];
    // In the opaque pass, alpha marks what tiles may paint: the level, and not the figures on it.
    v_finish = vec4(place.w, indoors, shading.w / 127.0, translucent ? -1.0 : float(place.w < 1.5));
#if TEXTURED
    v_uv = uv;
#else
    // A moving box's grid starts at its corner, so that a metre crate is one square.
    vec3 own = normal == vec3(0.0) ? local + scale.xyz : local;
    v_grid = place.w == 0.0 ? relative + grid_origin : own;
#endif
    gl_Position = to_clip * vec4(relative, 1.0);
#if SHADOW_MAP && !DEPTH_CLAMP
    // Nothing is clipped for being too near the sun. The fragment shader clamps its depth.
    v_depth = gl_Position.z * 0.5 + 0.5;
    gl_Position.z = 0.0;
#endif
}
