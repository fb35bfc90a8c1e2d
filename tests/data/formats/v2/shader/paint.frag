#version 330
#include "blue.glsl"
out vec4 color;

void main() {
    color = vec4(blue);
}
