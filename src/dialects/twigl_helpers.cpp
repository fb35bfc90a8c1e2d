#include "dialects/twigl_helpers.h"

#include <array>

#include "dialects/token_scan.h"

namespace raytoy::dialects {
namespace {

struct TwiglHelper {
    std::string_view name;
    std::string_view text;
};

// The noises have the lattice hash, the gradients and the scales of McEwan and Gustavson's simplex noise,
// which twigl uses, so that they give its values. They have no loops, which would count as the user's.
constexpr std::string_view simplexTools = R"(
float raytoy_scramble(float n) {
    n = mod(n, 289.0);
    return mod(n * (34.0 * n + 1.0), 289.0);
}
float raytoy_ripple(vec4 gradient, vec4 offset, float reach) {
    float weight = max(reach - dot(offset, offset), 0.0);
    weight *= weight;
    return weight * weight * (1.79284291 - 0.85373472 * dot(gradient, gradient)) * dot(gradient, offset);
}
)";

constexpr std::string_view simplex2 = R"(
float raytoy_corner2(vec2 cell, vec2 within, vec2 corner) {
    cell += corner;
    float x = 2.0 * fract(raytoy_scramble(raytoy_scramble(cell.y) + cell.x) * 0.0243902439) - 1.0;
    vec2 offset = within - corner + 0.211324865 * (corner.x + corner.y);
    return raytoy_ripple(vec4(x - floor(x + 0.5), abs(x) - 0.5, 0.0, 0.0), vec4(offset, 0.0, 0.0), 0.5);
}
float snoise2D(vec2 point) {
    vec2 cell = floor(point + dot(point, vec2(0.366025404)));
    vec2 within = point - cell + dot(cell, vec2(0.211324865));
    vec2 middle = within.x > within.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    return 130.0 * (raytoy_corner2(cell, within, vec2(0.0)) + raytoy_corner2(cell, within, middle) +
                    raytoy_corner2(cell, within, vec2(1.0)));
}
)";

// A point's simplex steps along the axes in the order of the point's coordinates, which `rank` holds.
constexpr std::string_view simplex3 = R"(
float raytoy_corner3(vec3 cell, vec3 within, vec3 corner) {
    cell += corner;
    int pick = int(raytoy_scramble(raytoy_scramble(raytoy_scramble(cell.z) + cell.y) + cell.x)) % 49;
    vec2 across = vec2(pick / 7, pick % 7) * 0.285714286 - 0.928571429;
    float height = 1.0 - abs(across.x) - abs(across.y);
    if (height <= 0.0) across -= sign(across);
    vec3 offset = within - corner + dot(corner, vec3(1.0 / 6.0));
    return raytoy_ripple(vec4(across, height, 0.0), vec4(offset, 0.0), 0.6);
}
float snoise3D(vec3 point) {
    vec3 cell = floor(point + dot(point, vec3(1.0 / 3.0)));
    vec3 within = point - cell + dot(cell, vec3(1.0 / 6.0));
    vec3 leads = step(within.yzx, within);
    vec3 rank = leads + 1.0 - leads.zxy;
    return 42.0 * (raytoy_corner3(cell, within, vec3(0.0)) + raytoy_corner3(cell, within, step(1.5, rank)) +
                   raytoy_corner3(cell, within, step(0.5, rank)) + raytoy_corner3(cell, within, vec3(1.0)));
}
)";

constexpr std::string_view simplex4 = R"(
float raytoy_corner4(vec4 cell, vec4 within, vec4 corner) {
    cell += corner;
    float pick = raytoy_scramble(raytoy_scramble(raytoy_scramble(raytoy_scramble(cell.w) + cell.z) + cell.y) + cell.x);
    vec3 across = floor(7.0 * fract(pick * (1.0 / vec3(294.0, 49.0, 7.0)))) / 7.0 - 1.0;
    float height = 1.5 - dot(abs(across), vec3(1.0));
    if (height < 0.0) across -= sign(across);
    return raytoy_ripple(vec4(across, height), within - corner + dot(corner, vec4(0.138196601)), 0.6);
}
float snoise4D(vec4 point) {
    vec4 cell = floor(point + dot(point, vec4(0.309016994)));
    vec4 within = point - cell + dot(cell, vec4(0.138196601));
    vec4 rank = vec4(0.0);
    rank += within.x >= within.y ? vec4(1, 0, 0, 0) : vec4(0, 1, 0, 0);
    rank += within.x >= within.z ? vec4(1, 0, 0, 0) : vec4(0, 0, 1, 0);
    rank += within.x >= within.w ? vec4(1, 0, 0, 0) : vec4(0, 0, 0, 1);
    rank += within.y >= within.z ? vec4(0, 1, 0, 0) : vec4(0, 0, 1, 0);
    rank += within.y >= within.w ? vec4(0, 1, 0, 0) : vec4(0, 0, 0, 1);
    rank += within.z >= within.w ? vec4(0, 0, 1, 0) : vec4(0, 0, 0, 1);
    return 49.0 * (raytoy_corner4(cell, within, vec4(0.0)) + raytoy_corner4(cell, within, step(2.5, rank)) +
                   raytoy_corner4(cell, within, step(1.5, rank)) + raytoy_corner4(cell, within, step(0.5, rank)) +
                   raytoy_corner4(cell, within, vec4(1.0)));
}
)";

constexpr std::array<TwiglHelper, 11> twiglHelpers = {{
    {"PI", "const float PI = 3.141592653589793;\n"},
    {"PI2", "const float PI2 = 6.283185307179586;\n"},
    {"F4", "const float F4 = 0.30901699437494745;\n"},
    {"snoise2D", simplex2},
    {"snoise3D", simplex3},
    {"snoise4D", simplex4},
    {"fsnoise",
     "float fsnoise(vec2 seed) { return fract(43758.5453 * sin(dot(seed, vec2(12.9898, 78.233)))); }\n"},
    {"fsnoiseDigits",
     "float fsnoiseDigits(vec2 seed) { return fract(437.585453 * sin(dot(seed, vec2(0.129898, 0.78233)))); "
     "}\n"},
    {"hsv", R"(
vec3 hsv(float hue, float saturation, float value) {
    vec3 sixths = 6.0 * fract(hue + vec3(3.0, 2.0, 1.0) / 3.0);
    vec3 pure = clamp(abs(sixths - 3.0) - 1.0, 0.0, 1.0);
    return value * (1.0 + saturation * (pure - 1.0));
}
)"},
    {"rotate2D",
     "mat2 rotate2D(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }\n"},
    {"rotate3D", R"(
mat3 rotate3D(float angle, vec3 axis) {
    vec3 n = normalize(axis);
    mat3 crossing = mat3(0.0, n.z, -n.y, -n.z, 0.0, n.x, n.y, -n.x, 0.0);
    return mat3(cos(angle)) + sin(angle) * crossing + (1.0 - cos(angle)) * mat3(n * n.x, n * n.y, n * n.z);
}
)"},
}};

}  // namespace

std::string allTwiglHelpers() {
    std::string text;
    for (const TwiglHelper& helper : twiglHelpers) text += helper.text;
    return text;
}

std::string twiglHelpersFor(const glsl::Code& code) {
    std::string text;
    bool hasNoise = false;
    for (const TwiglHelper& helper : twiglHelpers) {
        if (!mentions(code, helper.name)) continue;
        text += helper.text;
        hasNoise = hasNoise || helper.name.starts_with("snoise");
    }
    return hasNoise ? std::string(simplexTools) + text : text;
}

}  // namespace raytoy::dialects
