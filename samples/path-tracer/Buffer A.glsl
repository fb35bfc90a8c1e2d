#iChannel0 "self"

// rgb holds the sum of all samples so far, and alpha their number.
// The bottom left pixel instead remembers the view that they were taken from.

const int MATT = 0, METAL = 1, GLASS = 2, LAMP = 3;
const int MAX_BOUNCES = 8;
const float NO_HIT = 1e30;

struct Hit {
    float t;
    vec3 normal;
    vec3 color;
    int material;
};

// A ball that rests on the floor. place is its x, its radius and its z.
void tryBall(vec3 origin, vec3 dir, vec3 place, vec3 color, int material,
             inout Hit hit) {
    float radius = place.y;
    vec3 offset = origin - place;
    float b = dot(offset, dir);
    float discriminant = b * b - dot(offset, offset) + radius * radius;
    if (discriminant < 0.0) return;

    // Inside glass the near root is behind us, and the far one is the way out.
    float root = sqrt(discriminant);
    float t = -b - root > 0.0 ? -b - root : -b + root;
    if (t > 0.0 && t < hit.t) hit = Hit(t, normalize(offset + t * dir), color, material);
}

Hit intersectScene(vec3 origin, vec3 dir) {
    Hit hit = Hit(NO_HIT, vec3(0.0), vec3(0.0), MATT);
    if (dir.y < -1e-6) hit = Hit(-origin.y / dir.y, vec3(0, 1, 0), vec3(0.55), MATT);
    tryBall(origin, dir, vec3(0.0, 0.7, 0.3), vec3(0.92, 0.98, 1.0), GLASS, hit);
    tryBall(origin, dir, vec3(-1.6, 0.8, -0.6), vec3(0.8, 0.12, 0.08), MATT, hit);
    tryBall(origin, dir, vec3(1.6, 0.8, -0.6), vec3(0.95, 0.68, 0.3), METAL, hit);
    tryBall(origin, dir, vec3(1.1, 0.28, 1.1), vec3(0.05, 0.4, 0.5), MATT, hit);
    tryBall(origin, dir, vec3(-1.1, 0.26, 0.9), vec3(7.0, 4.2, 1.8), LAMP, hit);
    return hit;
}

// A dusk sky with one wide light. Random rays would seldom find a small one.
vec3 sky(vec3 dir) {
    vec3 dusk = mix(vec3(0.4, 0.32, 0.36), vec3(0.05, 0.11, 0.28), sqrt(abs(dir.y)));
    float toLight = dot(dir, normalize(vec3(0.7, 0.8, 0.1)));
    return dusk + vec3(5.0, 4.5, 3.9) * smoothstep(0.88, 0.94, toLight);
}

// Glass either reflects or refracts, with the odds of Schlick's approximation.
vec3 throughGlass(vec3 dir, vec3 normal) {
    bool entering = dot(dir, normal) < 0.0;
    vec3 facing = entering ? normal : -normal;
    vec3 bent = refract(dir, facing, entering ? 1.0 / 1.5 : 1.5);

    // The odds depend on the angle in the air. When no ray can get out, bent is zero.
    float cosine = min(abs(dot(entering ? dir : bent, normal)), 1.0);
    float odds = 0.04 + 0.96 * pow(1.0 - cosine, 5.0);
    return random() < odds ? reflect(dir, facing) : bent;
}

vec3 tracePath(vec3 origin, vec3 dir) {
    vec3 tint = vec3(1.0);
    for (int bounce = 0; bounce < MAX_BOUNCES; bounce++) {
        Hit hit = intersectScene(origin, dir);
        if (hit.t == NO_HIT) return tint * sky(dir);
        tint *= hit.color;
        if (hit.material == LAMP) return tint;

        origin += hit.t * dir;
        if (hit.material == GLASS) {
            dir = throughGlass(dir, hit.normal);
        } else if (hit.material == METAL) {
            dir = reflect(dir, hit.normal) + 0.08 * randomDirection();
        } else {
            // This sum favours directions near the normal just as Lambert's law does.
            dir = hit.normal + 0.999 * randomDirection();
        }
        dir = normalize(dir);
        origin += 1e-3 * sign(dot(dir, hit.normal)) * hit.normal;
    }
    return vec3(0.0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec4 view = vec4(iMouse.xy, iResolution.xy);
    if (ivec2(fragCoord) == ivec2(0)) {
        fragColor = view;
        return;
    }
    bool sameView = texelFetch(iChannel0, ivec2(0), 0) == view;
    vec4 sum = sameView ? texelFetch(iChannel0, ivec2(fragCoord), 0) : vec4(0.0);

    // iMouse is zero until the first click.
    vec2 mouse = iMouse.xy == vec2(0.0) ? vec2(0.5, 0.15) : iMouse.xy / iResolution.xy;
    float yaw = 2.0 * PI * (0.5 - mouse.x);
    float pitch = 1.3 * clamp(mouse.y, 0.0, 1.0);
    vec3 back = vec3(sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch));
    vec3 right = vec3(cos(yaw), 0.0, -sin(yaw));
    vec3 up = cross(back, right);

    // A different point of the pixel each frame smooths the edges for free.
    seedRandom(fragCoord, iFrame);
    vec2 pixel = fragCoord + vec2(random(), random()) - 0.5;
    vec2 p = (2.0 * pixel - iResolution.xy) / iResolution.y;
    vec3 dir = normalize(p.x * right + p.y * up - 3.6 * back);
    fragColor = sum + vec4(tracePath(vec3(0.0, 0.6, 0.0) + 6.0 * back, dir), 1.0);
}
