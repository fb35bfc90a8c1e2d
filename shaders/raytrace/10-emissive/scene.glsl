// samples/cpu-raytracer/tracer.h holds the same list.

struct Sphere {
    vec3 center;
    float radius;
    vec3 color; // the light of an emitter, or the tint of a mirror
    bool emits;
    vec3 fade; // how fast an emitter's red, green and blue fade toward its rim
};

const vec3 NO_FADE = vec3(0.0);

const int SPHERE_COUNT = 14;
const Sphere SPHERES[SPHERE_COUNT] = Sphere[](
    // The ground is a sphere too, only a large one.
    Sphere(vec3(0.0, -101.0, -5.0), 100.0, vec3(0.16, 0.16, 0.22), false, NO_FADE),
    // Mirrors: silver, gold, copper, jade and steel.
    Sphere(vec3(0.0, 0.0, -5.8), 1.0, vec3(0.9, 0.92, 0.98), false, NO_FADE),
    Sphere(vec3(-1.75, -0.42, -5.2), 0.6, vec3(1.0, 0.62, 0.16), false, NO_FADE),
    Sphere(vec3(1.6, -0.53, -4.9), 0.48, vec3(1.0, 0.42, 0.3), false, NO_FADE),
    Sphere(vec3(-0.8, -0.79, -4.1), 0.22, vec3(0.25, 0.9, 0.7), false, NO_FADE),
    Sphere(vec3(4.0, -0.52, -8.0), 0.6, vec3(0.5, 0.6, 0.95), false, NO_FADE),
    // Lanterns.
    Sphere(vec3(0.7, -0.82, -4.2), 0.19, vec3(16.0, 7.0, 1.6),
           true, vec3(1.0, 2.5, 5.0)),
    Sphere(vec3(-1.5, -0.91, -3.9), 0.11, vec3(2.0, 9.0, 16.0),
           true, vec3(5.0, 2.0, 1.0)),
    Sphere(vec3(-4.1, -0.87, -7.5), 0.25, vec3(16.0, 2.5, 4.0),
           true, vec3(1.0, 5.0, 2.5)),
    Sphere(vec3(1.8, -0.93, -3.9), 0.09, vec3(3.0, 14.0, 6.0),
           true, vec3(5.0, 1.0, 2.0)),
    // A moon, the sunset ahead, and the evening sky behind and above.
    Sphere(vec3(-11.0, 6.5, -30.0), 0.9, vec3(6.0, 5.0, 3.5),
           true, vec3(1.0, 1.3, 1.0)),
    Sphere(vec3(250.0, -200.0, -1000.0), 1000.0, vec3(4.0, 0.9, 0.2),
           true, vec3(22.0, 40.0, 1.5)),
    Sphere(vec3(-300.0, 300.0, 1000.0), 1050.0, vec3(2.2, 1.6, 1.5),
           true, vec3(4.5, 3.8, 2.0)),
    Sphere(vec3(0.0, 1200.0, 0.0), 1050.0, vec3(0.1, 0.3, 0.9),
           true, vec3(5.0, 4.0, 2.5))
);
