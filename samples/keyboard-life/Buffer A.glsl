#iChannel0 "self"
#iChannel1 "keyboard"

// For each cell, r: 1 if it is alive; g: its afterglow; b: 1 once it has been sown.

float key(int code, int row) {
    return texelFetch(iChannel1, ivec2(code, row), 0).r;
}

float random(ivec2 cell, int salt) {
    uint n = uint(cell.x + 4099 * cell.y) * 2654435761u + uint(salt) * 40503u;
    n = (n ^ (n >> 15)) * 2246822519u;
    n = (n ^ (n >> 13)) * 2654435761u;
    return float(n >> 8) / 16777216.0;
}

// The board wraps round at its edges.
float neighbours(ivec2 cell, ivec2 board) {
    float count = -texelFetch(iChannel0, cell, 0).r;
    for (int i = 0; i < 9; i++) {
        ivec2 other = (cell + ivec2(i % 3 - 1, i / 3 - 1) + board) % board;
        count += texelFetch(iChannel0, other, 0).r;
    }
    return count;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    ivec2 cell = ivec2(fragCoord);
    ivec2 board = boardSize(iResolution.xy);
    vec2 middle = 0.5 * vec2(board);
    vec2 ring = texelFetch(iChannel0, ringTexel(iResolution.xy), 0).xy;

    if (cell == ringTexel(iResolution.xy)) {
        vec2 push = vec2(key(KEY_RIGHT, HELD) - key(KEY_LEFT, HELD),
                         key(KEY_UP, HELD) - key(KEY_DOWN, HELD));
        ring = clamp(ring + 50.0 * iTimeDelta * push, -middle, middle);
        fragColor = vec4(ring, 0.0, 1.0);
        return;
    }
    if (cell.x >= board.x || cell.y >= board.y) {
        fragColor = vec4(0.0);
        return;
    }

    vec4 last = texelFetch(iChannel0, cell, 0);
    bool alive = last.r > 0.5;
    bool seed = random(cell, iFrame) < 0.3;

    // A generation every third frame is slow enough to follow.
    if (iFrame % 3 == 0 && key(KEY_P, TOGGLED) < 0.5) {
        float count = neighbours(cell, board);
        alive = count == 3.0 || (alive && count == 2.0);

        // Now and then a small patch is sown afresh.
        if (random(cell / 6, iFrame + 1) < 0.0003) alive = seed;
    }
    if (last.b < 0.5 || key(KEY_R, PRESSED) > 0.5) alive = seed;

    if (distance(fragCoord, middle + ring) < RING_RADIUS) {
        if (key(KEY_SPACE, HELD) > 0.5) alive = seed;
        if (key(KEY_X, HELD) > 0.5) alive = false;
    }
    fragColor = vec4(float(alive), alive ? 1.0 : 0.96 * last.g, 1.0, 1.0);
}
