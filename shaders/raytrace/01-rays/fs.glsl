#version 330 core

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

// The points origin + t * direction, for t > 0. The direction has length 1,
// so t is a distance.
struct Ray {
    vec3 origin;
    vec3 direction;
};

void main() { // @ray rayOrigin, normalize(rayDirection)
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    // Show x as red, y as green and z as blue. Negative values show as black.
    fragColor = vec4(ray.direction, 1.0);
}
