#version 330 core

uniform float red = 1.0;
uniform vec2 rest = vec2(1.0);
uniform float iTime;
out vec4 color;

void main() {
    color = vec4(red, rest.x + iTime / 10.0, rest.y, 1.0);
}
