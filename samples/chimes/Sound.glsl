uniform float ring = 0.6;  // @range 0.1 1  How long a chime rings

// A pentatonic scale, in semitones above the A at 220 Hz.
const float SEMITONES[CHIME_COUNT] = float[](0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0);

// A struck bar has overtones that are no whole multiples of its pitch, and that fade first.
float chime(float hertz, float age) {
    float fade = age / ring;
    return sin(TAU * hertz * age) * exp(-2.0 * fade) + 0.3 * sin(TAU * 2.76 * hertz * age) * exp(-5.0 * fade) +
           0.12 * sin(TAU * 5.4 * hertz * age) * exp(-12.0 * fade);
}

// A tone that falls quickly from 135 Hz to 55 Hz.
float drum(float age) {
    return sin(TAU * (55.0 * age + 4.0 * (1.0 - exp(-20.0 * age)))) * exp(-7.0 * age);
}

vec2 mainSound(int samp, float time) {
    // `time` is a float, which gets coarse after some minutes. The number of the sample stays exact.
    int roundLength = 10 * int(iSampleRate);
    float now = float(samp % roundLength) / iSampleRate + (samp < roundLength ? 0.0 : 10.0);
    int newest = int(now / NOTE_SECONDS);

    vec2 sum = vec2(0.45 * drum(mod(now, 4.0 * NOTE_SECONDS)));
    for (int note = max(newest - RINGING, 0); note <= newest; note++) {
        int index = chimeOfNote(note);
        float age = now - float(note) * NOTE_SECONDS;
        // A sound that starts or ends at once would click.
        float envelope = smoothstep(0.0, 0.003, age) * (1.0 - smoothstep(0.7, 1.0, age / NOTE_SECONDS / float(RINGING)));
        float right = 0.2 + 0.6 * float(index) / float(CHIME_COUNT - 1);
        sum += 0.3 * envelope * chime(220.0 * exp2(SEMITONES[index] / 12.0), age) * vec2(1.0 - right, right);
    }
    return sum;
}
