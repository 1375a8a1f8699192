#!/usr/bin/env python3
"""Times "tessera-cli track solve" against a baseline solver, as whole processes, turn about.

The baseline is run as "BASELINE BOARD MAX_STATES", and prints the fewest slides, "none" or
"unknown" as its first word. Boards that it gives up on are left out.
"""
import argparse
import statistics
import tempfile
from pathlib import Path

import random_boards
from timing import run

MAX_STATES = 3_500_000
REPEATS = 5


def compare(cli, baseline, boards):
    rows = []
    for board in boards:
        theirs = run(baseline, board, str(MAX_STATES))
        answer = theirs.answers[0]
        if answer == "unknown":
            continue
        ours = [run(cli, "track", "solve", board) for _ in range(REPEATS)]
        if ours[0].answers[:1] != [answer]:
            raise SystemExit(f"{board}: {ours[0].answers[:1]} is not {answer}")
        seconds = statistics.median(r.seconds for r in ours)
        rows.append((theirs.seconds, seconds, theirs.megabytes, ours[0].megabytes))
        print(f"{board.name:16} {answer:>4} {theirs.seconds:8.3f} s {seconds:7.3f} s")

    their_times, our_times, their_memory, our_memory = zip(*rows)
    slow = [(theirs, ours) for theirs, ours, *_ in rows if theirs >= 0.5]
    if slow:
        theirs, ours = map(sum, zip(*slow))
        print(f"the {len(slow)} that take the baseline 0.5 s: {theirs:.2f} s against {ours:.3f} s, "
              f"ratio {theirs / ours:.0f}, least {min(a / b for a, b in slow):.1f}")
    print(f"{len(rows)} boards: baseline {sum(their_times):.2f} s, "
          f"Tessera {sum(our_times):.3f} s, ratio {sum(their_times) / sum(our_times):.0f}\n"
          f"slowest: baseline {max(their_times):.2f} s, Tessera {max(our_times):.3f} s\n"
          f"most memory: baseline {max(their_memory):.0f} MB, Tessera {max(our_memory):.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("baseline")
    parser.add_argument("boards", nargs="*", type=Path)
    parser.add_argument("--random", type=int, default=0, metavar="N", help="add N small boards")
    parser.add_argument("--one-hole", type=int, default=0, metavar="N",
                        help="add N boards with one hole")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        made = (random_boards.make(random_boards.small, arguments.random, arguments.seed, folder) +
                random_boards.make(random_boards.one_hole, arguments.one_hole, arguments.seed,
                                   folder))
        compare(arguments.cli, arguments.baseline, arguments.boards + made)


if __name__ == "__main__":
    main()
