#!/usr/bin/env python3
"""Compare the size of `raytoy export --to min` with Shader Minifier's, on that project's real-world test shaders.

    scripts/bench/minify_race.py build/raytoy CHECKOUT

CHECKOUT is of laurentlb/shader-minifier. Its text sizes come from tests/compression_results.log. Deflated sizes are
compared only for the stored outputs that rename, with their wrapping and indentation taken off. Both sides are
deflated by zlib at level 9, and neither has comments.
"""

import argparse
import re
import subprocess
import time
import zlib
from pathlib import Path


def deflated(text: str) -> int:
    return len(zlib.compress(text.encode(), 9, -15))


def unwrapped(stored: str) -> str:
    """The shader inside C, Rust, JavaScript or assembly, or else in indented text."""
    if re.search(r'^\s*(db\s+)?["\']', stored, re.MULTILINE):
        pieces = re.findall(r'^\s*(?:db\s+\'(.*?)\'(, 10)?|"(.*)"[,;]?\s*$)', stored, re.MULTILINE)
        return "".join(asm + "\n" * bool(newline) + c.replace("\\n", "\n") for asm, newline, c in pieces)
    lines = [line.strip() for line in stored.splitlines() if line.strip() and not line.startswith("//")]
    text = "".join(f"\n{line}\n" if line.startswith("#") else f"{line}\0" for line in lines)
    return re.sub(r"(?<=\w)\0(?=\w)", " ", text).replace("\0", "").replace("\n\n", "\n").lstrip()


def renaming_outputs(checkout: Path) -> dict[str, str]:
    outputs = {}
    for line in (checkout / "tests/commands.txt").read_text().splitlines():
        found = re.search(r"-o (\S+) tests/real/(\S+)$", line)
        if found and not re.search("--no-renaming|--preserve-all|--hlsl|--format (js|rust|json)", line):
            outputs[found[2]] = unwrapped((checkout / found[1]).read_text())
    return outputs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("raytoy")
    parser.add_argument("checkout", type=Path)
    args = parser.parse_args()
    log = (args.checkout / "tests/compression_results.log").read_text()
    sizes = {name: int(size) for name, size in re.findall(r"^(\S+\.(?:frag|glsl)) +(\d+) =>", log, re.MULTILINE)}
    outputs = renaming_outputs(args.checkout)
    plain, packed = [0, 0], [0, 0]
    for name in sorted(sizes.keys() | outputs.keys()):
        start = time.perf_counter()
        result = subprocess.run([args.raytoy, "export", args.checkout / "tests/real" / name, "--to=min", "--no-credits",
                                 "-o", "-"], capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - start
        if result.returncode != 0:
            print(f"{name:40} refused: {next(line for line in result.stderr.splitlines() if 'error' in line)}")
            continue
        row = f"{name:40} {seconds:5.2f} s"
        for total, label, ours, theirs in ((plain, "text", len(result.stdout), sizes.get(name)),
                                           (packed, "deflated", deflated(result.stdout),
                                            name in outputs and deflated(outputs[name]))):
            if theirs:
                total[:] = total[0] + ours, total[1] + theirs
                row += f"  {label} {ours:5} / {theirs:5} = {ours / theirs:.3f}"
        print(row, flush=True)
    for label, (ours, theirs) in (("text", plain), ("deflated", packed)):
        print(f"{label}: {ours} / {theirs} = {ours / theirs:.3f}")


if __name__ == "__main__":
    main()
