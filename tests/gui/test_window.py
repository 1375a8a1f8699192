"""The window's keys, menus, dialogs and panels reach the workspace, and show what it says."""
import io
import re
import subprocess
import sys

import gui
from controls import BADGE, pick
from desktop import PATIENCE, wait_for
from driver import GUTTER_NODE
from PIL import Image

ASK = "Save Changes?"
GOAL = "Which Goal?"
CHANGED = "Overwrite the Changed File?"
BOARD = "Ball Track Board"
LOGOUT, IDLE = 1, 8
PALE_BLUE = (0x9D, 0xB4, 0xFF)  # a tile, in high contrast
LESSON = """name: Mixed
scene: Slide
caption: Which <b>move</b>?
document: board
algorithm: solution
until: end
options: hide-answers
| 3 2
| S - G
| - hz -
scene: Run
document: bas
input: 21
until: end
| INPUT N
| PRINT 2 * N
"""


class Window(gui.GuiTest):
    def test_files_are_opened_and_saved_through_its_questions(self):
        app = self.launch(self.write("a.txt", "3\n 0  1  3\n 4  2  5\n 7  8  6\n"), title=GOAL)
        app.expect("“a.txt” does not say")
        app.find("Spiral: ✗ Cannot be reached")
        app.click("Hole Last: ✓ Can be reached")
        app.wait_for_window("a.txt")
        app.expect("4 moves from the goal", "Goal: hole last.")

        line = self.folder / self.write("a.line", "0 0 7 4\n")
        for cancel, move, count in ((lambda: app.click("Cancel"), "6", "1 move\n"),
                                    (lambda: app.keys("Escape"), "4", "2 moves\n")):
            with self.hold("a.line"):
                app.open_from_outside("a.line")
                app.expect("Opening…")
                cancel()
                app.keys(move)  # once this shows, so has the cancelling been heard
                app.expect(count)
            app.expect_gone("Opening…")
        for replace in (lambda: app.keys("ctrl+n"), lambda: app.keys("ctrl+w"),
                        lambda: app.click("Close")):
            app.wait_for_window("• a.txt")
            replace()
            app.answer(ASK, "Cancel")

        app.open_from_outside("a.line", self.write("<b>.taquin", "0 1 2\n3 4 4\n6 7 8\n"))
        app.expect("<b>.taquin:2: tile 4 appears twice")
        app.answer("Could Not Open", "Close")
        app.wait_for_window("a.line")
        app.keys("Right", "ctrl+c", "F2")
        app.wait_for_window("Rename")
        app.type("<i>A & B\n")
        app.wait_for_window("• <i>A & B")
        app.expect("<i>A & B")
        app.keys("alt+1", "ctrl+v")
        app.wait_for_window("• a.line")

        line.write_text("0 0 7 5\n")
        app.keys("ctrl+q")
        app.expect("“a.txt” in the Taquin tab")
        app.answer(ASK, "Discard")
        app.expect("“a.line” in the Lines tab")
        app.answer(ASK, "Save")
        app.wait_for_window(CHANGED)
        app.wait(lambda: app.press_in_dialog("Overwrite"), CHANGED)
        wait_for(lambda: app.process.poll() is not None, "the program to end")
        self.assertEqual(line.read_text(), "0 0 8 4\n")

    def check_zoom(self, app):
        def width():
            left, _, right, _ = app.find_picture(BOARD)
            return right - left

        usual = width()
        for key, test in (("ctrl+minus", usual.__gt__), ("ctrl+plus ctrl+plus", usual.__lt__),
                          ("ctrl+0", usual.__eq__)):
            app.keys(*key.split())
            app.wait(lambda: test(width()), f"the effect of {key}")

    def check_that_notices_may_be_dismissed_as_they_come_in(self, app):
        app.click("Go")
        app.keys("ctrl+shift+c")
        app.expect("Copied the picture")
        app.keys("Escape", "ctrl+shift+c", "Escape", "ctrl+shift+c", "Escape")
        app.expect_gone("Copied the picture")
        for place in ("2, 2", "1, 1"):  # the ball rolls on
            app.expect_value("Column, row", place)

    def test_the_picture_is_zoomed_and_copied_and_keeps_the_keys(self):
        """ASan cannot see into libadwaita, so freed memory is spoilt to make misuse crash."""
        app = self.launch(self.write("a.board", "2 2\nlr ll\nur ul\n"), title="a.board",
                          ASAN_OPTIONS="max_free_fill_size=256")
        self.check_zoom(app)
        self.check_that_notices_may_be_dismissed_as_they_come_in(app)

        app.click("Taquin")
        app.activate("colours", "high-contrast")
        app.find_picture("Taquin Board", PALE_BLUE)
        app.keys("ctrl+shift+c")
        app.expect("Copied the picture")
        png = subprocess.check_output(["xclip", "-o", "-selection", "clipboard", "-t", "image/png"],
                                      timeout=PATIENCE)
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        self.assertGreater(picture.width, 1024)
        self.assertIn(PALE_BLUE, [colour for _, colour in picture.getcolors()])

        app.click("Ball Track")
        pick(app, "Open", "The Grand Tour")
        app.wait_for_window("The Grand Tour")
        app.click("Step Forward")
        app.keys("r")
        app.expect_value("Heading", "left")
        app.expect_gone("Copied the picture")  # by itself

    def start_session_manager(self):
        log = self.folder / "session.log"
        with log.open("w") as stream:
            session = subprocess.Popen([sys.executable, "session.py"], stdout=stream)
        self.addCleanup(lambda: (session.terminate(), session.wait()))
        wait_for(log.read_text, "the session manager")
        return log

    def test_presenting_is_bare_and_keeps_the_screen_on_and_the_class_predicts(self):
        log = self.start_session_manager()
        app = self.launch()
        app.excused_leaks.add(len("/client\0"))  # GTK 4.8 leaks the name that the session gives it
        app.expect("Hide Answers")
        app.keys("alt+3", "F5")
        app.expect_gone("Hide Answers")
        app.keys("Next", "Next", "Prior")
        app.expect("nearer to (42, 31) than to (42, 30)")
        self.assertEqual([w.name for w in app.widgets() if w.role == "button"],
                         ["Pointer", "Pen", "Marker", "Eraser", "Clear", "Hide", "Undo", "Reset",
                          "Exit", "View", "View", "First Step", "Play Steps", "Last Step",
                          "Predict", "Back", "Next"])  # a menu button is two
        self.assertEqual([label for label in app.labels() if label][1:],
                         ["Exit", "View", "Predict"])
        app.keys("F9")
        app.expect_value("Pixel", "(41, 30)")
        app.keys("Escape", "Home")
        app.expect("Hide Answers", "Step 0 of")
        app.wait(lambda: log.read_text() == f"ready\nInhibit {IDLE}\nUninhibit {IDLE}\n",
                 log.read_text)

        app.click("Predict")
        app.expect("is the next pixel (41, 30) or (41, 31)?")
        app.expect_value("Next step", "hidden")
        left, top, right, _ = app.find_picture("Magnified Grid", BADGE)
        app.click_at(((left + right) // 2, top + 5))
        app.expect("✓ Right. The line passes above", "1 of 1 right")
        app.keys("ctrl+space")
        app.expect("What is the first D?")
        app.keys("ctrl+space")
        app.expect("is the next pixel (42, 30) or (42, 31)?")
        app.keys("alt+2")
        app.click("Go")
        app.expect_told(BOARD, "B: down from column 3, row 1.")
        app.keys("c")
        app.expect("✗ Not this time. An elbow", "1 of 2 right")

        app.keys("alt+1", "6")
        app.wait(lambda: log.read_text().endswith(f"Inhibit {LOGOUT}\n"), log.read_text)

    def give_the_lesson(self, app):
        app.keys("F5")
        app.expect_gone("Add Scene")
        app.expect("Which <b>move</b>?", "Which move comes next?", "Scene 1 of 2")
        app.keys("Next")
        app.expect("Slide the tile at column 2, row 2")
        app.keys("Prior")
        app.expect("Which move comes next?")
        app.keys("shift+Next")
        app.expect("Scene 2 of 2", "Line 1 is next")
        app.click("Program Text", ["text box"])
        app.type("x")
        app.keys("shift+Prior", "shift+Next", "Next", "Next")
        app.expect("Scene 2 of 2", "42")
        app.keys("Next")
        app.expect("That is the end of the lesson")
        app.keys("shift+Prior", "Escape")
        app.expect("Add Scene", "Which <b>move</b>?")

    def test_a_lesson_is_given_edited_and_saved(self):
        app = self.launch(self.write("a.lesson", LESSON), title="Mixed")
        app.excused_leaks.add(GUTTER_NODE)
        app.expect("Add Scene")
        self.assertFalse(app.is_enabled("export-table"))
        self.give_the_lesson(app)

        app.click("Lines")
        app.click("Step")
        app.keys("Next", "Next", "ctrl+d")
        app.wait_for_window("Add Scene")
        app.type("Line\n")
        app.wait_for_window("• Mixed")
        app.expect("1. Slide", "2. Line", "3. Run")
        pick(app, "Change Scene", "Move Earlier in the Lesson")
        app.expect("1. Line", "2. Slide")
        app.click("Edit Scene")
        app.wait_for_window("Edit Scene")
        app.tab_to("Caption")
        app.type("a # b")
        app.click("Done")
        app.wait_for_window("Mixed")
        app.click("2. Slide", ["label"])
        app.expect("Which <b>move</b>?")
        pick(app, "Change Scene", "Delete Scene")
        app.expect_gone(". Slide")
        app.keys("ctrl+s")
        app.expect("Saved")
        self.assertEqual(re.findall(r"(?m)^(?:scene|caption|step): (.*)",
                                    (self.folder / "a.lesson").read_text()),
                         ["Line", "a # b", "2", "Run"])
        app.keys("ctrl+l")
        app.wait(lambda: app.is_enabled("export-table"), "the table to be offered")
