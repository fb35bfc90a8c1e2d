#iChannel0 "file://Buffer A.glsl"

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // The bottom left pixel holds the view, so it borrows its neighbour's colour.
    ivec2 pixel = ivec2(fragCoord) == ivec2(0) ? ivec2(1, 0) : ivec2(fragCoord);
    vec4 sum = texelFetch(iChannel0, pixel, 0);
    vec3 light = sum.rgb / max(sum.a, 1.0);

    // Ease bright light toward 1, then correct for gamma.
    fragColor = vec4(pow(1.0 - exp(-1.3 * light), vec3(0.4545)), 1.0);
}
