#version 330 core

layout(location = 0) in vec2 corner; // -1..1 in x and y

flat out vec3 rayOrigin;
out vec3 rayDirection;

uniform vec3 iResolution;
uniform mat4 iCamera; // @eye 0 0 1 @target 0 0 -0.4
uniform float focalLength = 1.5; // @range 0.5 4  Distance from the eye to the screen. Longer zooms in.

void main() {
    // Centred coordinates: -1..1 along the picture's shorter side.
    vec2 p = corner * iResolution.xy / min(iResolution.x, iResolution.y);

    // Aim from the eye through this point of the screen, along -z.
    vec3 eye = vec3(0.0, 0.0, 1.0);
    vec3 direction = vec3(p, -focalLength);

    // iCamera holds what the mouse has done. At rest it changes nothing.
    rayOrigin = (iCamera * vec4(eye, 1.0)).xyz;
    rayDirection = mat3(iCamera) * direction;
    gl_Position = vec4(corner, 0.0, 1.0);
}
