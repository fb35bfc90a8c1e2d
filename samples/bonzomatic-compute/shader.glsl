#version 420 core
uniform float fGlobalTime;
uniform vec2 v2Resolution;
layout(r32ui) uniform coherent uimage2D[3] computeTex;
layout(r32ui) uniform coherent uimage2D[3] computeTexBack;
layout(location = 0) out vec4 out_color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    // The grains form a folded sheet, which looks brightest where it is seen edge on.
    vec2 angle = 6.2831853 * gl_FragCoord.xy / v2Resolution;
    vec2 place = vec2(cos(angle.x), sin(angle.x)) * (0.55 + 0.25 * cos(angle.y));
    place += 0.15 * sin(vec2(3, 2) * angle.yx + angle + fGlobalTime);
    imageAtomicAdd(computeTex[0], ivec2((place * v2Resolution.y + v2Resolution) / 2), 1u);

    float grains = float(imageLoad(computeTexBack[0], pixel).x);
    out_color = vec4(vec3(0.03, 0.04, 0.08) + 1 - exp(-grains * vec3(0.1, 0.05, 0.02)), 1);
}
