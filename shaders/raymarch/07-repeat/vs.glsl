#version 330 core

layout(location = 0) in vec2 corner; // -1..1 in x and y

flat out vec3 rayOrigin;
out vec3 rayDirection;

uniform vec3 iResolution;
uniform float iTime; // seconds since the start
uniform mat4 iCamera; // @eye 0 10 -20 @target 0 10 35
uniform float screenZ = 0.0; // @range -18 20  Where the screen stands. Further from the eye zooms in.
uniform float swayRadius = 10.0; // @range 0 20  The size of the circle that the eye travels.
uniform float swaySpeed = 0.2; // @range 0 1  How fast the eye travels, in radians a second.

void main() {
    // Centred coordinates: -1..1 along the picture's shorter side.
    vec2 p = corner * iResolution.xy / min(iResolution.x, iResolution.y);

    // Aim from the eye through this point of the screen, along +z.
    float angle = swaySpeed * iTime;
    vec3 eye = vec3(swayRadius * sin(angle), swayRadius * cos(angle), -20.0);
    vec3 direction = vec3(p, screenZ) - eye;

    // iCamera holds what the mouse has done. At rest it changes nothing.
    rayOrigin = (iCamera * vec4(eye, 1.0)).xyz;
    rayDirection = mat3(iCamera) * direction;
    gl_Position = vec4(corner, 0.0, 1.0);
}
