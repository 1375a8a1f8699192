import gui
from controls import expect_usable, find_present_node, pick
from mat import CANVAS, TILE_G, S, Mat, list_tiles, solve

TRIANGLE = gui.EXAMPLES / "sphinx/triangle.sphinx"
CORNERS = (0, 4, 2 + 2j * S)
OUTLINE = "Outline of the Figure"
HINT_GREEN = (0x14, 0x88, 0x4A)
ACCENT = (0x1C, 0x64, 0xC8)
RED = (0xC8, 0x20, 0x2C)


class Sphinx(gui.GuiTest):
    def test_play_and_choose_from_the_catalogue(self):
        app = self.launch(TRIANGLE)
        app.wait_for_window("The Triangle")
        mat = Mat(app, CORNERS)
        laid = "".join(f"tile: {line}\n" for line in list_tiles(TRIANGLE) if line[0] != "G")
        app.open_from_outside(self.write("a.sphinx", TRIANGLE.read_text() + laid))
        app.expect("6 of 7 tiles down")
        mat.lay("G", solve(TRIANGLE)["G"])
        app.expect("Solved!", "7 of 7 tiles down")
        app.keys("e")
        for button, verdict in (("Flip", "Overlapping"), ("Undo", "Solved!"),
                                ("Turn Left", "Overlapping"), ("Turn Right", "Solved!")):
            app.click(button)
            app.expect(verdict)
        app.keys("g", "Delete")
        app.click("Hint")
        app.keys("h")
        app.expect("Tile G can go where it is outlined")
        app.find_picture(CANVAS, HINT_GREEN)

        app.click("Catalogue…")
        app.wait_for_window("Catalogue")
        app.expect("The Triangle ✓", "The Sphinx", "Impossible: why?")
        app.click("Generate")
        app.answer("Save Changes?", "Discard")
        app.wait_for_window("Generated Figure, 2 Stars")

    def test_turn_a_tile_by_its_handle(self):
        app = self.launch(TRIANGLE)
        app.wait_for_window("The Triangle")
        mat = Mat(app, CORNERS)
        x, y = mat.locate(2 + 1j)
        app.drag(mat.slot("G"), mat.locate(0), (x, y))
        app.expect("1 of 7 tiles down")
        level = app.find_picture(CANVAS, TILE_G)
        _, top_of_knob, _, _ = app.find_picture(CANVAS, ACCENT)
        reach = y - top_of_knob - 20
        app.drag((x, y - reach), (x + reach, y - reach), (x + reach, y))
        left, top, right, bottom = app.find_picture(CANVAS, TILE_G)
        self.assertAlmostEqual((bottom - top) / (right - left), S, delta=0.1)
        app.click("Undo")
        app.wait(lambda: app.find_picture(CANVAS, TILE_G) == level, "the tile as it was")

    def test_design_in_each_way(self):
        app = self.launch(TRIANGLE)
        app.click("Design")
        app.expect("Area 16 of 16")
        mat = Mat(app, CORNERS, OUTLINE)
        app.hold(mat.locate(2 + 2j * S), mat.locate(2 + 1j), mat.locate(2 + 1j * S))
        app.expect("Area 8 of 16")
        app.let_go()
        app.click("Clear")
        app.expect("A blank sheet")
        app.click("Upright")
        app.keys("Return", "Right", "Right", "Return", "Up", "Up", "Return", "Left", "Left",
                 "Down", "Down", "Return")
        app.expect("Area 2 of 16")
        app.expect_told(OUTLINE, "(0, 0), (√3, 0), (√3, 1)")
        app.click("Level")
        app.wait(app.find("Level").is_pressed, "the level grid")

        app.click("Type")
        app.keys("ctrl+a")
        app.type("4 90 S 90 4 90")
        app.expect("The path does not close")
        app.find_picture(OUTLINE, RED)
        app.type(" S 90")
        app.expect("264 solutions (66 distinct)")
        app.click("Draw")
        app.find("Clear")

        app.keys("ctrl+e")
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

        app.click("Tiles")
        app.expect("0 of 7 tiles down")
        app.keys("g", "Up")
        left, _, right, _ = app.find_picture(CANVAS, TILE_G)
        mat.scale = (right - left + 4) / S
        app.keys("Delete")
        places = solve(TRIANGLE)
        letter, first = places.popitem()
        mat.lay(letter, first)
        mat.corners = list(first)
        mat.lay_all(places)
        app.expect("258 solutions")
        app.click("Take Silhouette")
        app.expect("0 of 7 tiles down")

    def test_solve_browse_and_choose_a_sheet(self):
        app = self.launch(gui.EXAMPLES / "sphinx/hexagon.sphinx")
        app.click("Solve")
        for button, solution in (("Show Solution", 1), ("Next Solution", 2),
                                 ("Previous Solution", 1)):
            app.click(button)
            app.expect(f"Solution {solution} of 4 (2 distinct)")
        app.click("Distinct")
        app.expect("Turning or mirroring the whole figure")
        app.click("All")
        app.expect_gone("Turning or mirroring the whole figure")
        left, top, right, bottom = app.find_picture("Gallery of Solutions")
        app.click_at(((left + 3 * right) // 4, (top + 3 * bottom) // 4))
        app.expect("Solution 4 of 4")
        app.click("All")
        app.click("Search")
        for rule, reason in (("Lowest", "is the lowest"), ("Tightest", "has the fewest choices")):
            app.click(rule)
            app.expect("Step 0 of", "Backtracking")
            app.keys("Next")
            app.expect(reason)
        app.click("Next Change")
        app.click("Next Change")
        app.expect_value("Tiles laid so far", "2")
        app.expect("Tile E fits")
        app.keys("Next")
        app.expect_gone("Tile E fits")
        app.click_at(find_present_node(app, "Search Tree"))
        app.expect("Tile E fits")

        for sheet in ("The Silhouette", "A Solution, With Its Vertices", "All Solutions",
                      "Distinct Solutions", "Tiles to Cut Out"):
            pick(app, "More", sheet)
            app.click("More")
            app.wait(app.find(sheet).is_pressed, f"{sheet} to be chosen")
            expect_usable(app, "Export PDF…", "Print…")
            app.keys("Escape")
        app.click("Play")
        app.expect("0 of 7 tiles down")
