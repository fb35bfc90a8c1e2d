// The score, which the sound and the picture both read. It repeats every 10 seconds.

const float TAU = 6.2831853;
const int NOTE_COUNT = 32;
const float NOTE_SECONDS = 10.0 / float(NOTE_COUNT);
const int CHIME_COUNT = 8;

// Which chime each note strikes, from the lowest.
const int MELODY[NOTE_COUNT] = int[](0, 2, 3, 5, 4, 3, 2, 3, 1, 3, 4, 6, 5, 4, 3, 4,
                                     0, 2, 4, 7, 6, 5, 3, 5, 1, 3, 6, 4, 3, 2, 1, 2);

// A note still rings while this many later ones are struck.
const int RINGING = 7;

int chimeOfNote(int note) {
    return MELODY[note % NOTE_COUNT];
}
