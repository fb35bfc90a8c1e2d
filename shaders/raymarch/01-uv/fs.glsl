#version 330 core

out vec4 fragColor;

uniform vec3 iResolution; // the picture's width and height in pixels

void main() {
    // The centre of this pixel, counted from the bottom left.
    vec2 pixel = gl_FragCoord.xy;
    vec2 size = iResolution.xy;

    // Dividing by the size gives 0..1 both ways, in a window of any size.
    vec2 uv = pixel / size;

    // Show x as red and y as green.
    fragColor = vec4(uv, 0.0, 1.0);
}
