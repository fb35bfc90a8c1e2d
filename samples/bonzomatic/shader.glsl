#version 410 core

uniform float fGlobalTime;
uniform vec2 v2Resolution;
uniform sampler1D texFFTSmoothed;

layout(location = 0) out vec4 out_color;

mat2 rot(float a) { return mat2(cos(a), sin(a), -sin(a), cos(a)); }

void main(void)
{
    vec2 uv = (gl_FragCoord.xy - 0.5 * v2Resolution) / v2Resolution.y;
    float travel = 1.5 * fGlobalTime;
    float beat = 0.3 * exp(-4.0 * fract(travel)) + texture(texFFTSmoothed, 0.01).r;

    // Square hoops, one unit apart, each turned a little further than the last.
    vec3 col = vec3(0.0);
    for (int i = 1; i <= 24; i++)
    {
        float hoop = floor(travel) + float(i);
        float z = hoop - travel;
        vec2 p = uv * z * 0.55 + 0.02 * z * sin(0.25 * hoop + vec2(0.0, 1.6));
        p = abs(rot(0.13 * hoop) * p);
        float d = abs(max(p.x, p.y) - 0.8);
        float fade = exp(-0.13 * z) * smoothstep(0.0, 1.0, z);
        vec3 neon = 0.55 + 0.45 * cos(0.35 * hoop + vec3(0.0, 2.3, 3.9));
        col += neon * neon * fade * (1.0 + beat) * 0.025 / (d + 0.006);
    }
    out_color = vec4(1.0 - exp(-col), 1.0);
}
