const int KEY_SPACE = 32, KEY_LEFT = 37, KEY_UP = 38, KEY_RIGHT = 39, KEY_DOWN = 40;
const int KEY_P = 80, KEY_R = 82, KEY_X = 88;

// The rows of the keyboard texture.
const int HELD = 0, PRESSED = 1, TOGGLED = 2;

const float RING_RADIUS = 7.0; // in cells

// About 90 rows of cells, each a whole number of pixels.
float cellSize(vec2 resolution) {
    return max(floor(resolution.y / 90.0), 2.0);
}

// The board fills the bottom left of the buffer, one texel for each cell.
ivec2 boardSize(vec2 resolution) {
    return ivec2(ceil(resolution / cellSize(resolution)));
}

// The texel just past the board holds the ring's offset from the middle, in cells.
ivec2 ringTexel(vec2 resolution) {
    return ivec2(boardSize(resolution).x, 0);
}
