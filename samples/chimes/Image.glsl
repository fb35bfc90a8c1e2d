uniform mat4 iCamera;      // @eye 0 2.2 6.5 @target 0 0.7 0
uniform float glow = 1.0;  // @range 0 3  How brightly a chime lights up

const vec3 EYE = vec3(0.0, 2.2, 6.5);
const vec3 TARGET = vec3(0.0, 0.7, 0.0);
const float FAR = 1e4;

// For each chime: its centre and radius, and the light that it gives off now.
vec4 balls[CHIME_COUNT];
vec3 lights[CHIME_COUNT];

vec3 tintOf(int chime) {
    return 0.55 + 0.45 * cos(TAU * (float(chime) / 10.0 + vec3(0.0, 0.67, 0.33)));
}

// Each note that still rings lights its chime, and makes it hop.
void placeChimes() {
    for (int chime = 0; chime < CHIME_COUNT; chime++) {
        float angle = TAU * float(chime) / float(CHIME_COUNT);
        float radius = 0.62 - 0.04 * float(chime);
        balls[chime] = vec4(2.0 * sin(angle), radius, 2.0 * cos(angle), radius);
        lights[chime] = 0.02 * tintOf(chime);
    }
    int newest = int(iTime / NOTE_SECONDS);
    for (int note = max(newest - RINGING, 0); note <= newest; note++) {
        int chime = chimeOfNote(note);
        float age = iTime - float(note) * NOTE_SECONDS;
        lights[chime] += 3.0 * glow * tintOf(chime) * exp(-3.0 * age);
        balls[chime].y += 7.0 * age * exp(-4.5 * age);
    }
}

float distanceToBall(vec3 origin, vec3 direction, vec4 ball) {
    vec3 toCentre = ball.xyz - origin;
    float along = dot(toCentre, direction);
    float square = ball.w * ball.w - dot(toCentre, toCentre) + along * along;
    return along > 0.0 && square > 0.0 ? along - sqrt(square) : FAR;
}

vec3 sky(vec3 direction) {
    return mix(vec3(0.03, 0.035, 0.07), vec3(0.002, 0.004, 0.012), sqrt(abs(direction.y)));
}

// The light that all chimes throw on a point of a surface.
vec3 lightAt(vec3 point, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int chime = 0; chime < CHIME_COUNT; chime++) {
        vec3 toLight = balls[chime].xyz - point;
        float facing = max(dot(normal, normalize(toLight)), 0.0);
        sum += lights[chime] * facing * balls[chime].w * balls[chime].w / dot(toLight, toLight);
    }
    return sum;
}

// Each drum beat sends a ring of light across the floor.
vec3 ripple(vec3 point) {
    float age = mod(iTime, 4.0 * NOTE_SECONDS);
    return vec3(0.15, 0.3, 0.6) * exp(-12.0 * abs(length(point.xz) - 5.0 * age) - 3.5 * age);
}

vec3 trace(vec3 origin, vec3 direction) {
    vec3 color = vec3(0.0);
    float weight = 1.0;
    for (int bounce = 0; bounce < 3; bounce++) {
        float nearest = direction.y < 0.0 ? -origin.y / direction.y : FAR;
        int hit = -1;
        for (int chime = 0; chime < CHIME_COUNT; chime++) {
            float away = distanceToBall(origin, direction, balls[chime]);
            if (away < nearest) {
                nearest = away;
                hit = chime;
            }
        }
        if (nearest >= FAR) return color + weight * sky(direction);

        vec3 point = origin + nearest * direction;
        vec3 normal = hit < 0 ? vec3(0.0, 1.0, 0.0) : normalize(point - balls[hit].xyz);
        float facing = -dot(normal, direction);
        vec3 own = hit < 0 ? ripple(point) : lights[hit] * (0.25 + 0.75 * facing * facing);
        color += weight * (own + 0.5 * lightAt(point, normal));
        // A surface mirrors more at a grazing angle.
        weight *= mix(0.18, 1.0, pow(max(1.0 - facing, 0.0), 4.0));
        origin = point + 0.001 * normal;
        direction = reflect(direction, normal);
    }
    return color;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 position = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec3 forward = normalize(TARGET - EYE);
    vec3 up = cross(vec3(1.0, 0.0, 0.0), forward);
    vec3 direction = normalize(2.4 * forward + vec3(position.x, 0.0, 0.0) + position.y * up);

    placeChimes();
    vec3 light = trace((iCamera * vec4(EYE, 1.0)).xyz, mat3(iCamera) * direction);
    fragColor = vec4(pow(1.0 - exp(-light), vec3(1.0 / 2.2)), 1.0);
}
