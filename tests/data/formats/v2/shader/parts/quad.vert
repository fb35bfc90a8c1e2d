#version 330
in vec2 position;
out float red;

void main() {
    red = RED;
    gl_Position = vec4(position * 2.0 - 1.0, 0.0, 1.0);
}
