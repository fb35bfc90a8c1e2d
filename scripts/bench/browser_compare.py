#!/usr/bin/env python3
"""Compare raytoy with Chromium's WebGL on Shadertoy exports (API form), WebGL 1 shaders, ISF and gl-transitions.

    xvfb-run scripts/bench/browser_compare.py build/raytoy OUT SHADER...

Prints a verdict for each shader and then the totals, and leaves the pictures that differ in OUT. Both sides
draw frame 3 at 2 frames a second, with one generated image for every texture. An export with other media or
a cube pass is only compiled. Chromium draws with its own renderer, SwiftShader. Its sine rounds differently,
which changes hashed noise, so a picture that differs is drawn again with Chromium on the system's OpenGL.
Needs chromium, NumPy and Pillow. For ISF, --isf-renderer names the build of interactive-shader-format-js.
"""

import argparse
import json
import os
import queue
import re
import signal
import subprocess
import tempfile
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

VIEW = {"width": 160, "height": 90, "frame": 3, "fps": 2}
PATIENCE_S = 15
# The same picture: this share of the pixels lies within this many 255ths.
SHARE, TOLERANCE = 0.95, 8
Job = dict[str, Any]


class Browser:
    """Headless Chromium on a local page, started anew whenever a shader hangs it."""

    def __init__(self, texture: Path, isf_renderer: Path | None, renderer: str) -> None:
        self.renderer = renderer
        self.jobs: queue.Queue[Job] = queue.Queue()
        self.results: queue.Queue[tuple[str, bytes]] = queue.Queue()
        self.process: subprocess.Popen[bytes] | None = None
        files = {"/": Path(__file__).with_name("browser_page.html"), "/texture.png": texture,
                 "/frame.png": texture.with_name("frame.png")} | ({"/isf.js": isf_renderer} if isf_renderer else {})
        self.files = files
        browser = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self, body: bytes) -> None:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(body)

            def do_GET(self) -> None:
                if self.path == "/job":
                    self.answer(json.dumps(browser.jobs.get()).encode())
                else:
                    self.answer(files[self.path].read_bytes() if self.path in files else b"")

            def do_POST(self) -> None:
                browser.results.put((self.path[1:], self.rfile.read(int(self.headers["Content-Length"]))))
                self.answer(b"")

            def log_message(self, format: str, *args: Any) -> None:
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def start(self) -> None:
        self.jobs, self.results = queue.Queue(), queue.Queue()
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = (
            f"--headless --use-gl=angle --use-angle={self.renderer} --ignore-gpu-blocklist --enable-gpu "
            "--disable-quic --no-first-run --disable-background-networking --disable-component-update "
            "--disable-sync --enable-unsafe-swiftshader"
        ).split() + ["--no-sandbox"] * (os.geteuid() == 0)
        page = f"http://127.0.0.1:{self.server.server_port}/"
        command = ["chromium", *flags, f"--user-data-dir={self.profile.name}", page]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True)

    def stop(self) -> None:
        if self.process:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.process = None

    def draw(self, job: Job) -> tuple[str, bytes]:
        if not self.process:
            self.start()
        self.jobs.put(job)
        try:
            return self.results.get(timeout=PATIENCE_S)
        except queue.Empty:
            self.stop()
            return "fault", b"timed out"


def isf_job(shader: Path, text: str, frame: Path) -> Job:
    """The images have the picture's size, because that renderer's IMG_PIXEL takes them to."""
    objects = re.findall(r"{[^{}]*}", text.partition("*/")[0])
    inputs = [part for part in objects if re.search(r'"TYPE"\s*:\s*"image"', part)]
    images = re.findall(r'"NAME"\s*:\s*"(\w+)"', "".join(inputs)) + re.findall(r'"(\w+)"\s*:\s*{\s*"PATH"', text)
    vertex = shader.with_suffix(".vs")
    return {"isf": text, "vertex": vertex.read_text(errors="replace") if vertex.exists() else None, "images": images,
            "options": [f"--texture={name}={frame}" for name in images]}


