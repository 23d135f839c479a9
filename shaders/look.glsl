// The look of the world. Save this while the game runs, and it changes.
// It goes in front of surface.frag and sky.frag.

// Colours on the screen, in sRGB.
const vec3 ZENITH = vec3(0.33, 0.56, 0.88);
const vec3 HORIZON = vec3(0.86, 0.92, 0.97);

// Amounts of light. A surface that gets 1 in all shows its own colour.
const vec3 SUNLIGHT = vec3(0.68, 0.60, 0.46);
const vec3 SKY_LIGHT = vec3(0.54, 0.60, 0.71);
const vec3 GROUND_LIGHT = vec3(0.42, 0.40, 0.39);
const float SHAPING = 0.3;  // how much walls out of the sun differ by the way they face
const float HEADLAMP = 0.1; // a little light from the camera, which gives depth

// Under a roof the eye adjusts: shade gets brighter and less blue, and the sun adds less to it.
const vec3 INDOOR_LIGHT = vec3(0.94, 0.97, 1.04);
const vec3 INDOOR_FLOOR_LIGHT = vec3(0.50, 0.43, 0.36);
const float INDOOR_SHAPING = 0.45;
const float INDOOR_SUN = 0.5;

const float FOG_DISTANCE = 260.0; // metres at which half is lost

const float GRID_LINE = 0.14;   // darkness of the line at each metre
const float GRID_MAJOR = 0.2;   // and at each five
const float GRID_CHECKER = 0.028;

// `height` is the sine of the angle above the horizon.
vec3 sky_color(float height)
{
    float haze = 1.0 - max(height, 0.0);
    haze *= haze;
    return mix(ZENITH, HORIZON, haze * haze * 0.6 + haze * 0.4);
}

float fog_amount(float distance)
{
    float thickness = 1.0 + distance * (0.1892 / FOG_DISTANCE); // (2 ^ 1/4) - 1
    thickness *= thickness;
    return 1.0 - 1.0 / (thickness * thickness);
}
