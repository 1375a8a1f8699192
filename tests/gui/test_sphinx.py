import gui
from desktop import output
from mat import CANVAS, TILE_G


class Sphinx(gui.GuiTest):
    def tile_g_is_on_the_figure(self, app):
        _, top, _, bottom = app.box(app.find(CANVAS, ["image"]))
        return app.find_picture(CANVAS, TILE_G)[3] > top + 0.25 * (bottom - top)

    def test_solve_and_browse(self):
        app = self.launch(gui.EXAMPLES / "sphinx/house.sphinx")
        app.wait_for_window("The House")
        app.click("Solve")
        self.assertFalse(self.tile_g_is_on_the_figure(app))
        app.click("Show Solution")
        app.expect("Solution 1 of 48 (24 distinct)")
        app.wait(lambda: self.tile_g_is_on_the_figure(app), "the solution")

        app.click("Next Solution")
        app.expect("Solution 2 of 48")
        app.keys("Left", "Left")
        app.expect("Solution 48 of 48")

        app.click("Hide Answers")
        app.expect_gone("Solution 48")
        app.wait(lambda: not self.tile_g_is_on_the_figure(app), "the solution to be covered")
        app.click("Show Solution")
        app.expect("Solution 48 of 48")
        app.keys("alt+2")  # only that figure was revealed
        app.expect_value("This route ends", "hidden")

    def test_step_through_the_backtracking(self):
        app = self.launch(gui.EXAMPLES / "sphinx/triangle.sphinx")
        app.click("Solve")
        app.wait(lambda: any(label.startswith("Step 0 of ") and label != "Step 0 of 0"
                             for label in app.labels()), "the search")
        app.keys("Next")
        app.expect("has the fewest choices")
        app.keys("Next")
        app.expect("Tile G does not fit this way: its 90° angle is wider")
        app.click("Next Change")
        app.expect("Tile F fits")
        app.keys("Return", "Next")
        app.expect("so it is taken back")
        self.assertEqual(app.lit_line(), "take it back")

        app.expect("4803 by the tightest corner, 9210 by the lowest")
        left, top, _, _ = app.box(app.find("Search Tree", ["image"]))
        app.click_at((left + 36, top + 41))  # the first tile laid
        app.expect_value("Nodes so far", "1")
        app.click("Lowest")
        app.keys("Next")
        app.expect("is the lowest")
        app.keys("End")
        app.expect_value("Nodes so far", "9210")

    def test_the_gallery_and_its_sheet(self):
        app = self.launch(gui.EXAMPLES / "sphinx/hexagon.sphinx")
        app.click("Solve")
        app.click("Distinct")
        app.expect("Solution 1 of 4 (2 distinct)")
        app.keys("Right", "Right")
        app.expect("Solution 1 of 4")
        app.click("All")
        left, top, right, bottom = app.find_picture("Gallery of Solutions")
        app.click_at(((left + 3 * right) // 4, (top + 3 * bottom) // 4))
        app.expect("Solution 4 of 4")
        app.find(CANVAS, ["image"])

        app.click("Paper")
        app.tab_to("Tiles to Cut Out")
        app.keys("space")
        app.tab_to("Export PDF…")
        app.keys("Return")
        app.choose_file("Export", "kit.pdf")
        text = output("pdftotext", str(self.wait_for_file(app, "kit.pdf")), "-")
        self.assertIn("Cut out the seven tiles", text)

    def test_an_impossible_figure_says_why(self):
        app = self.launch(gui.EXAMPLES / "sphinx/plank.sphinx")
        app.wait_for_window("Plank")
        app.click("Solve")
        app.keys("Return")
        app.expect("the area is right, but the search was exhausted")
        app.activate("example", "sphinx/blunt.sphinx")
        app.wait_for_window("Blunt")
        app.click("Show Solution")
        app.expect("area is 15 times that of tile A")

    def test_edit_as_text(self):
        app = self.launch()
        app.keys("alt+4", "ctrl+e")
        app.wait_for_window("Edit as Text")
        app.keys("ctrl+a")
        app.type("name: Bar\npath: 4 90 S 90 4 90 1 90")
        app.expect("Line 2: the path does not close")
        app.keys("Escape")
        app.answer("Discard This Text?", "Cancel")
        app.wait_for_window("Edit as Text")
        app.keys(*["BackSpace"] * 4)
        app.type("S 90")
        app.expect_gone("Line 2")
        app.click("Apply")
        app.wait_for_window("• Bar")
        app.click("Solve")
        app.keys("Return")
        app.expect("Solution 1 of 264 (66 distinct)")
        app.keys("ctrl+z")
        app.wait_for_window("The Triangle")
