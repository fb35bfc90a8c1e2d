#version 330 core

out vec4 fragColor;

uniform vec3 iResolution; // the picture's width and height in pixels
uniform mat4 iCamera; // @flat

void main() {
    // The centre of this pixel, counted from the bottom left.
    vec2 pixel = gl_FragCoord.xy;
    vec2 size = iResolution.xy;

    // Move the origin to the middle. Dividing both x and y by the height
    // makes a unit as long across as it is up.
    vec2 p = (2.0 * pixel - size) / size.y;

    // iCamera holds the mouse's pan and zoom. At rest it changes nothing.
    p = (iCamera * vec4(p, 0.0, 1.0)).xy;

    // Show x as red and y as green.
    fragColor = vec4(p, 0.0, 1.0);
}
