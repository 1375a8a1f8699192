#!/usr/bin/env python3
"""Fails if source files of src/session or src/app call each other in a circle."""
import graphlib
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def find_calls(paths: list[Path]) -> dict[str, set[str]]:
    """For each file, the other files whose public functions it names."""
    texts = {path.name: re.sub(r"(?s)/\*.*?\*/", "", path.read_text()) for path in paths}
    homes = {function: name for name, text in texts.items()
             for function in re.findall(r"(?m)^(?!static)\w[\w *]*\b(tsr_\w+)\(", text)}
    return {name: {homes[word] for word in re.findall(r"\btsr_\w+", text) if word in homes} - {name}
            for name, text in texts.items()}


def main() -> None:
    paths = [path for layer in ("session", "app") for path in (ROOT / "src" / layer).rglob("*.c")]
    try:
        graphlib.TopologicalSorter(find_calls(paths)).prepare()
    except graphlib.CycleError as error:
        sys.exit("These call each other in a circle: " + " <- ".join(error.args[1]))


if __name__ == "__main__":
    main()
