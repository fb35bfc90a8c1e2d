#version 330
uniform float level = 0.0;
uniform sampler2D sound;
out vec4 color;
void main() { color = vec4(level, texelFetch(sound, ivec2(64, 0), 0).x, 0.0, 1.0); }
