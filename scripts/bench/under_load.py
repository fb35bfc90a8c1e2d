#!/usr/bin/env python3
"""Time raytoy's window from the outside, under a slow shader and with inputs of growing size.

    xvfb-run -s "-screen 0 1920x1200x24" scripts/bench/under_load.py build/raytoy [CASE...]

Prints a JSON line for each case: launch to first pixel, resident memory, how long a tab takes to light up
under the pointer (median and worst of 20), save to pixel, and Ctrl+Q to exit. Needs xdotool.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from ctypes import c_ulong, c_void_p
from pathlib import Path
from typing import Any

import window_probe
from window_probe import Colour, Screen, colour, usage

# Where the tabs are in the window.
TAB_ROW, TAB_COLUMN = 82, {"Shader": 45, "Steps": 112, "Source": 178}
# name: (the tab that shows the load, its size)
CASES = {
    "slow": ("Shader", 3000),
    "lines-2000": ("Source", 2000),
    "lines-20000": ("Source", 20000),
    "uniforms-50": ("Shader", 50),
    "uniforms-500": ("Shader", 500),
    "shaders-200": ("Steps", 200),
    "shaders-2000": ("Steps", 2000),
}


def shader(kind: str, size: int, rgb: Colour) -> str:
    head, body = "", ""
    if kind == "slow":
        body = f"for (int i = 0; i < {size}; i++) x = sin(x + p.y + iTime);"
    elif kind == "lines":
        # A library, of which the shader calls a little.
        head = "".join(f"float f{n}(float x) {{\n    x *= {n}.5;\n    return sin(x);\n}}\n" for n in range(size // 4))
        body = "x = f1(x);"
    elif kind == "uniforms":
        head = "".join(f"uniform float u{n} = 0.5;\n" for n in range(size))
        body = "".join(f"x += u{n};\n" for n in range(size))
    tint = ", ".join(f"{channel / 255:.4f}" for channel in rgb)
    return (
        f"{head}void mainImage(out vec4 o, in vec2 p) {{ float x = p.x; {body}\n"
        f"o = vec4(vec3({tint}) + 0.001 * fract(x), 1.0); }}\n"
    )


def tab_pixels(screen: Screen, column: int) -> list[int]:
    """A stretch of the tab's label."""
    left, top, _, _ = screen.window()
    at = left + column - 8, top + TAB_ROW
    image = c_void_p(screen.x.XGetImage(screen.display, screen.root, *at, 16, 1, c_ulong(0xFFFFFF), 2))
    values = [screen.x.XGetPixel(image, x, 0) for x in range(16)]
    screen.x.XDestroyImage(image)
    return values


def point_at(screen: Screen, column: int, row: int) -> None:
    left, top, _, _ = screen.window()
    screen.x.XWarpPointer(screen.display, c_ulong(0), screen.root, 0, 0, 0, 0, left + column, top + row)
    screen.x.XFlush(screen.display)


def open_tab(screen: Screen, tab: str) -> None:
    point_at(screen, TAB_COLUMN[tab], TAB_ROW)
    subprocess.run("xdotool sleep 0.2 mousedown 1 sleep 0.2 mouseup 1 sleep 0.5".split(), check=True)
    point_at(screen, 3, 3)


def hover_times(screen: Screen, column: int) -> list[float]:
    times = []
    for turn in range(20):
        time.sleep(0.137)
        before, since = tab_pixels(screen, column), time.monotonic()
        point_at(screen, column, 3 if turn % 2 else TAB_ROW)
        while tab_pixels(screen, column) == before and time.monotonic() < since + 2:
            time.sleep(0.002)
        times.append(round((time.monotonic() - since) * 1000, 1))
    return times


def measure(raytoy: str, case: str, folder: Path) -> dict[str, Any]:
    kind, (tab, size) = case.partition("-")[0], CASES[case]
    files = [folder / f"s{number:04}.glsl" for number in range(size if kind == "shaders" else 1)]
    for file in files:
        file.write_text(shader(kind, size, colour(0)))
    screen = Screen(os.environ["DISPLAY"])
    window_probe.DEADLINE, window_probe.WAIT_S = time.monotonic() + 120, 40
    homes = {f"XDG_{name}_HOME": str(folder / f".{name}") for name in ("CONFIG", "CACHE", "STATE")}
    environment = os.environ | homes | {"MESA_SHADER_CACHE_DISABLE": "true"}
    since = time.monotonic()
    command = [raytoy, "--size", "1280x720", str(folder if kind == "shaders" else files[0])]
    with subprocess.Popen(command, env=environment, start_new_session=True) as viewer:
        try:
            report: dict[str, Any] = {"case": case, "launch_ms": screen.wait_for(colour(0), since)}
            time.sleep(0.5)
            open_tab(screen, tab)
            times = hover_times(screen, TAB_COLUMN["Steps" if tab == "Shader" else "Shader"])
            report |= {"panel_ms": statistics.median(times), "panel_worst_ms": max(times)}
            report["rss_mib"] = round(usage(viewer.pid)[1])
            open_tab(screen, "Shader")
            since = time.monotonic()
            files[0].write_text(shader(kind, size, colour(1)).replace("fract(x)", "fract(x + p.y)"))
            report["save_ms"] = screen.wait_for(colour(1), since)
            since = time.monotonic()
            subprocess.run(["xdotool", "key", "ctrl+q"], check=True)
            viewer.wait(10)
            return report | {"close_ms": round((time.monotonic() - since) * 1000)}
        finally:
            viewer.kill()


def main() -> None:
    for case in sys.argv[2:] or CASES:
        with tempfile.TemporaryDirectory() as folder:
            print(json.dumps(measure(sys.argv[1], case, Path(folder))), flush=True)


if __name__ == "__main__":
    main()
