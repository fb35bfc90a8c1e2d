#version 330
uniform sampler2D small, levels;
out vec4 color;
void main() {
    color = vec4(texelFetch(small, ivec2(0), 0).r, textureSize(small, 0).x, textureSize(levels, 0).x, 5) / 5.0;
}
