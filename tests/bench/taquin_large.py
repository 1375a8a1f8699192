#!/usr/bin/env python3
"""Lengths and times of "tessera-cli taquin solve" above 16 slots, against the row method.

A table has a 5 by 5 position, whose goal is hole first, and after a tab its fewest moves.
"""
import argparse
import statistics
import subprocess
import tempfile
from pathlib import Path

from timing import run

N_RANDOM = 50


def report(label, cli, positions):
    short, by_rows = [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.taquin")
        for position in positions:
            path.write_text(position)
            short.append(run(cli, "taquin", "solve", path))
            by_rows.append(run(cli, "taquin", "solve", path, "--by-rows"))
    ours, theirs = (statistics.mean(int(r.answers[0]) for r in runs) for runs in (short, by_rows))
    print(f"{label}: {ours:.2f} moves, against {theirs:.1f} by rows; median "
          f"{statistics.median(r.seconds for r in short):.2f} s, slowest "
          f"{max(r.seconds for r in short):.2f} s, {max(r.megabytes for r in short):.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("table", nargs="?", type=Path)
    arguments = parser.parse_args()
    if arguments.table:
        rows = [line.split("\t") for line in arguments.table.read_text().splitlines()]
        shortest = statistics.mean(int(length) for _, length in rows)
        report(f"the table, whose shortest is {shortest:.2f}", arguments.cli,
               [f"goal: hole-first\n{position}\n" for position, _ in rows])
    for side in "56":
        shuffle = [arguments.cli, "taquin", "shuffle", side, side, "--seed"]
        report(f"random {side} by {side}", arguments.cli,
               [subprocess.check_output([*shuffle, str(n)], text=True) for n in range(N_RANDOM)])


if __name__ == "__main__":
    main()
