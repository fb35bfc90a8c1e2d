#version 330 core

// A dot that leaves a trail. Each frame starts from the frame before it.
// Hold the mouse button to draw with the dot. Backspace clears the picture.

#iChannel0 "self"

out vec4 fragColor;

uniform sampler2D iChannel0; // the frame before; black at the start
uniform vec3 iResolution;
uniform vec4 iMouse;
uniform float iTime;

uniform float keep = 0.98; // @range 0.8 1  How much of the frame before stays.
uniform float radius = 0.1; // @range 0.01 0.5  The size of the dot.
uniform vec3 tint = vec3(1.0, 0.5, 0.2); // @color  The colour of the dot.

// From pixels to a position with (0, 0) in the middle, and y = 1 at the top.
vec2 centred(vec2 pixel) {
    return (2.0 * pixel - iResolution.xy) / iResolution.y;
}

void main() {
    vec3 before = texelFetch(iChannel0, ivec2(gl_FragCoord.xy), 0).rgb;

    // iMouse.z is positive while the button is down.
    vec2 centre = 0.7 * sin(vec2(2.0, 3.0) * iTime);
    if (iMouse.z > 0.0) centre = centred(iMouse.xy);

    // 1 inside the dot and 0 outside it, with a soft edge.
    float inside = 1.0 - smoothstep(0.5 * radius, radius, distance(centred(gl_FragCoord.xy), centre));

    fragColor = vec4(mix(keep * before, tint, inside), 1.0);
}
