float hash(float n)
{
    uint h = uint(int(n)) * 2654435761u;
    h = (h ^ (h >> 15)) * 2246822519u;
    return float(h >> 8) / 16777216.;
}

// Five octaves of straight-edged noise make a rocky skyline.
float skyline(float x)
{
    float height = 0., size = .5;
    for (int i = 0; i < 5; i++)
    {
        height += size * (mix(hash(floor(x)), hash(floor(x) + 1.), fract(x)) - .5);
        x = x * 2.3 + 17.;
        size *= .45;
    }
    return height;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord)
{
    vec2 p = (2. * fragCoord - iResolution.xy) / iResolution.y;
    float pixel = 2. / iResolution.y;

    // iMouse is zero until the first click.
    vec2 sun = vec2(.55, .42);
    if (iMouse.x > 0.) sun = (2. * iMouse.xy - iResolution.xy) / iResolution.y;

    float toSun = length(p - sun);
    vec3 glow = vec3(1., .55, .2) * exp(-2.2 * toSun);
    vec3 col = mix(vec3(.98, .58, .42), vec3(.25, .22, .48), smoothstep(0., 1.2, p.y));
    col += .5 * glow;
    col = mix(col, vec3(1., .97, .85), smoothstep(-pixel, pixel, .14 - toSun));

    // Back to front: nearer ridges are lower, darker and faster.
    for (float i = 0.; i < 6.; i++)
    {
        float near = i / 5.;
        float x = p.x * (2. - near) + iTime * (.02 + .2 * near * near) + 40. * i + 90.;
        float depth = .2 - .95 * near + (.4 + .2 * near) * skyline(x) - p.y;
        vec3 rock = mix(vec3(.72, .4, .47), vec3(.04, .05, .14), pow(near, .7));
        vec3 mist = vec3(.3, .17, .14) * (1. - near) * smoothstep(0., .4, depth);
        col = mix(col, rock + mist + .2 * glow, smoothstep(-pixel, pixel, depth));
    }
    fragColor = vec4(col, 1.);
}
