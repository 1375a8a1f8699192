import io
import subprocess
import sys

import gui
from desktop import PATIENCE, output
from PIL import Image

IDLE = 8
BADGE = (0xFF, 0xD2, 0x1F)


class Classroom(gui.GuiTest):
    def test_presenting_is_bare_and_keeps_the_screen_on(self):
        log = self.folder / "session.log"
        with log.open("w") as stream:
            session = subprocess.Popen([sys.executable, "session.py"], stdout=stream)
        self.addCleanup(lambda: (session.terminate(), session.wait()))
        gui.desktop.wait_for(log.read_text, "the session manager")

        app = self.launch()
        app.excused_leaks.add(len("/client\0"))  # GTK 4.8 leaks the name that the session gives it
        app.keys("alt+3", "F5")
        app.expect_gone("Hide Answers")
        app.keys("Next", "Next", "Prior")
        app.expect("nearer to (42, 31) than to (42, 30)")
        self.assertEqual([w.name for w in app.widgets() if w.role == "button"], ["Show Controls"])
        self.assertEqual(len(app.labels()), 1)
        app.keys("F9")
        app.expect_value("Pixel", "(41, 30)")
        app.keys("Escape")
        app.expect("Hide Answers")
        app.wait(lambda: log.read_text() == f"ready\nInhibit {IDLE}\nUninhibit {IDLE}\n",
                 log.read_text)

    def test_the_class_predicts_in_each_tab(self):
        app = self.launch()
        app.activate("example", "taquin/twelve-moves.taquin")
        app.click("Predict")
        app.expect("To predict which node is expanded next, choose Search.")
        app.click("Search")
        app.expect("The frontier holds")
        app.keys("ctrl+space")
        app.expect("Which of the lettered nodes")
        app.keys("Next")
        app.expect("A* takes the least f")

        app.keys("alt+2")
        app.click("Go")
        app.expect("Where does it come out?")
        app.expect_told("Ball Track Board", "B: down from column 3, row 1.")
        app.keys("c")
        app.expect("✗ Not this time. An elbow", "0 of 1 right")

        app.keys("alt+3")
        app.expect("is the next pixel (41, 30) or (41, 31)?")
        app.expect_value("Next step", "hidden")
        left, top, right, _ = app.find_picture("Magnified Grid", BADGE)
        app.click_at(((left + right) // 2, top + 5))
        app.expect("✓ Right. D is negative", "1 of 2 right")

        app.keys("alt+4")
        app.click("Solve")
        app.expect("of 44186")
        app.keys("shift+Next")
        app.expect("Does tile F fit")
        app.keys("y")
        app.expect("✓ Right. Tile F fits", "2 of 3 right")

    def test_the_picture_is_copied_in_the_chosen_colours(self):
        app = self.launch()
        app.activate("colours", "high-contrast")
        pale_blue = (0x9D, 0xB4, 0xFF)
        app.find_picture("Taquin Board", pale_blue)
        app.keys("ctrl+shift+c")
        app.expect("Copied the picture")
        png = subprocess.check_output(["xclip", "-o", "-selection", "clipboard", "-t", "image/png"],
                                      timeout=PATIENCE)
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        self.assertGreater(picture.width, 1024)
        self.assertIn(pale_blue, [colour for _, colour in picture.getcolors()])

    def open_worksheets(self, app, **numbers):
        app.activate("worksheets")
        app.wait_for_window("Worksheets")
        for name, number in numbers.items():
            app.tab_to(name)
            app.type(f"{number}\n")

    def test_a_class_set_is_made_and_can_be_cancelled(self):
        app = self.launch()
        app.keys("alt+2")
        app.wait(lambda: "Classic" not in app.title(), "the Ball Track")
        self.open_worksheets(app, Difficulty=2, Pupils=30, Seed=5)
        app.expect("30 different sheets, B2-4-5-01 to B2-4-5-30")
        app.find("Page 2 of the preview", ["image"])
        app.click("Letter")
        app.keys("ctrl+s")
        app.choose_file("Export", "set.pdf")
        path = self.wait_for_file(app, "set.pdf")
        pages = output("pdftotext", path, "-").split("\f")[:-1]
        self.assertEqual([page.splitlines()[0] for page in pages],
                         [f"{part} B2-4-5-{pupil:02}" for part in ("Worksheet", "Answer Key")
                          for pupil in range(1, 31)])
        self.assertIn("612 x 792", output("pdfinfo", path))

        app.wait_for_window("Worksheets")
        for name, number in (("Difficulty", 12), ("Exercises on each sheet", 40), ("Pupils", 100)):
            app.tab_to(name)
            app.type(f"{number}\n")
        app.keys("ctrl+s")
        app.choose_file("Export", "endless.pdf")
        app.expect("Exporting…")
        app.click("Cancel")
        app.expect_gone("Exporting…")
        app.keys("Escape")
        app.wait_for_window("Tessera")
        self.assertFalse((self.folder / "endless.pdf").exists())

    def test_a_page_range_is_honoured_and_the_paper_remembered(self):
        lasting = {**self.configure_gtk(), "GSETTINGS_BACKEND": "keyfile"}
        first = self.launch(**lasting)
        first.activate("paper", "na_letter")
        first.activate("orientation", "landscape")
        self.assertEqual(first.finish(), 0)

        app = self.launch(self.write("a.line", "0 0 88 30\n"), **lasting)
        app.wait_for_window("a.line")
        app.keys("ctrl+p")
        app.wait_for_window("Print")
        app.used_stock_dialog = True
        app.click("Print to File", ["label"])
        app.keys("alt+e")
        app.wait(lambda: any(w.role == "text box" and w.has_focus() for w in app.widgets()),
                 "the field for the range")
        app.type("1-2")
        app.press_until_closed("Print", "alt+p")
        path = self.wait_for_file(app, "a.pdf")
        text = app.wait(lambda: output("pdftotext", path, "-"), "the whole file")
        self.assertEqual([line for line in text.splitlines() if "· page" in line],
                         ["a.line · page 1 of 5", "a.line · page 2 of 5"])
        self.assertIn("792 x 612", output("pdfinfo", path))
        app.wait_for_window("Tessera")
