import gui
from controls import BADGE, choose, click_in_number, expect_saved
from desktop import output
from driver import GUTTER_NODE

GRID = "Magnified Grid"
CURRENT_PIXEL = (0x1C, 0x64, 0xC8)
TEXT = "Program Text"
BOXES = ["text box"]


class Line(gui.GuiTest):
    def test_type_drag_check_and_compare_a_line(self):
        app = self.launch(self.write("a.line", "0 0 7 4\n"))
        app.wait_for_window("a.line")
        app.click("Ends")
        click_in_number(app, "X of the First End")
        app.keys("ctrl+a", "3", "Escape")  # a number counts without Enter
        expect_saved(app, "a.line", "3 0 7 4")
        app.click("Ends")
        click_in_number(app, "X of the First End")
        app.keys("ctrl+a", "1")
        app.click("Ends")  # which shuts it
        app.click("Step Forward")
        app.keys("Next", "Next", "Prior")
        app.expect("Step 2 of 6")
        app.click("Hide Answers")
        app.expect_value("Next step", "hidden")
        app.keys("ctrl+h", "Home")
        app.expect_value("Next step", "diagonal")
        app.click("Ends")
        click_in_number(app, "X of the First End")
        app.keys("ctrl+a")
        app.type("104\t101\t100\t100")
        app.click("Swap the Ends")
        app.keys("Escape")
        app.expect_value("Pixel", "(100, 100)")

        left, top, right, bottom = app.find_picture(GRID, CURRENT_PIXEL)
        x, y, cell = (left + right) // 2, (top + bottom) // 2, right - left + 3
        app.drag((x, y), (x + cell, y), (x + 5 * cell, y + 3 * cell))
        app.expect_value("Pixel", "(105, 103)")
        app.keys("ctrl+z")
        app.click("Ends")
        choose(app, "Tie Rule", "Down")
        app.expect("if D > 0")
        app.keys("Escape", "Left", "shift+Down")  # the canvas has the keys again
        expect_saved(app, "a.line", "ties: straight  100 101 103 101")

        app.open_from_outside(self.write("b.line", "0 0 10 1\n"))
        app.wait_for_window("b.line")
        choose(app, "Speed of Playing the Steps", "End")
        app.expect("Very Fast")
        app.click("Play Steps")
        app.expect("Step 10 of 10", "its other end")
        app.click("Output")
        app.expect("0901 0A01")
        app.click("Copy the Output")
        app.expect("Copied the output")
        self.assertRegex(output("xclip", "-o", "-selection", "clipboard"), "^00000100.*0A01$")
        app.click("Answer to Check", BOXES)
        app.type("0000 0101")
        app.expect("Pixel 2 of 11 is 0101")
        _, top, right, bottom = app.box(app.find("Answer to Check", BOXES))
        app.click_at((right - 16, (top + bottom) // 2))  # the icon that clears it
        app.expect_gone("Pixel 2 of 11 is 0101")
        app.keys("Escape")
        choose(app, "Algorithm", "End")
        app.expect_value("Radius r", "10")

        app.click("Compare")
        choose(app, "Comparison", "Down")
        app.expect_value("Octant", "1")
        left, top, right, bottom = app.box(app.find(GRID, ["image"]))
        app.click_at((left + (right - left) // 4 - 20, (top + bottom) // 2 - 100))
        app.expect("plot start + (−v, −u)")
        app.excused_leaks.add(GUTTER_NODE)
        for mode, words in (("Program", "Check It"), ("Compare", "Octant"), ("Step", "Radius r")):
            app.click(mode)
            app.expect(words)

    def test_predict_with_y_upward_by_the_pointer_alone(self):
        app = self.launch(self.write("a.line", "1 1 11 5\n"))
        app.wait_for_window("a.line")
        app.click("Y Up")
        app.click("Predict")
        app.expect("is the next pixel (2, 1) or (2, 2)?")
        self.click_lowest_letter(app)
        app.expect("✓ Right. The line passes below the midpoint")
        app.expect_value("Decision value D", "hidden")
        app.click("Step Forward")
        app.expect("What is the first D?")
        self.click_lowest_letter(app)
        app.expect("You swapped dx and dy.", "1 of 2 right")
        app.expect_value("Decision value D", "−2")
        app.keys("Up")
        expect_saved(app, "a.line", "y-axis: up  1 1 11 6")

    def click_lowest_letter(self, app):
        left, _, right, bottom = app.find_picture(GRID, BADGE)
        app.click_at(((left + right) // 2, bottom - 5))

    def test_find_and_mend_a_bug_in_a_program(self):
        source = (gui.EXAMPLES / "program/bug-rounding.bas").read_text()
        app = self.launch(self.write("a.bas", source))
        app.excused_leaks.add(GUTTER_NODE)
        app.expect("Wrong for this input")
        app.click("Check It")
        app.click("Debug It")
        app.expect("Pixel 3 of 4 is 0200", "0000\u20090100", "Line 18 is next")
        app.expect_value("D", "-2")
        app.click("Previous Pixel")
        app.expect_value("X", "1")

        app.click(TEXT, BOXES)
        app.keys("ctrl+Home", *["Down"] * 11, "ctrl+b", "shift+F8")
        app.expect("Line 12 is next")
        app.keys("F6")
        app.expect_value("D", "-4")
        self.assertEqual([w.name for w in app.widgets() if w.description == "Just changed"], ["D"])
        app.keys("End", *["BackSpace"] * 6)
        app.expect("1 line to mend", "Line 12: expected a value")
        app.type("DX")
        app.expect("Right for this input", "Line 12 is next")
        expect_saved(app, "a.bas", source.replace("DY - 2 * DX", "DY - DX"))
        app.keys("ctrl+z")
        app.expect("Wrong for this input")
        self.assertNotIn("DY - DX", app.find(TEXT, BOXES).text())
        app.keys("ctrl+shift+z")

        self.write("b.bas", "GOSUB S\nINPUT N\nPRINT N * N\nEND\nS: RETURN\n")
        app.open_from_outside("b.bas")
        app.wait_for_window("b.bas")
        app.click("Input", BOXES)
        app.keys("ctrl+a")
        app.type("111")
        app.expect("12321")
        left, top, _, _ = app.box(app.find(TEXT, BOXES))
        app.click_at((left + 12, top + 12))
        app.click("Run Back")
        app.expect("Line 1 is next")
        app.click("Step Over")
        app.expect("Line 2 is next")
        self.assertEqual(app.lit_line(), "INPUT N")
        app.click("Continue")
        app.expect("12321")
        for key, line in (("F8", 1), ("F7", 2), ("shift+F6", 5), ("F6", 2), ("shift+F7", 1)):
            app.keys(key)
            app.expect(f"Line {line} is next")

        app.click("Language")
        app.keys("Down", "Down", "Down", "Return")
        app.expect("r0:r1")
        app.click("Step")
        app.wait_for_window("A First Line")
