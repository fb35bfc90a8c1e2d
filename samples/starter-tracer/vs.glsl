#version 330 core

// Runs once for each corner of a quad that covers the picture, and makes the
// ray through that corner.
layout(location = 0) in vec2 corner; // -1..1 in x and y

flat out vec3 rayOrigin; // the same for every pixel
out vec3 rayDirection;   // blended between the corners for each pixel

uniform vec3 iResolution;
uniform mat4 iCamera; // @eye 0 0 3 @target 0 0 0
uniform float focalLength = 1.5; // @range 0.3 4  Longer zooms in.

void main() {
    float aspect = iResolution.x / iResolution.y;
    rayOrigin = (iCamera * vec4(0.0, 0.0, 3.0, 1.0)).xyz;
    rayDirection = mat3(iCamera) * vec3(corner.x * aspect, corner.y, -focalLength);
    gl_Position = vec4(corner, 0.0, 1.0);
}
