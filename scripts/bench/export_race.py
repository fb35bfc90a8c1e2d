#!/usr/bin/env python3
"""Time whole export commands beside each other: a 1080p PNG, 120 PNGs at 720p, and a 16384x16384 PNG.

    export_race.py 'build/raytoy render {shader} --size {w}x{h} --frames 0:{n} -o %05d.png' 'PEER ...'

Each command runs in an empty folder, with the driver's shader cache off. {shader} is the eight-bounce sample
as one file in the Book of Shaders' dialect, {n} the number of frames, and {seconds} their length at 60 a
second. Prints a JSON line for each case and command.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

# name: (width, height, frames, runs)
CASES = {"still": (1920, 1080, 1, 5), "sequence": (1280, 720, 120, 3), "poster": (16384, 16384, 1, 1)}
RAYS = """uniform vec2 u_resolution;
const vec3 rayOrigin = vec3(0.0);
#define rayDirection vec3((2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y, -1.0)
"""


def run_once(command: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        environment = os.environ | {"MESA_SHADER_CACHE_DISABLE": "true"}
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - start
        sizes = [path.stat().st_size for path in Path(folder).glob("*.png")]
    return {
        "seconds": round(seconds, 3),
        "peak_mib": usage.ru_maxrss // 1024,
        "files": len(sizes),
        "kib_a_file": sum(sizes) // max(1, len(sizes)) // 1024,
        "status": status,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--case", choices=CASES, action="append")
    parser.add_argument("commands", nargs="+")
    args = parser.parse_args()
    sample = (Path(__file__).parents[2] / "samples/raytrace/fs.glsl").read_text().splitlines(keepends=True)
    with tempfile.NamedTemporaryFile("w", suffix=".frag") as shader:
        shader.write(RAYS + "".join(line for line in sample if not line.startswith("varying")))
        shader.flush()
        for case in args.case or CASES:
            width, height, frames, runs = CASES[case]
            for template in args.commands:
                line = template.format(shader=shader.name, w=width, h=height, n=frames, seconds=frames / 60)
                command = shlex.split(line)
                command[0] = os.path.abspath(command[0]) if os.sep in command[0] else command[0]
                results = [run_once(command) for _ in range(runs)]
                medians = {key: statistics.median(each[key] for each in results) for key in results[0]}
                print(json.dumps({"case": case, "program": Path(command[0]).name, **medians}), flush=True)


if __name__ == "__main__":
    main()
