#version 330 core

// A ball on a floor, with its shadow. vs.glsl makes the rays.
// Add shapes in trace(). Drag the picture to orbit.

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform float radius = 1.0; // @range 0.1 2  The size of the ball.
uniform vec3 tint = vec3(1.0, 0.5, 0.2); // @color  The colour of the ball.
uniform vec3 sun = vec3(0.48, 0.64, 0.6); // @direction  Towards the light.

const vec3 SKY = vec3(0.3, 0.5, 0.8);
const float FAR = 1e6;

// The nearest surface along a ray. t is its distance, or FAR if there is none.
struct Hit {
    float t;
    vec3 normal;
    vec3 color;
};

// The direction must have length 1.
Hit trace(vec3 origin, vec3 direction) {
    Hit hit = Hit(FAR, vec3(0.0), SKY);

    // The floor is the plane y = -1.
    if (direction.y < 0.0 && origin.y > -1.0) {
        hit = Hit((-1.0 - origin.y) / direction.y, vec3(0.0, 1.0, 0.0), vec3(0.6));
    }

    // The ball is at (0, 0, 0). The ray is nearest to its centre at t = middle,
    // and enters it half a chord before that.
    float middle = -dot(origin, direction);
    float halfChordSquared = radius * radius - (dot(origin, origin) - middle * middle);
    if (halfChordSquared > 0.0) {
        float t = middle - sqrt(halfChordSquared);
        if (t > 0.0 && t < hit.t) hit = Hit(t, (origin + t * direction) / radius, tint);
    }
    return hit;
}

void main() {
    vec3 direction = normalize(rayDirection);
    Hit hit = trace(rayOrigin, direction);

    vec3 color = SKY;
    if (hit.t < FAR) {
        // Start just above the surface, so that it does not shade itself.
        vec3 point = rayOrigin + hit.t * direction + 0.001 * hit.normal;
        vec3 toSun = normalize(sun);
        bool isLit = trace(point, toSun).t >= FAR;
        color = hit.color * (0.1 + (isLit ? 0.9 * max(dot(hit.normal, toSun), 0.0) : 0.0));
    }

    // A screen shows its numbers darker than they are, and this makes up for it.
    fragColor = vec4(pow(color, vec3(1.0 / 2.2)), 1.0);
}
