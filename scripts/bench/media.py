#!/usr/bin/env python3
"""media.py RAYTOY [PART...]: what sound and video cost, and how well picture and sound keep together.

The parts are audio, filter, memory and sync; by default the first three. sync=SECONDS sets that one's length.
"""

import array
import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import window_probe
from window_probe import Screen, started, xvfb

FILTER = """void mainImage(out vec4 color, vec2 pixel) {
    vec2 place = pixel / iResolution.xy, step = 2.0 / iResolution.xy;
    color = texture(iChannel0, place) + abs(texture(iChannel0, place + step) - texture(iChannel0, place - step));
}"""
LISTENER = """#version 410 core
uniform float fGlobalTime;
uniform sampler1D texFFT, texFFTSmoothed, texFFTIntegrated;
out vec4 color;
void main() { color = texture(texFFT, .1) + texture(texFFTSmoothed, .1) + texture(texFFTIntegrated, .1); }"""
# The picture turns white and the sound starts at each whole second.
FLASH = "void mainImage(out vec4 color, vec2 pixel) { color = vec4(fract(iTime) < 0.5); }"
BEEP = "vec2 mainSound(int samp, float time) { return vec2(samp % 44100 < 22050 ? 0.5 : 0.0); }"
ENCODER = ("-vf scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp+bitexact,"
           "format=yuv420p -c:v libx264 -crf 17")


def run(command: str) -> tuple[float, float]:
    """Its seconds, and the peak memory of its largest process in MB."""
    start = time.perf_counter()
    child = subprocess.Popen(command.split(), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def ffmpeg(arguments: str) -> float:
    return run(f"ffmpeg -v error -y {arguments}")[0]


def audio(raytoy: str) -> None:
    """A tiny picture makes the analysis and its upload the whole difference."""
    ffmpeg("-f lavfi -i anoisesrc=d=30:a=0.3 noise.mp3")
    Path("toy.glsl").write_text(FILTER, "utf-8")
    Path("bonzo.glsl").write_text(LISTENER, "utf-8")

    def frame(arguments: str) -> float:
        command = f"{raytoy} bench {arguments} --size 16x16 --json".split()
        runs = [subprocess.run(command, capture_output=True, check=True).stdout for _ in range(5)]
        return float(statistics.median(json.loads(text)["frame_ms"] for text in runs))

    for name, shader in (("Shadertoy", "toy.glsl --channel0 audio"), ("Bonzomatic", "bonzo.glsl")):
        added = frame(f"{shader} --audio noise.mp3") - frame(shader)
        print(f"{name}: a track adds {added:.3f} ms, {added * 10:.1f}% of a frame of 10 ms")


def filter_clip(raytoy: str) -> None:
    Path("toy.glsl").write_text(FILTER, "utf-8")
    ffmpeg("-f lavfi -i testsrc2=s=1920x1080:r=30:d=5 -vf noise=alls=8:allf=t -pix_fmt yuv420p -crf 23 clip.mp4")
    ffmpeg("-i clip.mp4 -frames:v 1 still.ppm")
    render = f"{raytoy} render toy.glsl --size 1920x1080 --fps 30 --frames 0:150"
    with open("frames.rgb", "wb") as frames:
        subprocess.run(f"{render} --channel0 clip.mp4 -o -".split(), stdout=frames, check=True)
    for _ in range(3):
        decoding = ffmpeg("-i clip.mp4 -pix_fmt rgba -f rawvideo -")
        Path("still.glsl").write_text('#iChannel0 "file://still.ppm"\n' + FILTER, "utf-8")
        drawing = run(f"{render.replace('toy.glsl', 'still.glsl')} -o -")[0]
        encoding = ffmpeg(f"-f rawvideo -pixel_format rgb24 -video_size 1920x1080 -r 30 -i frames.rgb {ENCODER} b.mp4")
        whole = run(f"{render} --channel0 clip.mp4 -o a.mp4")[0]
        print(f"decoding {decoding:.1f} s, drawing {drawing:.1f} s, encoding {encoding:.1f} s; "
              f"export {whole:.1f} s, {whole / (decoding + drawing + encoding):.2f}x their sum")


def memory(raytoy: str) -> None:
    Path("toy.glsl").write_text(FILTER, "utf-8")
    ffmpeg("-f lavfi -i testsrc2=s=640x360:r=30:d=60 -f lavfi -i sine=d=60 -preset ultrafast 1.mp4")
    ffmpeg("-stream_loop 9 -i 1.mp4 -c copy 10.mp4")
    for minutes in (1, 10):
        clip = f"{minutes}.mp4"
        _, peak = run(f"{raytoy} render toy.glsl --channel0 {clip} --audio {clip} --size 160x90 --fps 30 "
                      f"--duration {60 * minutes} -o -")
        print(f"a clip of {minutes} min with its sound: {peak:.0f} MB")


def note_beeps(beeps: list[float], stop: threading.Event) -> None:
    """When each beep reaches the null device's monitor."""
    command = "parec -d out.monitor --format=float32le --rate=44100 --channels=1 --latency-msec=5 --raw".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0) as recorder:
        quiet = 0
        while not stop.is_set() and recorder.stdout:
            samples = array.array("f", recorder.stdout.read(16384))
            now = time.perf_counter()
            for index, sample in enumerate(samples):
                if sample > 0.25 and quiet > 15000:
                    beeps.append(now - (len(samples) - index) / 44100)
                quiet = 0 if sample > 0.25 else quiet + 1
        recorder.terminate()


