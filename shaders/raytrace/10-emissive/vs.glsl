#version 330 core

// Runs once for each corner of a quad that covers the picture.
layout(location = 0) in vec2 corner; // -1..1 in x and y

flat out vec3 rayOrigin; // the same for every pixel
out vec3 rayDirection;   // blended between the corners for each pixel

uniform vec3 iResolution;
uniform mat4 iCamera; // @eye 0 0 0 @target 0 0 -5
uniform float fieldOfView = 40.0; // @range 10 120  The angle from the bottom of the picture to the top, in degrees.

void main() {
    // Half the screen's height, 1, over its distance is the tangent of half the angle.
    float focalLength = 1.0 / tan(radians(0.5 * fieldOfView));

    // The screen is 2 units high, and as wide as the picture's shape asks.
    float aspect = iResolution.x / iResolution.y;
    vec3 eye = vec3(0.0);
    vec3 direction = vec3(corner.x * aspect, corner.y, -focalLength);

    // iCamera holds what the mouse has done. At rest it changes nothing.
    rayOrigin = (iCamera * vec4(eye, 1.0)).xyz;
    rayDirection = mat3(iCamera) * direction;
    gl_Position = vec4(corner, 0.0, 1.0);
}
