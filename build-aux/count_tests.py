"""Prints "N passed, N failed" from Meson's log, counting each case of each test program."""
import json
import sys
from pathlib import Path


def count(log: Path) -> tuple[int, int]:
    passed = failed = 0
    for entry in map(json.loads, log.read_text().splitlines()):
        lines = entry["stdout"].splitlines()
        bad = sum(line.startswith("not ok ") for line in lines)
        passed += sum(line.startswith("ok ") for line in lines)
        # A program that crashes has no line for the case that it was in.
        failed += max(bad, entry["result"] != "OK")
    return passed, failed


if __name__ == "__main__":
    print("%d passed, %d failed" % count(Path(sys.argv[1])))
