#iChannel0 "file://Buffer A.glsl"

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float size = cellSize(iResolution.xy);
    vec2 onBoard = fragCoord / size;
    vec4 cell = texelFetch(iChannel0, ivec2(onBoard), 0);

    // The dead cool from violet to night blue. The living are round lights.
    vec3 color = vec3(0.02, 0.03, 0.08) + vec3(0.4 * cell.g, 0.08, 0.4) * cell.g;
    float disc = 1.0 - smoothstep(0.35, 0.6, length(fract(onBoard) - 0.5));
    color = mix(color, vec3(1.0, 0.85, 0.5), cell.r * disc);

    vec2 middle = 0.5 * vec2(boardSize(iResolution.xy));
    vec2 ring = middle + texelFetch(iChannel0, ringTexel(iResolution.xy), 0).xy;
    float pixelsFromRing = size * abs(distance(onBoard, ring) - RING_RADIUS);
    color = mix(vec3(0.3, 1.0, 0.9), color, smoothstep(0.5, 2.0, pixelsFromRing));
    fragColor = vec4(color, 1.0);
}
