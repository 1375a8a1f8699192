#!/usr/bin/python3
"""Photographs the real window for the help and the README.

Usage: TESSERA=PROGRAM tests/gui/screenshots.py [FIGURE...]
"""
import cmath
import os
import sys
import time
import zipfile
from pathlib import Path

import desktop
from controls import pick
from driver import Tessera
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
SCREEN = (1366, 768)
WINDOW = (1100, 720)
MARK_WINDOW = (900, 600)
README_FIGURE = "side-by-side"  # which fills the screen
FIGURE_WIDTH = 720
COLOURS = 256
STILL_FOR = 0.7  # seconds; longer than any pause in an animation
SPHINX_TILES = """tile: C 1/2 S/2 0 0 2 0
tile: E 2-S/2 1/2 2 0 2+S 0 2 1
tile: F 4+S 0 7/2+S S/2 5/2+S S/2 2+S 0"""
LESSON = """name: Estimates
scene: Today
document: slide
scene: Manhattan Distance
caption: Count the rows and the columns between a tile and its home.
question: How far from home is tile 8?
wrong: 1 move
right: 2 moves
wrong: 3 moves
document: taquin
| goal: spiral
| 2 8 3
| 1 6 4
| 7 - 5
scene: Homework
document: slide
"""
ASSIGNMENT = """name: Week 3
task:
document: taquin
| goal: hole-last
| 1 2 3 / 5 0 6 / 4 7 8
task:
do: bresenham
document: line
| 0 0 3 1
task:
document: line
| 0 0 7 4
"""
RIGHT_TRACE = "| D -1\n| step straight\n| D 1\n| step diagonal\n| D -3\n| step straight"
SLIPPED_TRACE = RIGHT_TRACE.replace("D -3", "D 3 corrected")
PIXELS = "| 00000101020103020402050306030704"
ANSWERS = {
    "A": ("| 4866", RIGHT_TRACE, PIXELS),
    "B": ("| 464866", SLIPPED_TRACE, PIXELS),
    "C": ("hints: 2\n| 4866", SLIPPED_TRACE, PIXELS[:18]),
    "D": ("| 48", "seen: solution\n" + RIGHT_TRACE),
    "E": ("| 4866", "hints: 1\n" + SLIPPED_TRACE, PIXELS),
}


def taquin(app):
    app.activate("example", "taquin/four-moves.taquin")
    app.click("Hint")
    app.expect("That begins a shortest solution.")


def search(app):
    app.click("Search")
    app.expect("A* (Manhattan): 6 moves")
    app.keys("End", "Up", "Up", "Up", "Up")
    app.expect_told("The Node and the Goal", "Node 7 ")


def side_by_side(app):
    app.click("Search")
    app.expect("A* (Manhattan): 6 moves")
    pick(app, "Side by Side", "Breadth-first")
    app.expect("Breadth-first: 6 moves")
    app.keys("End")
    app.expect("with 143 nodes")


def track(app):
    app.keys("alt+2")
    step(app, 3)


def line(app):
    app.keys("alt+3")
    step(app, 11)
    app.expect("A tie")


def predict(app):
    app.keys("alt+3")
    step(app, 5)
    app.keys("F5", "F4")
    app.expect("is the next pixel")


def program(app):
    app.keys("alt+3")
    app.click("Program")
    app.activate("example", "program/line.bas")
    app.expect("The Line in BASIC", "Right for this input")
    app.keys("Escape", "Home", *["shift+Next"] * 5)


def sphinx(app):
    app.keys("alt+4")
    app.activate("example", "sphinx/sphinx.sphinx")
    app.activate("edit-text")
    app.wait_for_window("Edit as Text")
    app.keys("ctrl+End")
    app.type(SPHINX_TILES)
    app.answer("Edit as Text", "Apply")
    app.click("Hint")
    app.expect("Press Hint again")
    app.click("Hint")
    app.expect("can go where it is outlined")


def backtracking(app):
    app.keys("alt+4")
    app.click("Solve")
    app.expect("Step 0 of 44186")
    app.keys(*["shift+Next"] * 12)


def lesson(app):
    app.activate("example", "lesson/states-and-paths.lesson")
    app.click("2. A ball with no choices", ["list item"])
    app.click("Show My Note")
    app.expect("Where does it come out?")


