/*{
    "ISFVSN": "2",
    "INPUTS": [
        {"NAME": "ink", "LABEL": "Ink", "TYPE": "color", "DEFAULT": [1.0, 0.45, 0.15, 1.0]},
        {"NAME": "pens", "LABEL": "Pens", "TYPE": "long", "VALUES": [2, 5, 9],
         "LABELS": ["Two", "Five", "Nine"], "DEFAULT": 5},
        {"NAME": "keep", "LABEL": "Trail", "TYPE": "float", "MIN": 0.9, "MAX": 1.0, "DEFAULT": 0.99},
        {"NAME": "wipe", "LABEL": "Clear", "TYPE": "event"}
    ],
    "PASSES": [
        {"TARGET": "trails", "PERSISTENT": true, "FLOAT": true, "WIDTH": "$WIDTH / 2", "HEIGHT": "$HEIGHT / 2"},
        {}
    ]
}*/

const float TAU = 6.2831853;

// The light that all pens shed on the point p in this frame.
vec3 paint(vec2 p) {
    vec3 light = vec3(0.0);
    for (int pen = 0; pen < 9; pen++) {
        if (pen >= pens) break;
        float share = float(pen) / float(pens);
        float angle = TAU * share + TIME;
        vec2 tip = vec2(cos(angle), sin(angle)) * (0.6 + 0.25 * sin(2.7 * TIME));
        light += mix(ink.rgb, ink.bgr, share) * exp(-200.0 * dot(p - tip, p - tip));
    }
    return light;
}

void main() {
    vec3 trail = IMG_THIS_PIXEL(trails).rgb;
    if (PASSINDEX == 0) {
        // Here the buffer still holds the last frame.
        vec2 p = (2.0 * gl_FragCoord.xy - RENDERSIZE) / RENDERSIZE.y;
        gl_FragColor = vec4(max(wipe ? vec3(0.0) : keep * trail, paint(p)), 1.0);
    } else {
        gl_FragColor = vec4(vec3(0.03, 0.04, 0.08) + trail, 1.0);
    }
}
