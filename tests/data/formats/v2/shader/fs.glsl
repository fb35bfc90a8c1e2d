#version 330
in float red;
uniform sampler2D under;
uniform float q;
out vec4 color;

void main() {
    color = vec4(red, q / 10.0, texture(under, vec2(0.5)).b, 1.0);
}
