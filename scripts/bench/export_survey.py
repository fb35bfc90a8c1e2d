#!/usr/bin/env python3
"""Export shaders in each form, and compare what those draw with what raytoy draws of the originals.

    xvfb-run scripts/bench/export_survey.py build/raytoy OUT SHADER...

A SHADER is whatever raytoy opens. Prints a verdict for each shader and form and then the totals, and leaves each export
and the pictures that differ in OUT. The picture is that of 2.5 seconds, or frame 20 if it feeds back. Chromium draws
the page as in browser_compare.py, which also has the measure of sameness. Needs chromium, NumPy and Pillow.
"""

import argparse
import json
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from typing import TypeAlias

import numpy as np
from browser_compare import SHARE, TOLERANCE, Browser
from numpy.typing import NDArray
from PIL import Image

WIDTH, HEIGHT = 160, 90
FORMS = {"html": ".html", "shadertoy": ".json", "glsl": ".glsl", "min": ".glsl"}
Picture: TypeAlias = NDArray[np.uint8]


class Refused(Exception):
    pass


def run(*command: str | Path) -> bytes:
    try:
        result = subprocess.run(command, capture_output=True, check=False, timeout=120)
    except subprocess.TimeoutExpired:
        raise Refused("timed out") from None
    if result.returncode != 0:
        errors = [line for line in result.stderr.decode(errors="replace").splitlines() if "error" in line]
        raise Refused(errors[0] if errors else f"status {result.returncode}")
    return result.stdout


def render(raytoy: str, shader: str | Path, moment: str) -> Picture:
    pixels = run(raytoy, "render", shader, f"--size={WIDTH}x{HEIGHT}", f"--{moment}", "--date=2020-01-01", "-o", "-")
    return np.frombuffer(pixels, np.uint8).reshape(HEIGHT, WIDTH, 3)


def likeness(left: Picture, right: Picture) -> float:
    return float((np.abs(left.astype(int) - right).max(axis=2) <= TOLERANCE).mean())


def draw_page(browser: Browser, page: Path, moment: str) -> Picture:
    # The page reads the browser's clock, which is set to the date that raytoy was given.
    dated = page.with_suffix(".dated")
    dated.write_bytes(b"<script>Date = class extends Date { constructor() { super(2020, 0, 1); } }</script>"
                      + page.read_bytes())
    address = f"/export?{moment}&size={WIDTH}x{HEIGHT}"
    browser.files[address] = dated
    kind, body = browser.draw({"page": address, "width": WIDTH, "height": HEIGHT})
    if kind == "fault":
        raise Refused(body.decode(errors="replace").partition("\n")[0])
    return np.frombuffer(body, np.uint8).reshape(HEIGHT, WIDTH, 4)[::-1, :, :3]


def judge(raytoy: str, shader: str, form: str, out: Path, moment: str, wanted: Picture,
          browsers: list[Browser]) -> tuple[str, str]:
    exported = out / form / f"export{FORMS[form]}"
    shutil.rmtree(exported.parent, ignore_errors=True)
    try:
        run(raytoy, "export", shader, "--to", form, "-o", exported)
    except Refused as refusal:
        return "refused", str(refusal)
    pictures = [wanted]
    fault = ""
    viewers: list[Browser | None] = [*browsers] if form == "html" else [None]
    for browser in viewers:
        try:
            pictures.append(draw_page(browser, exported, moment) if browser else render(raytoy, exported, moment))
        except Refused as refusal:
            fault = str(refusal)
            continue
        if (share := likeness(wanted, pictures[-1])) >= SHARE:
            return f"same on {browser.renderer}" if browser else "same", f"{share:.3f}"
    if len(pictures) == 1:
        return "fails", fault
    Image.fromarray(np.hstack(pictures)).save(out / f"{form}.png")
    return "differs", f"{likeness(wanted, pictures[-1]):.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("raytoy")
    parser.add_argument("out", type=Path)
    parser.add_argument("shaders", nargs="+")
    parser.add_argument("--forms", default=",".join(FORMS))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    blank = args.out / "texture.png"
    for name in (blank, blank.with_name("frame.png")):
        Image.new("RGB", (1, 1)).save(name)
    browsers = [Browser(blank, None, renderer) for renderer in ("swiftshader", "gl")]
    totals: dict[str, Counter[str]] = {form: Counter() for form in args.forms.split(",")}
    try:
        for shader in args.shaders:
            out = args.out / re.sub(r"\W", "-", shader)[-80:]
            try:
                # Only feedback makes a frame that is played to differ from one that is drawn at once.
                played = render(args.raytoy, shader, "frame=20")
                feeds_back = likeness(played, render(args.raytoy, shader, f"time={20 / 60}")) < SHARE
                moment = "frame=20" if feeds_back else "time=2.5"
                wanted = played if feeds_back else render(args.raytoy, shader, moment)
            except Refused as refusal:
                print(f"does not open\t\t{shader}\t{refusal}", flush=True)
                continue
            for form, counts in totals.items():
                verdict, detail = judge(args.raytoy, shader, form, out, moment, wanted, browsers)
                counts[verdict] += 1
                flat = " flat" if np.ptp(wanted, (0, 1)).max() == 0 else ""
                print(f"{verdict}\t{form}\t{shader}\t{detail}{flat}", flush=True)
    finally:
        for browser in browsers:
            browser.stop()
    print(json.dumps(totals))


if __name__ == "__main__":
    main()
