#version 330 core

// A ball on a floor, found by stepping along each pixel's ray.
// Change scene() to make other shapes. Drag the picture to orbit.
// The comments with an @ after code draw the diagram in the Inspect tab.

out vec4 fragColor;

uniform vec3 iResolution;
uniform mat4 iCamera; // @eye 0 0 3 @target 0 0 0
uniform float radius = 1.0; // @range 0.1 2  The size of the ball.
uniform vec3 tint = vec3(1.0, 0.5, 0.2); // @color  The colour of all surfaces.
uniform vec3 sun = vec3(0.48, 0.64, 0.6); // @direction  Towards the light.

const vec3 SKY = vec3(0.3, 0.5, 0.8);
const float FAR = 40.0;

// How far it is from p to the nearest surface. Inside a shape it is negative.
float scene(vec3 p) { // @field
    float ball = length(p) - radius;
    float ground = p.y + 1.0;
    return min(ball, ground);
}

// The distance grows fastest straight away from the surface.
vec3 normalAt(vec3 p) {
    vec2 e = vec2(0.001, 0.0);
    return normalize(vec3(scene(p + e.xyy) - scene(p - e.xyy),
                          scene(p + e.yxy) - scene(p - e.yxy),
                          scene(p + e.yyx) - scene(p - e.yyx)));
}

// How far the ray goes before it meets a surface; FAR or more if it meets none.
float march(vec3 origin, vec3 direction) { // @ray origin, direction
    float t = 0.0;
    for (int i = 0; i < 200 && t < FAR; i++) {
        // Nothing is nearer than d, so a step that long is safe.
        float d = scene(origin + t * direction); // @march t, d
        if (d < 0.0005 * t) break;
        t += d;
    }
    return t;
}

void main() {
    // This pixel's position: (0, 0) in the middle, and y = 1 at the top.
    vec2 p = (2.0 * gl_FragCoord.xy - iResolution.xy) / iResolution.y;
    vec3 eye = (iCamera * vec4(0.0, 0.0, 3.0, 1.0)).xyz;
    vec3 direction = mat3(iCamera) * normalize(vec3(p, -1.5));

    vec3 color = SKY;
    float t = march(eye, direction);
    if (t < FAR) {
        vec3 normal = normalAt(eye + t * direction); // @hit t, normal
        float light = 0.1 + 0.9 * max(dot(normal, normalize(sun)), 0.0);
        // What is far away fades into the sky.
        color = mix(tint * light, SKY, t / FAR);
    }

    // A screen shows its numbers darker than they are, and this makes up for it.
    fragColor = vec4(pow(color, vec3(1.0 / 2.2)), 1.0);
}
