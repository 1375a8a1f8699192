#!/usr/bin/env python3
"""Times the first frame beside an empty libadwaita window, and the command line beside `true`."""
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from timing import run

sys.path.insert(0, str(Path(__file__).parent.parent / "gui"))
import desktop  # noqa: E402

TURNS = 15


def first_frame(program, *arguments, **environment):
    """Seconds until the program says that it has painted, and its peak megabytes a second later."""
    start = time.perf_counter()
    with subprocess.Popen([program, *arguments], stdout=subprocess.PIPE,
                          env={**os.environ, **environment}) as process:
        assert process.stdout.readline() == b"painted\n"
        seconds = time.perf_counter() - start
        time.sleep(1)
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.kill()
    return seconds, int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def main(window, cli):
    desktop.start(1920, 1080)
    cases = {"Tessera": ["tessera"], "empty, with the Cairo renderer": ["cairo"],
             "empty, as GTK comes": ["stock"]}
    turns = [[first_frame(window, *case) for case in cases.values()] for _ in range(TURNS + 1)][1:]
    for column, name in enumerate(cases):
        ratios = sorted(turn[0][0] / turn[column][0] for turn in turns)
        seconds, megabytes = map(statistics.median, zip(*(turn[column] for turn in turns)))
        print(f"{name}: {seconds * 1000:.0f} ms, {megabytes:.0f} MB; Tessera takes "
              f"{statistics.median(ratios):.2f} times that ({ratios[0]:.2f} to {ratios[-1]:.2f})")
    for command in (["true"], [cli, "--version"], [cli, "line", "draw", "0", "0", "7", "4"]):
        seconds = statistics.median(run(*command).seconds for _ in range(100))
        print(f"{Path(command[0]).name} {' '.join(command[1:])}: {seconds * 1000:.1f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
