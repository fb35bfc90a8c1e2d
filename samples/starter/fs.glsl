#version 330 core

// Rings that spread from the middle. Change the code, and the picture follows.

out vec4 fragColor;

uniform vec3 iResolution; // the picture's width and height in pixels
uniform float iTime; // seconds since playback started

// Any other uniform gets a control. The comment after it sets the kind.
uniform float rings = 3.0; // @range 1 12  How many rings fit between the middle and the top.
uniform vec3 tint = vec3(1.0, 0.5, 0.2); // @color  The colour of the rings.

const float TAU = 6.2831853;

void main() {
    // This pixel's position: (0, 0) in the middle, and y = 1 at the top.
    vec2 p = (2.0 * gl_FragCoord.xy - iResolution.xy) / iResolution.y;

    // A wave from 0 to 1 along the radius. Subtracting the time moves it
    // outwards, by one ring every two seconds.
    float wave = 0.5 + 0.5 * cos(TAU * (rings * length(p) - 0.5 * iTime));

    vec3 background = vec3(0.05, 0.05, 0.15);
    fragColor = vec4(mix(background, tint, wave), 1.0);
}
