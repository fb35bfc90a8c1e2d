#version 430
uniform sampler2D sum;
out vec4 color;

void main() {
    vec4 total = texelFetch(sum, ivec2(gl_FragCoord.xy), 0);
    color = vec4(pow(total.rgb / total.a, vec3(1 / 2.2)), 1);
}
