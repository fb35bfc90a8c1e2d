#!/usr/bin/env python3
"""Renders every fragment shader below some folders, where it lies and with no options.

Prints a line for each: its number, the outcome, its path and raytoy's first message. The pictures go into OUT
under those numbers, to be looked at.
"""

import argparse
import collections
import re
import subprocess
from pathlib import Path

WIDTH, HEIGHT = 256, 144
ENDINGS = {".glsl", ".frag", ".fs", ".fsh", ".fp", ".fragment", ".shader", ".glslf", ".fragmentshader"}
OTHER_STAGES = re.compile(r"\b(local_size_x|EmitVertex|gl_TessCoord|mainSound)\b")


def is_fragment_shader(path: Path) -> bool:
    if path.suffix.lower() not in ENDINGS or not path.is_file():
        return False
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", path.read_text(errors="replace"), flags=re.S)
    mains = len(re.findall(r"\bvoid\s+main(?:Image)?\s*\(", text))
    return mains > ("gl_Position" in text) and not OTHER_STAGES.search(text)


def shaders_in(place: Path, most: int | None) -> list[Path]:
    """Takes `most` at even steps, so that one large repository does not decide the figure."""
    found = [path for path in [place, *sorted(place.rglob("*"))] if is_fragment_shader(path)]
    count = min(len(found), most or len(found))
    return [found[index * len(found) // count] for index in range(count)]


def is_flat(picture: Path) -> bool:
    pixels = picture.read_bytes()[-3 * WIDTH * HEIGHT:]
    return pixels == pixels[:3] * (len(pixels) // 3)


def survey(raytoy: str, shader: Path, picture: Path) -> tuple[str, str]:
    """Returns the outcome and the first message."""
    command = [raytoy, "render", str(shader), "--size", f"{WIDTH}x{HEIGHT}", "--fps", "2", "--frame", "4"]
    command += ["-o", str(picture)]
    try:
        run = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=120)
    except subprocess.TimeoutExpired:
        return "timeout", ""
    messages = re.findall(r"error: (.*)", run.stderr) or re.findall(r"warning: (.*)", run.stderr)
    first = messages[0] if messages else ""
    if run.returncode != 0:
        return "refused", first
    return ("flat" if is_flat(picture) else "drawn") + ("+warning" if messages else ""), first


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--raytoy", default="build/raytoy")
    parser.add_argument("--most", type=int, help="shaders to take from each folder")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    shaders = [path for folder in options.folders for path in shaders_in(folder, options.most)]
    counts: collections.Counter[str] = collections.Counter()
    for number, shader in enumerate(shaders):
        picture = options.out / f"{number:04}.ppm"
        picture.unlink(missing_ok=True)
        outcome, message = survey(options.raytoy, shader, picture)
        counts[outcome] += 1
        print(number, outcome, shader, message, sep="\t", flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))


if __name__ == "__main__":
    main()
