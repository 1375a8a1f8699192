#!/usr/bin/env python3
"""Times exports against a picture of one step, and a page's opening against an empty page's."""
import statistics
import sys
import tempfile
import time
from pathlib import Path

from timing import run

sys.path.insert(0, str(Path(__file__).parent.parent / "web"))
from browser import EXAMPLES, start_browser  # noqa: E402

REPEATS = 5
CLASSIC = [EXAMPLES / "taquin/classic.taquin", "--algorithm", "shortest"]


def time_export(cli, path, *order):
    return statistics.median(run(cli, "export", *order, "-o", path).seconds
                             for _ in range(REPEATS))


def time_opening(browser, path):
    times = []
    for _ in range(REPEATS):
        browser.get("about:blank")
        start = time.perf_counter()
        browser.get(path.as_uri())
        while browser.execute_script("return document.getElementById('unready') !== null"):
            pass
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main(cli, folder, browser):
    (folder / "empty.html").write_text("<!doctype html><title>Empty</title>")
    picture = time_export(cli, folder / "classic.png", *CLASSIC)
    empty = time_opening(browser, folder / "empty.html")
    print(f"baselines: a picture takes {picture:.2f} s, and an empty page opens in {empty:.3f} s")
    orders = {f"classic.{suffix}": CLASSIC for suffix in ("gif", "pdf", "html")}
    for kind in ("lesson", "assignment"):
        orders |= {f"{path.name}.html": [path] for path in sorted((EXAMPLES / kind).iterdir())}
    for name, order in orders.items():
        seconds = time_export(cli, folder / name, *order)
        print(f"{name}: {(folder / name).stat().st_size / 1000:.0f} kB, {seconds:.2f} s, "
              f"{seconds / picture:.1f} times the baseline")
        if name.endswith(".html"):
            seconds = time_opening(browser, folder / name)
            print(f"  opens in {seconds:.3f} s, {seconds / empty:.1f} times the baseline")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, start_browser() as chromium:
        main(sys.argv[1], Path(scratch), chromium)
