#!/usr/bin/env python3
"""big_folder.py RAYTOY: the time from the launch to the first picture, for folders of 5 and of 1,500 ISF files."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from window_probe import Screen, started, xvfb

# About 7 KB, as the files of public collections are.
SHADER = ('/*{"INPUTS": []}*/\nvoid main() { gl_FragColor = vec4(1, 0, 0, 1); }\n'
          + "".join(f"float f{index}(float x) {{ return sin(x * {index}.0) + 0.5; }}\n" for index in range(130)))


def launch(folder: Path, screen: Screen) -> float:
    while screen.pixel()[0] > 250:
        time.sleep(0.01)
    start = time.perf_counter()
    with started([sys.argv[1], str(folder), "--no-panel"]):
        while screen.pixel()[0] <= 250:
            time.sleep(0.001)
        return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as home, xvfb() as display:
        os.environ.update(DISPLAY=display, XDG_CONFIG_HOME=home, XDG_STATE_HOME=home)
        screen = Screen(display)
        for count in (5, 1500):
            folder = Path(home, str(count), "shaders")
            folder.mkdir(parents=True)
            for index in range(count):
                (folder / f"{index}.fs").write_text(SHADER, "utf-8")
            print(f"{count} files: {1000 * statistics.median(launch(folder, screen) for _ in range(7)):.0f} ms")


if __name__ == "__main__":
    main()
