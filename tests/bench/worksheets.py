#!/usr/bin/env python3
"""Times a class set of each kind, at its hardest, against the least that the command can print."""
import statistics
import sys
import tempfile
from pathlib import Path

from timing import run

REPEATS = 5
HARDEST = {"taquin": 20, "taquin-4x4": 20, "track": 12, "line": 12, "line-any": 12, "sphinx": 3}


def measure(cli, *order):
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder) / "set.pdf"
        runs = [run(cli, "worksheet", *order, "--seed", str(seed), "-o", pdf)
                for seed in range(REPEATS)]
        if not pdf.exists():
            raise SystemExit(f"{order} printed nothing")
    return [r.seconds for r in runs]


def main(cli):
    baseline = statistics.median(measure(cli, "line", "--count", "1"))
    print(f"baseline: {baseline:.3f} s")
    for kind, hardest in HARDEST.items():
        for label, level in (("usual", []), ("hardest", ["--difficulty", str(hardest)])):
            times = measure(cli, kind, "--pupils", "30", *level)
            median = statistics.median(times)
            print(f"{kind}, {label}: {median:.2f} s, at most {max(times):.2f} s, "
                  f"{median / baseline:.0f} times the baseline")


if __name__ == "__main__":
    main(sys.argv[1])
