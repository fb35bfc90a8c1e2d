#!/usr/bin/env python3
"""Time the editor from the outside, in files of growing length and under a slow shader.

    xvfb-run -s "-screen 0 1920x1200x24" scripts/bench/editor_latency.py build/raytoy [CASE...]

Prints a JSON line for each case, with the median and the worst of 20 in ms: a tab lighting up under the pointer,
which is the baseline of one panel frame; a key until its letter shows; a key until the completions show; and a
change with a completion request through `raytoy lsp`. Idle CPU is in percent of a core. Needs xdotool.
"""

import ctypes as C
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import window_probe
from under_load import TAB_COLUMN, hover_times, point_at, shader
from window_probe import Screen, colour, usage

# name: (lines, sines a pixel)
CASES = {"2000": (2000, 0), "2000-slow": (2000, 3000), "5000": (5000, 0), "10000": (10000, 0), "20000": (20000, 0)}
# Where the second line's text and the list below it are in the window: left, top, width.
TYPED_AT, LIST_AT = (44, 165, 70), (300, 186, 8)
ROUNDS = 20


def source(lines: int, sines: int) -> str:
    """The second line is empty, and inside a function."""
    library = shader("lines", lines, colour(0))
    slow = f"for (int i = 0; i < {sines}; i++) x = sin(x + p.y + iTime);" if sines else ""
    return "void typed(vec3 point) {\n\n\n\n}\n" + library.replace("x = f1(x);", f"x = f1(x); {slow}")


def row_of_pixels(screen: Screen, place: tuple[int, int, int]) -> list[int]:
    left, top, _, _ = screen.window()
    at = left + place[0], top + place[1]
    image = C.c_void_p(screen.x.XGetImage(screen.display, screen.root, *at, place[2], 1, C.c_ulong(0xFFFFFF), 2))
    values = [screen.x.XGetPixel(image, x, 0) for x in range(place[2])]
    screen.x.XDestroyImage(image)
    return values


def press(screen: Screen, key: str) -> None:
    code = screen.x.XKeysymToKeycode(screen.display, C.c_ulong(screen.x.XStringToKeysym(key.encode()))) & 255
    for down in (1, 0):
        C.CDLL("libXtst.so.6").XTestFakeKeyEvent(screen.display, code, down, C.c_ulong(0))
    screen.x.XFlush(screen.display)


def key_times(screen: Screen, keys: list[str], place: tuple[int, int, int]) -> list[float]:
    """Presses the keys at a typist's pace, times the last until `place` changes, and erases them."""
    times = []
    for _ in range(ROUNDS):
        for key in keys[:-1]:
            press(screen, key)
            time.sleep(0.137)
        before, since = row_of_pixels(screen, place), time.monotonic()
        press(screen, keys[-1])
        while row_of_pixels(screen, place) == before and time.monotonic() < since + 2:
            time.sleep(0.001)
        times.append((time.monotonic() - since) * 1000)
        for _ in keys:
            time.sleep(0.137)
            press(screen, "BackSpace")
        time.sleep(0.137)
    return times


def server_times(raytoy: str, file: Path) -> list[float]:
    with subprocess.Popen([raytoy, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:

        def send(method: str, parameters: dict[str, Any], asks: bool = False) -> Any:
            assert server.stdin and server.stdout
            body = json.dumps({"method": method, "params": parameters} | ({"id": 1} if asks else {})).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()
            while asks:
                length = int(server.stdout.readline().split()[1])
                if "id" in (message := json.loads(server.stdout.read(length + 2))):
                    return message["result"]
            return None

        text, document, times = file.read_text(), {"uri": file.as_uri()}, []
        send("initialize", {}, True)
        send("textDocument/didOpen", {"textDocument": document | {"text": text}})
        for _ in range(ROUNDS):
            time.sleep(0.137)
            since = time.monotonic()
            changes = [{"text": text.replace("\n", "\nf", 1)}]
            send("textDocument/didChange", {"textDocument": document, "contentChanges": changes})
            asked = {"textDocument": document, "position": {"line": 1, "character": 1}}
            assert send("textDocument/completion", asked, True)["items"]
            times.append((time.monotonic() - since) * 1000)
        send("exit", {})
        return times


def measure(raytoy: str, case: str, folder: Path) -> dict[str, Any]:
    file = folder / "fs.glsl"
    file.write_text(source(*CASES[case]))
    screen = Screen(os.environ["DISPLAY"])
    window_probe.DEADLINE, window_probe.WAIT_S = time.monotonic() + 120, 40
    environment = os.environ | {f"XDG_{name}_HOME": str(folder / f".{name}") for name in ("CONFIG", "STATE")}
    with subprocess.Popen([raytoy, "--size", "1280x720", file], env=environment, start_new_session=True) as viewer:
        try:
            screen.wait_for(colour(0), time.monotonic())
            point_at(screen, 3, 3)
            subprocess.run("xdotool sleep 0.5 key F2 Down sleep 4".split(), check=True)
            before = usage(viewer.pid)[0]
            time.sleep(5)
            report: dict[str, Any] = {"case": case, "idle_cpu_percent": round((usage(viewer.pid)[0] - before) * 20, 1)}
            samples = {
                "panel": hover_times(screen, TAB_COLUMN["Shader"]),
                "key": key_times(screen, ["semicolon"], TYPED_AT),
                "completion": key_times(screen, ["semicolon", "f"], LIST_AT),
            }
        finally:
            viewer.kill()
    samples["server"] = server_times(raytoy, file)
    return report | {f"{name}_ms": [round(statistics.median(t)), round(max(t))] for name, t in samples.items()}


def main() -> None:
    for case in sys.argv[2:] or CASES:
        with tempfile.TemporaryDirectory() as folder:
            print(json.dumps(measure(sys.argv[1], case, Path(folder))), flush=True)


if __name__ == "__main__":
    main()
