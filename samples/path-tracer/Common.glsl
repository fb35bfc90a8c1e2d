const float PI = 3.14159265;

uint randomState = 0u;

// Scrambles the bits of a number, so that neighbouring inputs share nothing.
uint scramble(uint n) {
    n = (n ^ (n >> 16)) * 2654435761u;
    n = (n ^ (n >> 13)) * 2246822519u;
    return n ^ (n >> 16);
}

void seedRandom(vec2 pixel, int frame) {
    uint x = uint(pixel.x), y = uint(pixel.y);
    randomState = scramble(x + scramble(y + scramble(uint(frame))));
}

// From 0 up to but not including 1.
float random() {
    randomState += 2654435769u;
    return float(scramble(randomState) >> 8) / 16777216.0;
}

// Evenly spread over the unit sphere.
vec3 randomDirection() {
    float z = 2.0 * random() - 1.0;
    float angle = 2.0 * PI * random();
    return vec3(sqrt(1.0 - z * z) * vec2(cos(angle), sin(angle)), z);
}
