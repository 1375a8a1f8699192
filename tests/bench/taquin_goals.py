#!/usr/bin/env python3
"""Times 4 by 4 solves to each kind of goal, against the same number to hole first.

Only the hole's home tells goals apart, so these stand for all. The positions are uniformly random.
"""
import statistics
import subprocess
import sys
import tempfile

from timing import run

GOALS = {
    "hole first": "hole-first",
    "hole last": "hole-last",
    "spiral": "spiral",
    "hole on the top edge": "7 0 12 3 / 15 1 9 6 / 2 14 4 11 / 8 5 13 10",
    "hole on the right edge": "7 11 12 3 / 15 1 9 6 / 2 14 4 0 / 8 5 13 10",
}
POSITIONS = 100
TURNS = 5


def shuffle(cli, goal, seed):
    text = subprocess.check_output(
        [cli, "taquin", "shuffle", "4", "4", "--goal", goal, "--seed", str(seed)], text=True)
    return " ".join(line for line in text.splitlines() if ":" not in line)


def time_solve(cli, goal, positions):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n".join(positions))
        file.flush()
        done = run(cli, "taquin", "solve", "--batch", "--goal", goal, file.name)
    if len(done.answers) != len(positions) or "none" in done.answers:
        raise SystemExit(f"{goal}: {done.answers}")
    return done.seconds


def main(cli):
    positions = {name: [shuffle(cli, goal, seed) for seed in range(POSITIONS)]
                 for name, goal in GOALS.items()}
    singles = {name: [] for name in GOALS}
    batches = {name: [] for name in GOALS}
    for index in range(POSITIONS):
        for name, goal in GOALS.items():
            singles[name].append(time_solve(cli, goal, [positions[name][index]]))
    for _ in range(TURNS):
        for name, goal in GOALS.items():
            batches[name].append(time_solve(cli, goal, positions[name]))

    for name in GOALS:
        single, batch = statistics.mean(singles[name]), statistics.median(batches[name])
        print(f"{name:24} one a process {single:.3f} s, "
              f"ratio {single / statistics.mean(singles['hole first']):.2f}; "
              f"all in one {batch:.3f} s, "
              f"ratio {batch / statistics.median(batches['hole first']):.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
