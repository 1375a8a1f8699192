import gui
from driver import GUTTER_NODE

TEXT = "Program Text"
BOXES = ["text box"]


class Program(gui.GuiTest):
    def launch(self, *arguments):
        app = super().launch(*arguments)
        app.excused_leaks.add(GUTTER_NODE)
        return app

    def edit(self, app, line):
        """Puts the cursor at the start of that line."""
        app.click(TEXT, BOXES)
        app.keys("ctrl+Home", *["Down"] * (line - 1))

    def expect_lit(self, app, *names):
        app.wait(lambda: tuple(w.name for w in app.widgets()
                               if w.description == "Just changed") == names, f"{names} to be lit")

    def test_find_and_mend_a_bug_in_basic(self):
        source = (gui.EXAMPLES / "program/bug-rounding.bas").read_text()
        app = self.launch(self.write("a.bas", source))
        app.expect("Wrong for this input")
        app.click("Check It")
        app.expect("from (0, 0) to (3, 1)")
        app.click("Debug It")
        app.expect("Pixel 3 of 4 is 0200", "0000\u20090100\u20090200")
        app.click("Previous Pixel")
        app.expect_value("X", "1")

        self.edit(app, 12)
        app.keys("ctrl+b", "shift+F8")
        app.expect("Line 12 is next")
        app.keys("F6")
        app.expect_value("D", "-4")
        self.expect_lit(app, "D")

        app.keys("End", *["BackSpace"] * 6)
        app.expect("1 line to mend", "Line 12: expected a value")
        app.type("DX")
        app.expect("Right for this input", "Line 12 is next")
        app.keys("ctrl+s")
        app.expect("Saved")
        self.assertEqual((self.folder / "a.bas").read_text(),
                         source.replace("DY - 2 * DX", "DY - DX"))
        app.keys("ctrl+z")
        app.expect("Wrong for this input")

    def test_step_a_4004_program_both_ways(self):
        app = self.launch()
        app.keys("alt+3")
        app.click("Program")
        app.activate("example", "program/line.asm")
        app.expect("Right for this input", "Step 512 of 512")
        app.keys("Home", "shift+Next", "shift+Next")
        app.expect("0000\u20090101", "has just printed “1”")
        app.expect_value("Stack", "line 58")
        app.keys("Prior", "Prior", "Prior")
        self.expect_lit(app, "A")
        self.assertEqual(app.lit_line(), "jcn c1 emit")
        app.keys("Home", *["Next"] * 30)
        app.expect("Line 52 is next")
        app.click("Step Over")
        app.expect("Line 53 is next")

        app.keys("End")
        self.edit(app, 53)
        app.keys("ctrl+b", "Escape")
        for x in ("$00 (0)", "$01 (1)", "$02 (2)"):
            app.click("Continue")
            app.expect_value("r0:r1", x)
        app.click("Run Back")
        app.expect_value("r0:r1", "$01 (1)")
        app.click("Check It")
        app.expect("Right on every slope", "steps straight on")

    def test_a_runaway_program_leaves_the_window_alive(self):
        app = self.launch(self.write("a.bas", 'S = "x"\nL: PRINT S; : GOTO L\n'))
        app.expect("At pixel 1 the output has “x”")
        app.keys("End")
        app.expect("Step 1000000 of 1000000", "stops on line 2", "endless loop")

        slow = "FOR I = 1 TO 900000 : NEXT I\n" + (gui.EXAMPLES / "program/line.bas").read_text()
        app.open_from_outside(self.write("slow.bas", slow))
        app.expect("Right for this input")
        app.click("Check It")
        app.expect("Checking…")
        app.click("Cancel")
        app.expect("The check was cancelled")

    def test_the_line_and_the_program_are_both_kept(self):
        app = self.launch(self.write("a.asm", "nop\n"), self.write("a.line", "0 0 7 4\n"))
        app.wait_for_window("a.line")
        app.click("Program")
        app.wait_for_window("a.asm")
        self.edit(app, 2)
        app.type("clc")
        app.wait_for_window("• a.asm")
        app.click("Step")
        app.wait_for_window("a.line")
        app.keys("ctrl+q")
        app.expect("“a.asm” in the Lines tab")
        app.answer("Save Changes?", "Cancel")
        self.assertEqual(app.find(TEXT, BOXES).text(), "nop\nclc")
