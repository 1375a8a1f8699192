#!/usr/bin/env python3
"""Times "tessera-cli track solve --quick" on large random boards.

Where it proves nothing, its length is set against that of the full search, if that ends in time.
"""
import argparse
import re
import statistics
import subprocess
import tempfile
import time

import random_boards


def solve(cli, board, *options):
    """Returns the length or None, the bound if it is not proved, and the seconds."""
    start = time.perf_counter()
    done = subprocess.run([cli, "track", "solve", board, *options], capture_output=True, text=True,
                          env={"LC_ALL": "C.UTF-8"}, check=False)
    seconds = time.perf_counter() - start
    length = re.match(r"\d+", done.stdout)
    bound = re.search(r"least (\d+)", done.stderr)
    return length and int(length[0]), bound and int(bound[1]), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("--boards", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--time-limit", default="10", help="of the full search")
    arguments = parser.parse_args()
    times, unproved, known, n_undecided = [], [], [], 0
    with tempfile.TemporaryDirectory() as folder:
        for board in random_boards.make(random_boards.large, arguments.boards, arguments.seed,
                                        folder):
            length, bound, seconds = solve(arguments.cli, board, "--quick")
            times.append(seconds)
            if bound is None:
                continue
            best, gap, _ = solve(arguments.cli, board, "--time-limit", arguments.time_limit)
            print(f"{board.name}: {length}, at least {bound}; in full {best}, at least {gap}",
                  flush=True)
            if length is None:
                n_undecided += 1
                continue
            unproved.append(length / bound)
            if gap is None:
                known.append(length / best)
    print(f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s\n"
          f"{len(times) - len(unproved) - n_undecided} proved, {len(unproved)} solved but not "
          f"proved, {n_undecided} undecided")
    for name, ratios in ("the bound", unproved), ("the shortest", known):
        if ratios:
            print(f"against {name}, on {len(ratios)}: mean {statistics.mean(ratios):.3f}, "
                  f"worst {max(ratios):.3f}, equal on {ratios.count(1)}")


if __name__ == "__main__":
    main()
