#!/usr/bin/env python3
"""Times the check of each native solution, against running it once a line with no sandbox."""
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import run

REPEATS = 5
N_LINES = 300
EXAMPLES = Path(__file__).resolve().parents[2] / "data/examples/program"


def time_bare(*command):
    start = time.perf_counter()
    for _ in range(N_LINES):
        subprocess.run(command, input=b"0 0 7 4\n", stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(cli, folder):
    subprocess.run(["cc", EXAMPLES / "line.c", "-o", folder / "line"], check=True)
    for name, *command in (("line.py", "/usr/bin/python3", "-I", EXAMPLES / "line.py"),
                           ("line.c", folder / "line")):
        baseline = time_bare(*command)
        runs = [run(cli, "line", "check", EXAMPLES / name) for _ in range(REPEATS)]
        if any(r.answers != ["right"] for r in runs):
            raise SystemExit(f"{name} is not found right")
        seconds = statistics.median(r.seconds for r in runs)
        print(f"{name}: {seconds:.2f} s, {seconds / baseline:.2f} of {baseline:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