def transition_job(text: str, frame: Path, texture: Path) -> Job:
    values: dict[str, list[float]] = {"progress": [0.4]}
    for kind, name, default in re.findall(r"uniform\s+(\w+)\s+(\w+)\s*;?\s*/[/*]\s*=\s*(?:\w*\()?([^);*/\n]*)", text):
        numbers = [float({"true": "1", "false": "0"}.get(word, word)) for word in re.findall(r"[-\w.]+", default)]
        values[name] = numbers * (int(kind[-1]) if kind[-1].isdigit() and len(numbers) == 1 else 1)
    images = {name: frame for name in re.findall(r"uniform\s+sampler2D\s+(\w+)", text)} | {"from": frame, "to": texture}
    return {"transition": text, "values": values,
            "options": ["--set=progress=0.4", *(f"--texture={name}={file}" for name, file in images.items())]}


def job_for(shader: Path, texture: Path) -> Job:
    text = shader.read_text(errors="replace")
    if shader.suffix == ".fs":
        return VIEW | {"draws": True} | isf_job(shader, text, texture.with_name("frame.png"))
    if shader.suffix == ".glsl" and re.search(r"vec4\s+transition\s*\(", text):
        return VIEW | {"draws": True} | transition_job(text, texture.with_name("frame.png"), texture)
    if shader.suffix != ".json":
        return VIEW | {"code": text, "draws": "sampler2D" not in text}
    document = json.loads(text)
    tabs = document.get("Shader", document).get("renderpass", [])
    inputs = [each for tab in tabs for each in tab["inputs"]]
    for each in inputs:
        link = texture.with_name(Path(each["src"]).name)
        if each["ctype"] == "texture" and not link.exists():
            link.symlink_to(texture)
    plain = all(each["ctype"] in ("texture", "buffer", "keyboard") for each in inputs)
    return VIEW | {"tabs": tabs, "draws": plain and all(tab["type"] != "cubemap" for tab in tabs)}


def judge(shader: Path, raytoy: str, browsers: list[Browser], texture: Path, out: Path) -> tuple[str, str]:
    job = job_for(shader, texture)
    kind, body = browsers[0].draw(job)
    if kind == "fault":
        return "fails at home", body.decode(errors="replace").partition("\n")[0]
    view = "--size {width}x{height} --frame {frame} --fps {fps} --date 2020-01-01 -o -".format(**VIEW).split()
    command = [raytoy, "render", *view, *job.get("options", [])] if job["draws"] else [raytoy, "check"]
    result = subprocess.run([*command, str(shader), "--media", str(texture.parent)], capture_output=True, check=False)
    if result.returncode != 0:
        errors = [line for line in result.stderr.decode(errors="replace").splitlines() if "error" in line]
        return "fails here", errors[0] if errors else f"status {result.returncode}"
    if not job["draws"]:
        return "compiles", ""
    pictures = [np.frombuffer(result.stdout, np.uint8).reshape(VIEW["height"], -1, 3)]
    shares: list[float] = []
    for browser in browsers:
        if shares:
            kind, body = browser.draw(job)
        if kind == "pixels":
            pictures.append(np.frombuffer(body, np.uint8).reshape(VIEW["height"], -1, 4)[::-1, :, :3])
            shares.append((np.abs(pictures[-1].astype(int) - pictures[0]).max(axis=2) <= TOLERANCE).mean())
            if shares[-1] >= SHARE:
                return f"same on {browser.renderer}", f"{shares[-1]:.3f}"
    Image.fromarray(np.hstack(pictures)).save(out / f"{shader.stem}.png")
    return "differs", f"{max(shares):.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("raytoy")
    parser.add_argument("out", type=Path)
    parser.add_argument("shaders", type=Path, nargs="+")
    parser.add_argument("--isf-renderer", type=Path)
    args = parser.parse_args()
    texture = args.out.resolve() / "media" / "texture.png"
    texture.parent.mkdir(parents=True, exist_ok=True)
    patches = np.random.default_rng(1).integers(0, 256, (32, 32, 3), np.uint8)
    Image.fromarray(patches).resize((256, 256), Image.Resampling.BICUBIC).save(texture)
    frame = Image.fromarray(patches[:9, :16]).resize((VIEW["width"], VIEW["height"]), Image.Resampling.BICUBIC)
    frame.save(texture.with_name("frame.png"))

    browsers = [Browser(texture, args.isf_renderer, renderer) for renderer in ("swiftshader", "gl")]
    totals: Counter[str] = Counter()
    try:
        for shader in args.shaders:
            verdict, detail = judge(shader, args.raytoy, browsers, texture, args.out)
            totals[verdict] += 1
            print(f"{verdict}\t{shader}\t{detail}", flush=True)
    finally:
        for browser in browsers:
            browser.stop()
    print(json.dumps(totals))


if __name__ == "__main__":
    main()
