import gui

GRID = "Magnified Grid"
CURRENT_PIXEL = (0x1C, 0x64, 0xC8)
SPIN = ["spin button"]


class Line(gui.GuiTest):
    def select_first_field(self, app):
        left, top, _, bottom = app.box(app.find("X of the First End", SPIN))
        app.click_at((left + 12, (top + bottom) // 2))
        app.keys("ctrl+a")

    def test_a_number_counts_without_enter(self):
        app = self.launch(self.write("a.line", "0 0 7 4\n"))
        app.wait_for_window("a.line")
        self.select_first_field(app)
        app.keys("3", "ctrl+s")
        app.expect("Saved")
        self.assertEqual((self.folder / "a.line").read_text(), "3 0 7 4\n")
        app.keys("ctrl+a", "1")
        app.click("Step Forward")
        app.keys("Next")
        app.expect("Step 2 of 6")

    def test_type_the_ends_and_step_forward_and_back(self):
        app = self.launch()
        app.keys("alt+3")
        app.wait_for_window("A First Line")
        self.select_first_field(app)
        app.type("60\t40\t220\t150\n")
        app.keys("Home", *["Next"] * 20, "Prior", "Prior")
        app.expect("Step 18 of 160", "3C28 3D29 3E29")
        app.expect_value("Pixel", "(78, 52)")
        app.expect_value("Decision value D", "180")
        app.keys("End")
        app.expect("DB95 DC96", "its other end")

    def test_the_words_catch_up_with_a_run_at_top_speed(self):
        app = self.launch(self.write("a.line", "0 0 40 10\n"))
        app.wait_for_window("a.line")
        app.click("Speed of Playing the Steps", ["combo box"])
        app.expect("Very Fast")
        app.keys("End", "Return")
        app.expect_gone("Slow")
        app.expect("Very Fast")
        app.click("Play Steps")
        app.expect("Step 40 of 40", "its other end")
        app.expect_value("Pixel", "(40, 10)")

    def test_ties_and_their_rule(self):
        app = self.launch(self.write("a.line", "0 0 10 1\n"))
        app.wait_for_window("a.line")
        app.click("Next Tie")
        app.expect("Step 4 of 10", "A tie", "steps diagonally")
        self.assertEqual(app.lit_line(), "x ← x + 1; y ← y + 1")

        app.click("Tie Rule", ["combo box"])
        app.expect("Ties: straight")
        app.keys("Down", "Return")
        app.expect("steps straight on", "if D > 0")
        app.keys("Next", "ctrl+s")  # the canvas has the keys again
        app.expect_value("Pixel", "(5, 0)")
        app.expect("Saved")
        self.assertEqual((self.folder / "a.line").read_text(), "ties: straight\n0 0 10 1\n")

    def test_drag_the_ends_into_another_octant(self):
        app = self.launch(self.write("a.line", "100 100 104 101\n"))
        app.wait_for_window("a.line")
        left, top, right, bottom = app.find_picture(GRID, CURRENT_PIXEL)
        x, y, cell = (left + right) // 2, (top + bottom) // 2, right - left + 3
        app.drag((x, y), (x + cell, y), (x + 5 * cell, y + 3 * cell))
        app.expect_value("Pixel", "(105, 103)")
        app.expect("y ← y − 1; x ← x − 1")
        app.keys("ctrl+z")  # the whole drag
        app.expect_value("Pixel", "(100, 100)")

        field = app.find_grid("Overview of the Field", 258, 194)
        app.drag(field(106, 103), field(400, 400))
        app.expect_value("dx, dy", "155, 91")
        app.keys("Left", "shift+Down")
        app.expect_value("dx, dy", "154, 90")

    def test_hide_answers_turns_the_step_into_a_question(self):
        app = self.launch(self.write("a.line", "0 0 7 4\n"))
        app.wait_for_window("a.line")
        app.click("Hide Answers")
        app.expect("D is 1: is the next pixel (1, 0) or (1, 1)?")
        app.expect_value("Next step", "hidden")
        app.keys("ctrl+h")
        app.expect_value("Next step", "diagonal")

    def choose(self, app, menu):
        app.click(menu, ["combo box"])
        app.keys("Down", "Return")

    def test_an_answer_is_checked_and_each_topic_steps(self):
        app = self.launch(self.write("a.line", "0 0 10 1\n"))
        app.wait_for_window("a.line")
        app.click("Answer to Check", ["text box"])
        app.type("0000 0101")
        app.expect("Pixel 2 of 11 is 0101")
        app.click(GRID, ["image"])

        app.keys(*["Next"] * 5)
        self.choose(app, "Algorithm")
        app.expect_value("First’s ink, %", "50")
        self.choose(app, "Algorithm")
        app.expect_value("Radius r", "10")

        app.click("Compare")
        app.expect_value("Formula", "y = 0.500")
        self.choose(app, "Comparison")
        app.expect_value("Octant", "1")
        left, top, right, bottom = app.box(app.find(GRID, ["image"]))
        app.click_at((left + (right - left) // 4 - 20, (top + bottom) // 2 - 100))
        app.expect("plot start + (−v, −u)")
        self.choose(app, "Comparison")
        app.click("Next Difference")
        app.expect("Step 5 of 10", "A tie.")

        app.activate("export-table", "csv")
        app.choose_file("Export", "trace.csv")
        self.assertIn("Step,Forward,Backward", self.wait_for_file(app, "trace.csv").read_text())
