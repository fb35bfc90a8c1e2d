#!/usr/bin/env python3
"""Counts the frames that raytoy's window shows of a moving shader, beside the rate of `raytoy bench`.

    scripts/bench/play_rate.py build/raytoy lighting/07-finish

Starts a private Xvfb, and counts how often a row across the middle of the picture changes.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from ctypes import c_ulong, c_void_p

from window_probe import Screen, started, xvfb

SETTLE_S = 8
COUNT_S = 6


def middle_row(screen: Screen) -> list[int]:
    left, top, width, height = screen.window()
    image = c_void_p(screen.x.XGetImage(screen.display, screen.root, left, top + height // 2, width, 1,
                                        c_ulong(0xFFFFFF), 2))
    values = [screen.x.XGetPixel(image, x, 0) for x in range(0, width, 8)]
    screen.x.XDestroyImage(image)
    return values


def main() -> None:
    raytoy, shader = sys.argv[1:]
    bench = json.loads(subprocess.run([raytoy, "bench", shader, "--json"], capture_output=True, check=True).stdout)
    with tempfile.TemporaryDirectory() as home, xvfb() as display:
        environment = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home}
        with started([raytoy, shader, "--size", "1280x720", "--no-panel"], env=environment):
            screen = Screen(display)
            time.sleep(SETTLE_S)
            frames, last, end = 0, middle_row(screen), time.monotonic() + COUNT_S
            while time.monotonic() < end:
                time.sleep(0.005)
                row = middle_row(screen)
                frames, last = frames + (row != last), row
    played, benched = frames / COUNT_S, 1000 / bench["frame_ms"]
    print(f"{played:.1f} frames a second in the window, {benched:.2f} by bench: {played / benched:.1f}x")


if __name__ == "__main__":
    main()
