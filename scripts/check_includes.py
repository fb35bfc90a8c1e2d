#!/usr/bin/env python3
"""Checks that each module of src includes only the modules that it USES in CMakeLists.txt, directly or not.

The compiler cannot check this, because all modules share one include path. Takes the checkout to check.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

MODULES_WITHOUT_GL = ("model", "ui")

MODULE = re.compile(r"^raytoy_module\((\w+)(?:\s+USES\s([^)]*?))?(?:\s+LINKS\s[^)]*)?\)", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')
GL_HEADER = re.compile(r"(glad|GL|GLES\d|GLFW|EGL|OpenGL)/|(backends/)?imgui_impl_")
GL_CALL = re.compile(r"\b(?:gl|glfw|egl)[A-Z]\w*(?=\s*\()")
STRING_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\])*"|//.*')


def reachable(module: str, uses: dict[str, list[str]]) -> set[str]:
    return {module}.union(*(reachable(used, uses) for used in uses[module]))


def faults_in_line(line: str, module: str, uses: dict[str, list[str]]) -> Iterator[str]:
    if include := INCLUDE.match(line):
        bracket, header = include.groups()
        owner = header.split("/")[0]
        if bracket == '"' and (owner not in uses or ".." in header):
            yield f"{header} must be named by its path from src"
        elif owner in uses and owner not in reachable(module, uses):
            yield f"{module} includes {header}, but its USES in CMakeLists.txt do not lead to {owner}"
        elif module in MODULES_WITHOUT_GL and GL_HEADER.match(header):
            yield f"{module} must not use OpenGL, but includes {header}"
    elif module in MODULES_WITHOUT_GL and (call := GL_CALL.search(STRING_OR_COMMENT.sub("", line))):
        yield f"{module} must not use OpenGL, but calls {call.group()}"


def faults_in_checkout(root: Path) -> Iterator[str]:
    uses = {name: used.split() for name, used in MODULE.findall((root / "CMakeLists.txt").read_text("utf-8"))}
    for file in sorted([*root.glob("src/**/*.cpp"), *root.glob("src/**/*.h")]):
        name = file.relative_to(root)
        module = name.parts[1]
        if module not in uses:
            yield f"{name}: CMakeLists.txt has no module {module}"
            continue
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
            for fault in faults_in_line(line, module, uses):
                yield f"{name}:{number}: {fault}"


if __name__ == "__main__":
    checkout = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    sys.exit("\n".join(faults_in_checkout(checkout)) or 0)
