uniform float slats; // = 10.0
uniform float delay; // = 0.5
uniform vec3 gapColor; // = vec3(0.05, 0.05, 0.1)

// Each slat turns about its upright axis, and has the second picture on its back.
vec4 transition(vec2 uv) {
    float centre = (floor(uv.x * slats) + 0.5) / slats;
    // The slats on the right start later.
    float turn = clamp(progress * (1.0 + delay) - delay * centre, 0.0, 1.0);
    float width = abs(cos(3.1415927 * turn));
    float across = (uv.x - centre) / max(width, 1e-6);
    if (abs(across) > 0.501 / slats) return vec4(gapColor, 1.0);
    vec2 place = vec2(centre + across, uv.y);
    return turn < 0.5 ? getFromColor(place) : getToColor(place);
}
