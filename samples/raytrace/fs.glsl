varying vec3 rayOrigin;
varying vec3 rayDirection;

const int BOUNCES = 8;
const float RADIUS = 0.5;
const float FLOOR_Y = -0.5;
const float NO_HIT = 1e30;

struct Hit {
    float t;
    vec3 normal;
    vec3 color;
};

void trySphere(vec3 origin, vec3 direction, vec3 center, vec3 color, inout Hit nearest) {
    // The near root of |offset + t * direction| = RADIUS.
    vec3 offset = origin - center;
    float b = dot(offset, direction);
    float discriminant = b * b - dot(offset, offset) + RADIUS * RADIUS;
    if (discriminant >= 0.0) {
        float t = -b - sqrt(discriminant);
        if (t > 0.0 && t < nearest.t) {
            nearest = Hit(t, (offset + t * direction) / RADIUS, color);
        }
    }
}

void tryFloor(vec3 origin, vec3 direction, inout Hit nearest) {
    if (abs(direction.y) >= 1e-6) {
        float t = (FLOOR_Y - origin.y) / direction.y;
        if (t > 0.0 && t < nearest.t) {
            vec2 place = fract(origin.xz + t * direction.xz + 0.2);
            bool white = (place.x < 0.5) == (place.y < 0.5);
            nearest = Hit(t, vec3(0.0, 1.0, 0.0), vec3(white ? 1.0 : 0.5));
        }
    }
}

Hit intersectScene(vec3 origin, vec3 direction) {
    Hit nearest = Hit(NO_HIT, vec3(0.0), vec3(0.0));
    trySphere(origin, direction, vec3(-2.0, 0.0, -3.5), vec3(1.0, 0.3, 0.3), nearest);
    trySphere(origin, direction, vec3(-0.5, 0.0, -3.0), vec3(0.3, 1.0, 0.3), nearest);
    trySphere(origin, direction, vec3(1.0, 0.0, -2.2), vec3(0.3, 0.3, 1.0), nearest);
    tryFloor(origin, direction, nearest);
    return nearest;
}

void main() {
    vec3 origin = rayOrigin;
    vec3 direction = normalize(rayDirection);
    vec3 toLight = normalize(vec3(1.0));
    vec3 color = vec3(0.0);
    vec3 tint = vec3(1.0);

    for (int bounce = 0; bounce < BOUNCES; bounce++) {
        Hit hit = intersectScene(origin, direction);
        if (hit.t == NO_HIT) {
            break;
        }

        // New rays start just off the surface, so that they do not hit it again.
        origin += hit.t * direction + 1e-4 * hit.normal;
        tint *= hit.color;

        // The point is lit if a ray toward the light escapes.
        if (intersectScene(origin, toLight).t == NO_HIT) {
            color += tint * max(0.0, dot(hit.normal, toLight));
        }
        direction = reflect(direction, hit.normal);
    }
    gl_FragColor = vec4(color, 1.0);
}
