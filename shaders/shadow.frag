// A shadow map takes only depth, so all there is to do is leave out a texture's holes.

#if CUTOUT
in vec2 v_uv;
in vec4 v_color;
uniform sampler2D image;
uniform float alpha_cutoff;
#endif
#if !DEPTH_CLAMP
in float v_depth;
#endif

void main()
{
#if CUTOUT
    if (texture(image, v_uv).a * v_color.a < alpha_cutoff * 0.999) discard;
#endif
#if !DEPTH_CLAMP
    gl_FragDepth = clamp(v_depth, 0.0, 1.0);
#endif
}
