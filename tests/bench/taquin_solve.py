#!/usr/bin/env python3
"""Times "tessera-cli taquin solve" against a peer, as whole processes from cold, turn about.

A table has a 4 by 4 position and then, after a tab, its fewest moves, on each line. The peer is run
as "PEER FILE" on the positions alone, and begins a line with the fewest moves for each.
"""
import argparse
import statistics
import tempfile
from pathlib import Path

from timing import run

CLASSIC = ("0 13 10 7 4 1 14 11 8 5 2 15 12 9 6 3", "46")


def read_table(path):
    return [line.split("\t") for line in path.read_text().splitlines()]


def solve(rows, *command):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("".join(f"{position}\n" for position, _ in rows))
        file.flush()
        done = run(*command, file.name)
    if done.answers != [length for _, length in rows]:
        raise SystemExit(f"{command[0]} gives {done.answers}")
    return done


def report(label, runs, peer_runs=()):
    seconds = sorted(done.seconds for done in runs)
    ratios = sorted(theirs.seconds / ours.seconds for theirs, ours in zip(peer_runs, runs))
    print(f"{label:22} median {statistics.median(seconds):6.3f} s "
          f"({seconds[0]:.3f} to {seconds[-1]:.3f}), {max(r.megabytes for r in runs):.0f} MB"
          + (f", ratio {statistics.median(ratios):.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f})"
             if ratios else ""))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("peer")
    parser.add_argument("batch", type=Path, help="a table to solve in one process")
    parser.add_argument("singles", type=Path, help="a table to solve with a process for each line")
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    ours = (arguments.cli, "taquin", "solve", "--goal", "hole-first")
    batch = read_table(arguments.batch)

    commands = [(arguments.peer,), *((*ours, "--threads", n, "--batch") for n in "12")]
    peer, one, two = zip(*([solve(batch, *command) for command in commands]
                           for _ in range(arguments.repeats)))
    report("batch, peer", peer)
    report("batch, one thread", one, peer)
    report("batch, two threads", two, peer)

    peer, classic = zip(*((solve([CLASSIC], arguments.peer), solve([CLASSIC], *ours))
                          for _ in range(arguments.repeats)))
    report("classic start, peer", peer)
    report("classic start", classic, peer)
    report("singles", [solve([row], *ours) for row in read_table(arguments.singles)])


if __name__ == "__main__":
    main()
