import gui
from mat import CANVAS, TILE_G, S, Mat, solve

OUTLINE = "Outline of the Figure"
TRIANGLE = gui.EXAMPLES / "sphinx/triangle.sphinx"
CORNERS = (0, 4, 2 + 2j * S)
RED = (0xC8, 0x20, 0x2C)


class Design(gui.GuiTest):
    def start(self):
        app = self.launch()
        app.keys("alt+4")
        app.click("Design")
        app.expect("Area 16 of 16", "258 solutions (43 distinct)")
        return app, Mat(app, CORNERS, OUTLINE)

    def test_draw(self):
        app, mat = self.start()
        app.hold(mat.locate(2 + 2j * S), mat.locate(2 + 1j), mat.locate(2 + 1j * S))
        app.expect("Area 8 of 16", "No solution")
        app.let_go()
        app.wait_for_window("Untitled")
        app.keys("ctrl+z")
        app.wait_for_window("The Triangle")

        for point in (1.5 + 0.5j * S, 2.5 + 0.5j * S, 2 + 1j * S):
            app.click_at(mat.locate(point))
        app.expect("The outline is not closed")
        app.click_at(mat.locate(1.5 + 0.5j * S))
        app.expect("Area 15 of 16")
        app.drag(mat.locate(2 + 1j * S), mat.locate(3), mat.locate(4 + 1j * S))
        app.expect("This is not a figure yet", "a hole leaves its outline")
        app.find_picture(OUTLINE, RED)
        app.click("Type")
        app.click("Draw")
        app.expect("This is not a figure yet")
        app.keys("ctrl+z")
        app.expect("Area 15 of 16")
        app.click_at(mat.locate(-1))
        app.expect("The outline is not closed")
        app.keys("Escape")
        app.expect("Area 15 of 16")

        app.click("Clear")
        app.keys("Return", *["Right"] * 8, "Return", "Up", "Up", "Return", *["Left"] * 8, "Return",
                 "Down", "Down", "Return")
        app.expect("264 solutions (66 distinct)")

    def test_type(self):
        app, _ = self.start()
        app.click("Type")
        app.keys("ctrl+a")
        app.type("4 90 sqrt(3) 90 4 90")
        app.expect("The path does not close")
        app.find_picture(OUTLINE, RED)
        app.keys("ctrl+q")
        app.answer("Save Changes?", "Cancel")
        app.wait_for_window("The Triangle")
        app.click("Sides and Angles", ["text box"])
        app.keys("End")
        app.type(" 1.732 90")
        app.expect("264 solutions (66 distinct)", "1.732")
        app.click("Solve")
        app.click("Show Solution")
        app.expect("Solution 1 of 264")

    def test_take_a_silhouette(self):
        app, mat = self.start()
        app.click("Tiles")
        app.keys("g", "Up")
        left, _, right, _ = app.find_picture(CANVAS, TILE_G)
        mat.scale = (right - left + 4) / S
        app.keys("Delete")
        places = solve(TRIANGLE)
        letter, first = places.popitem()
        mat.lay(letter, first)
        mat.corners = list(first)
        mat.lay_all(places)
        app.expect("Area 16 of 16", "258 solutions")
        app.click("Take Silhouette")
        app.expect("0 of 7 tiles down")
        app.wait_for_window("Untitled")
        app.click("Hint")
        app.expect("258 solutions remain")
