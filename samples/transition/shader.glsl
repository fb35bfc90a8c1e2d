uniform float rows; // = 6.0
uniform float delay; // = 0.5
uniform vec3 gapColor; // = vec3(0.05, 0.05, 0.1)

// Each tile turns about its upright axis, and has the second picture on its back.
vec4 transition(vec2 uv) {
    vec2 count = vec2(ceil(rows * ratio), rows);
    vec2 centre = (floor(uv * count) + 0.5) / count;
    // The tiles on the right start later.
    float turn = clamp(progress * (1.0 + delay) - delay * centre.x, 0.0, 1.0);
    float width = abs(cos(3.1415927 * turn));
    float across = uv.x - centre.x;
    if (abs(across) >= 0.5 * width / count.x + 1e-6) return vec4(gapColor, 1.0);
    vec2 place = vec2(centre.x + across / width, uv.y);
    return turn < 0.5 ? getFromColor(place) : getToColor(place);
}
