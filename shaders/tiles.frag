// Paints tiles onto whatever ground lies under them. Each pixel finds its own column of the grid in
// a hash table, so a million tiles cost no more than ten. render/overlay/tiles.c fills the table.

noperspective in vec2 v_uv;
uniform sampler2D scene_color; // its alpha is 0 on a figure
uniform sampler2D tile_rows; // a point on the ground, in tiles; and its facing and colour, or 0
uniform vec4 tile_grid;      // the camera's place in tiles, and tiles to a metre
uniform int tile_mask;
layout(location = 0) out vec4 pixel;

const float TILE_OPACITY = 0.6;
const float TILE_BORDER_SHADE = 0.3;
const float TILE_BORDER = 0.03; // a share of its width
const float TILE_REACH = 0.75; // how far above or below its point it paints, in tiles
const float TILE_TIE = 0.4;    // a later tile wins only if it is this much nearer

// Puts the axis that the column runs along last.
vec3 along(vec3 v, int axis)
{
    return axis == 0 ? v.yzx : axis == 1 ? v.zxy : v;
}

// The colour of the column's nearest tile, or -1.
int look_up(vec3 point, vec3 normal, int axis)
{
    vec2 column = floor(point.xy);
    uvec2 bits = uvec2(ivec2(column) + 0x800000);
    uint hash = (bits.x * 0x9e3779b1u + bits.y * 0x85ebca6bu + uint(axis) * 0xc2b2ae35u) >> 8;
    int facing = 2 * axis + (normal.z > 0.0 ? 1 : 2);
    float nearest = TILE_REACH;
    int color = -1;
    for (int probe = 0; probe < TILE_PROBES; probe++) {
        int slot = (int(hash) + probe) & tile_mask;
        vec4 row = texelFetch(tile_rows, ivec2(slot % ROW_WIDTH, slot / ROW_WIDTH), 0);
        int code = int(row.w);
        if (code == 0) break;
        if ((code & 7) != facing || floor(row.xy) != column) continue;
        float gap = max(abs(dot(row.xyz - point, normal)), abs(row.z - point.z) * 0.6);
        if (gap < nearest) {
            nearest = gap - TILE_TIE;
            color = code >> 3;
        }
    }
    return color;
}

void main()
{
    ivec2 texel = ivec2(v_uv * scene_size);
    vec3 center = point_at(texel);
    if (dot(center, center) > 1e8) discard; // the sky
    vec3 right = slope_at(texel, center, ivec2(1, 0)), up = slope_at(texel, center, ivec2(0, 1));
    vec3 normal = normalize(cross(right, up)), lean = abs(normal);
    int axis = lean.y > 0.5 ? 1 : lean.x > lean.z ? 0 : 2;
    vec3 point = along(center * tile_grid.w + tile_grid.xyz, axis);
    int color = look_up(point, along(normal, axis), axis);
    if (color < 0) discard;

    // The borders fade as they shrink to less than a pixel, and so do not shimmer.
    vec2 footprint = (abs(along(right, axis).xy) + abs(along(up, axis).xy)) * tile_grid.w + 1e-5;
    vec2 inside = (0.5 - TILE_BORDER - abs(fract(point.xy) - 0.5)) / footprint + 0.5;
    vec2 covered = mix(clamp(inside, 0.0, 1.0), vec2(1.0 - 2.0 * TILE_BORDER),
                       smoothstep(0.1, 0.3, footprint));
    vec3 face = vec3(ivec3(color >> 14, color >> 7, color) & 127) / 127.0;
    float opacity = TILE_OPACITY * texelFetch(scene_color, texel, 0).a;
    pixel = vec4(face * mix(TILE_BORDER_SHADE, 1.0, covered.x * covered.y), opacity);
}
