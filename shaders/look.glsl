// The look of the world. Save this while the game runs, and it changes.

// Colours on the screen, in sRGB.
const vec3 ZENITH = vec3(0.33, 0.56, 0.88);
const vec3 HORIZON = vec3(0.86, 0.92, 0.97);

// Amounts of light. A surface that gets 1 in all shows its own colour.
const vec3 SUNLIGHT = vec3(0.72, 0.64, 0.50);
const vec3 SKY_LIGHT = vec3(0.50, 0.56, 0.68);
const vec3 GROUND_LIGHT = vec3(0.34, 0.33, 0.34);
const float SHAPING = 0.2;  // how much walls out of the sun differ by the way they face
const float HEADLAMP = 0.1; // a little light from the camera, which gives depth indoors

const float FOG_DISTANCE = 420.0; // metres at which half is lost

const float GRID_LINE = 0.16;   // darkness of the line at each metre
const float GRID_MAJOR = 0.2;   // and at each five
const float GRID_CHECKER = 0.035;

const float CORNER_SHADE = 0.5; // ambient occlusion, at high quality
const float CORNER_REACH = 0.9; // metres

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