def sync(raytoy: str, seconds: float) -> None:
    Path("beat").mkdir()
    Path("beat/Image.glsl").write_text(FLASH, "utf-8")
    Path("beat/Sound.glsl").write_text(BEEP, "utf-8")
    os.environ.update(PULSE_SERVER=f"unix:{Path.cwd()}/socket", XDG_RUNTIME_DIR=os.getcwd(), HOME=os.getcwd())
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=false",
              "-L", "module-null-sink sink_name=out rate=44100 format=float32le norewinds=1",
              "-L", f"module-native-protocol-unix auth-anonymous=1 socket={Path.cwd()}/socket"]
    window_probe.DEADLINE = time.monotonic() + seconds + 30
    beeps: list[float] = []
    flashes: list[float] = []
    stop = threading.Event()
    with xvfb() as display, started(server):
        os.environ["DISPLAY"] = display
        time.sleep(1)
        listener = threading.Thread(target=note_beeps, args=(beeps, stop))
        listener.start()
        with started([raytoy, "beat", "--size", "320x200", "--no-panel", "--osc", "9731"]):
            screen, start, was_white = Screen(display), time.perf_counter(), True
            events = [(0.2, "pause"), (0.22, "play"), (0.4, "seek f 1234.6")]
            while (now := time.perf_counter()) < start + seconds:
                if events and now > start + events[0][0] * seconds:
                    subprocess.run(f"oscsend 127.0.0.1 9731 /raytoy/{events.pop(0)[1]}".split(), check=True)
                is_white = screen.pixel()[0] > 127
                if is_white and not was_white:
                    flashes.append(now)
                was_white = is_white
                time.sleep(0.001)
        stop.set()
        listener.join()
    lags = [1000 * min((flash - beep for beep in beeps), key=abs) for flash in flashes[3:]]
    fifth = len(lags) // 5
    for part in range(5):
        own = sorted(lags[part * fifth:(part + 1) * fifth])
        print(f"fifth {part + 1}: the picture follows the sound by {statistics.median(own):.0f} ms; "
              f"nine in ten by {own[len(own) // 20]:.0f} to {own[-1 - len(own) // 20]:.0f}")


def main() -> None:
    raytoy = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in sys.argv[2:] or ["audio", "filter", "memory"]:
            name, _, seconds = part.partition("=")
            if name == "sync":
                sync(raytoy, float(seconds or 600))
            else:
                {"audio": audio, "filter": filter_clip, "memory": memory}[name](raytoy)


if __name__ == "__main__":
    main()
