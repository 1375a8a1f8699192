"""Teaching from a whiteboard: by one pointer button, by a clicker, and with a large picture."""
import gui
from controls import BADGE, expect_saved, pick
from desktop import wait_for
from driver import GUTTER_NODE
from mat import CANVAS, TILE_G, Mat, S

TAQUIN = "Taquin Board"
GRID = "Magnified Grid"
BOARD = "Ball Track Board"
PEN = (0xC8, 0x20, 0x2C)
NOTE = "The answer is four"
ANSWERED = ("✓ B  4", "Tiles 2, 8, 1 and 6 are not at home.")
AFTER_FIRST_PIXEL = ("What is the first D?", "D starts at", "is the next pixel (4, 2) or (4, 3)?",
                     "passes below", "what is the new D?", "the next step is diagonal")
TITLES = ("Today", "Distance", "A Line", "A Program", "Fill It", "Roll")
LESSON = (gui.ROOT / "tests/gui/period.lesson").read_text()


def is_black(app):
    return app.screenshot().getbbox() is None


class Presenting(gui.GuiTest):
    SCREEN = (1366, 768)

    def open_lesson(self):
        app = self.launch(self.write("a.lesson", LESSON), title="Period")
        app.excused_leaks.add(GUTTER_NODE)
        app.click("Show My Note")
        app.expect(NOTE)
        return app

    def assert_nothing_has_changed(self, app):
        app.expect("Add Scene…")
        for number, canvas, words in ((2, TAQUIN, "Row 3: 7, hole, 5"), (5, CANVAS, "")):
            app.click(f"{number}. {TITLES[number - 1]}", ["list item"])
            app.expect_told(canvas, words)
        app.expect("0 of 7 tiles down")
        self.assertEqual(app.title(), "Period – Tessera")
        app.keys("ctrl+q")
        wait_for(lambda: app.process.poll() is not None, "the program to end with no question")
        self.assertEqual((self.folder / "a.lesson").read_text(), LESSON)

    def turn(self, app, button, scene):
        app.click(button)
        app.expect(f"Scene {scene} of 6", TITLES[scene - 1])
        self.assertNotIn(NOTE, " ".join(app.labels()))

    def draw_and_rub_out(self, app):
        left, top, right, _ = box = app.box(app.find("Slide", ["image"]))
        middle = (left + right) // 2

        def expect_same(picture, is_same, what):
            app.wait(lambda: (app.screenshot(box) == picture) == is_same, what)

        app.find_picture("Slide")
        clean = app.screenshot(box)
        app.click("Pen")
        app.drag((middle - 200, top + 60), (middle, top + 60), (middle + 200, top + 60))
        app.wait(lambda: app.screenshot().getpixel((middle + 190, top + 60)) == PEN, "the stroke")
        for edge, wanted in zip(app.find_picture("Slide", PEN),
                                (middle - 200, top + 60, middle + 200, top + 60)):
            self.assertAlmostEqual(edge, wanted, delta=6)
        app.click("Eraser")
        app.drag((middle, top + 20), (middle, top + 60), (middle, top + 100))
        expect_same(clean, True, "the stroke to be rubbed out")
        app.click("Marker")
        app.drag((middle - 200, top + 60), (middle + 200, top + 60))
        expect_same(clean, False, "the marker's stroke")
        app.click("Clear")
        expect_same(clean, True, "the ink to be cleared")
        app.click("Pointer")

    def slide_and_answer(self, app):
        def slide():
            app.click(TAQUIN, ["image"])  # in its middle
            app.expect_told(TAQUIN, "Row 3: 7, 6, 5")

        for button in ("Undo", "Reset"):
            slide()
            app.click(button)
            app.expect_told(TAQUIN, "Row 3: 7, hole, 5")
        app.expect("How many tiles are misplaced?")
        app.click("A  3")
        app.expect("✗ A  3", *ANSWERED)
        slide()

    def lay_a_tile(self, app):
        def look():
            return app.find_picture(CANVAS, TILE_G)

        def slope():
            """Whether the tile's top corner is in its left half."""
            left, top, right, _ = look()
            return TILE_G in app.screenshot((left, top, (left + right) // 2, top + 2)).getdata()

        mat = Mat(app, (0, 4, 2 + 2j * S))
        left, top, right, bottom = look()
        app.drag(((left + right) // 2, (top + bottom) // 2), mat.locate(0), mat.locate(2 + 1j))
        app.expect("1 of 7 tiles down")
        level = look()
        app.click("Turn")
        app.wait(lambda: look() != level and slope(), "the tile to turn")
        app.click("Flip")
        app.wait(lambda: not slope(), "the tile to flip")

    def test_a_lesson_is_given_with_the_left_button_alone(self):
        app = self.open_lesson()
        self.turn(app, "Present", 1)
        app.expect_told("Slide", "A state is one position.")
        self.draw_and_rub_out(app)
        self.turn(app, "Next", 2)
        self.slide_and_answer(app)

        self.turn(app, "Next", 3)
        app.expect("is the next pixel (3, 2) or (3, 3)?")
        left, top, right, _ = app.find_picture(GRID, BADGE)
        app.click_at(((left + right) // 2, top + 5))
        app.expect("✓ Right. The line passes above", "1 of 2 right")
        for words in AFTER_FIRST_PIXEL:
            app.click("Next")
            app.expect(words)

        self.turn(app, "Next", 4)
        for button, words in (("Last Step", "42"), ("Back", "Line 2 is next"), ("Next", "42")):
            app.click(button)
            app.expect(words)
        self.turn(app, "Next", 5)
        self.lay_a_tile(app)

        self.turn(app, "Next", 6)
        cell = app.find_grid(BOARD, 3, 2)
        app.drag(cell(2, 2), cell(2, 1))
        app.click("Go")
        app.expect("You won!")
        app.click("Next")
        app.expect("That is the end of the lesson")
        app.click("Reset")
        self.turn(app, "Back", 5)

        app.click("Scenes")
        app.expect(*(f"{number}. {title}" for number, title in enumerate(TITLES, 1)))
        self.assertNotIn(NOTE, " ".join(w.name + w.description for w in app.widgets()))
        app.click("2. Distance", ["list item"])
        app.expect_gone("1. Today")
        app.expect("Scene 2 of 6", "How many tiles are misplaced?")
        self.turn(app, "Back", 1)
        app.click("Exit")
        self.assert_nothing_has_changed(app)

    def blank_the_screen(self, app):
        """Neither key answers the question, and nor does a click that ends the blank."""
        for key, again in (("b", "b"), ("period", "Right")):
            app.keys(key)
            app.wait(lambda: is_black(app), f"{key} to blank the screen")
            app.keys(again)
            app.wait(lambda: not is_black(app), f"{again} to show the picture")
            app.expect("Scene 2 of 6", "How many tiles are misplaced?")
            self.assertIn("B  4", app.labels())

    def test_a_lesson_is_given_with_the_arrow_keys_alone(self):
        clicks = (("Scene 1 of 6",), ("Scene 2 of 6", "How many tiles"), ANSWERED,
                  ("Scene 3 of 6", "(3, 2) or (3, 3)?"), ("passes above",),
                  *((words,) for words in AFTER_FIRST_PIXEL),
                  ("Scene 4 of 6", "Line 1 is next"), ("Line 2 is next",), ("42",),
                  ("Scene 5 of 6", "0 of 7 tiles down"), ("Scene 6 of 6",),
                  ("That is the end of the lesson",))
        app = self.open_lesson()
        app.keys("F5")
        for number, words in enumerate(clicks):
            if number > 0:
                app.keys(("Right", "Down")[number % 2])
            app.expect(*words)
            if number == 1:
                self.blank_the_screen(app)
            if number == 2:
                app.expect_told(TAQUIN, "Row 3: 7, hole, 5")
            if number == 11:
                self.assertEqual(app.find("Program Text", ["text box"]).text().split(),
                                 "INPUT N PRINT 2 * N".split())

        for number, words in enumerate((
                ("Scene 5 of 6",), ("Scene 4 of 6", "42"), ("Line 2 is next",), ("Line 1 is next",),
                ("Scene 3 of 6", "(4, 3)"), ("(3, 2)",), ("Scene 2 of 6", *ANSWERED))):
            app.keys(("Left", "Up")[number % 2])
            app.expect(*words)
        app.keys("Left")
        app.expect_gone("✓ B")
        app.keys("Up")
        app.expect("Scene 1 of 6")
        app.keys("Escape")
        self.assert_nothing_has_changed(app)

    def test_a_slide_with_a_question_and_ink_is_made_and_saved(self):
        first = "name: Mine\nscene: One\nalgorithm: bresenham\ndocument: line\n| 0 0 7 4\n"
        app = self.launch(self.write("a.lesson", first), title="Mine")
        app.click("Add Slide…")
        app.wait_for_window("Add Scene")
        app.type("Squares\tWhat is *x*^2?\n- Think first")
        app.click("Question")
        app.click("Question for the Class", ["text box"])
        app.type("If x is 3?\t6\t\t9")
        app.expect("None of the answers is marked as right.")
        app.click("B is right")
        app.click("Why", ["text box"])
        app.type("3 times 3.\n")
        app.wait_for_window("• Mine")
        app.expect("2. Squares", "If x is 3?", "A  6", "B  9")
        app.expect_told("Slide", "Think first")
        expect_saved(app, "a.lesson", first + """scene: Squares  question: If x is 3?  wrong: 6
                     right: 9  why: 3 times 3.  algorithm: show  document: slide
                     | text: What is *x*^2?  | text: - Think first""")

        app.click("Ink")
        app.find("Keep Ink")
        x, y = app.centre("Slide", ["image"])
        app.drag((x, y), (x + 100, y + 50))
        app.click("Keep Ink")
        app.wait_for_window("• Mine")
        pick(app, "Lesson Menu", "Save Lesson")
        app.wait(lambda: "•" not in app.title(), "the save")
        self.assertEqual(app.finish(), 0, app.read_log())

        app = self.launch("a.lesson", title="Mine")
        app.click("2. Squares", ["list item"])
        app.find_picture("Slide", PEN)
        app.click("B  9")
        app.expect("✓ B  9", "3 times 3.")

    def test_the_picture_has_most_of_a_laptops_screen(self):
        app = self.launch()
        app.maximise(*self.SCREEN)
        for number, canvas in enumerate((TAQUIN, BOARD, GRID, CANVAS), 1):
            app.keys(f"alt+{number}")
            app.find_picture(canvas)
            _, _, width, height = app.find(canvas, ["image"]).extents()
            share = width * height / (self.SCREEN[0] * self.SCREEN[1])
            print(f"# {canvas}: {width} by {height}, {share:.1%} of the window")
            self.assertGreaterEqual(share, 0.6, canvas)