def presenting(app):
    """A question of the teacher's own, with one tile ringed in ink."""
    (app.folder / "a.lesson").write_text(LESSON)
    app.open_from_outside("a.lesson")
    app.wait_for_window("Estimates")
    app.keys("F5", "Right")
    app.expect("Scene 2 of 3")
    slot = app.find_grid("Taquin Board", 3, 3)
    centre = complex(*slot(2, 1))
    radius = 0.45 * (slot(2, 1)[0] - slot(1, 1)[0])
    ring = [centre + cmath.rect(radius + turn / 4, turn / 5) for turn in range(35)]
    app.click("Pen")
    app.drag(*((round(point.real), round(point.imag)) for point in ring))


def assignment_set(app):
    app.keys("alt+2")
    app.activate("example", "assignment/states-and-paths.assignment")
    app.expect("5. Lay the Route")


def assignment_do(app):
    """A* after a few steps, stopped at a slip."""
    app.open_from_outside(ROOT / "data/examples/assignment/estimates-and-a-star.assignment")
    app.wait_for_window("Estimates and A*")
    app.maximise(*WINDOW)
    app.type("Pupil A\n")
    app.click("Next Task")
    for question, answer in (("h (Manhattan) for node 1", 3), ("f for node 1", 3),
                             ("h (Manhattan) for node 2", 4), ("f for node 2", 4)):
        app.expect(question)
        app.type(f"{answer}\n")
    app.expect("You left out g")


def assignment_mark(app):
    (app.folder / "Week 3.assignment").write_text(ASSIGNMENT)
    with zipfile.ZipFile(app.folder / "Week 3.zip", "w") as archive:
        for letter, tasks in ANSWERS.items():
            archive.writestr(f"{letter}.answers", f"pupil: Pupil {letter}\n" + "".join(
                f"task: {number}\n{work}\n" for number, work in enumerate(tasks, 1)))
        archive.writestr("F.answers", "assignment: Week 2\npupil: Pupil F\n")
    app.activate("mark")
    for button, dialog, name in (
            ("Choose Assignment…", "Choose the Assignment", "Week 3.assignment"),
            ("ZIP File…", "Choose the Class", "Week 3.zip")):
        app.wait_for_window("Mark Book")
        app.click(button)
        app.wait_for_window(dialog)
        app.keys("ctrl+l")
        app.choose_file(dialog, name)
    app.expect("Marked: 5 of 6")
    app.maximise(*MARK_WINDOW)


def worksheets(app):
    app.activate("example", "assignment/parity-and-search.assignment")
    app.click("Print…")
    app.wait_for_window("Print the Assignment")
    app.tab_to("Versions")
    app.type("3\n")
    app.find("Page 4 of the preview", ["image"])


FIGURES = {pose.__name__.replace("_", "-"): pose
           for pose in (taquin, search, side_by_side, track, line, predict, program, sphinx,
                        backtracking, lesson, presenting, assignment_set, assignment_do,
                        assignment_mark, worksheets)}


def step(app, count):
    app.keys(*["Next"] * count)
    app.expect(f"Step {count}")


def photograph(app):
    """The window that has the keyboard, once it holds still."""
    desktop.xdotool("mousemove", 300, 0)  # so that no tooltip shows
    focus = desktop.xdotool("getwindowfocus", "getwindowname").strip()
    box = app.box(next(window for window in app.app.children() if window.name == focus))

    def still():
        first = app.screenshot(box)
        time.sleep(STILL_FOR)
        return first == app.screenshot(box) and first
    return app.wait(still, "a still picture")


def save(picture, path, width):
    picture = picture.copy()
    picture.thumbnail((width, picture.height), Image.Resampling.LANCZOS)
    picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


def main(names):
    if "TESSERA" not in os.environ or not set(names) <= set(FIGURES):
        raise SystemExit(f"{__doc__}Figures: {' '.join(FIGURES)}")
    os.environ["TESSERA"] = os.path.abspath(os.environ["TESSERA"])
    home = desktop.start(*SCREEN)
    for name in names or FIGURES:
        app = Tessera(folder=home)
        try:
            app.maximise(*SCREEN if name == README_FIGURE else WINDOW)
            FIGURES[name](app)
            picture = photograph(app)
        finally:
            app.keys("Escape")  # Tessera does not quit from behind a dialog
            app.finish()
        save(picture, ROOT / f"help/C/figures/{name}.png", FIGURE_WIDTH)
        if name == README_FIGURE:
            save(picture, ROOT / "docs/screenshot.png", picture.width)


if __name__ == "__main__":
    main(sys.argv[1:])
