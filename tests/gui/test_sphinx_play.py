import gui
from mat import CANVAS, S, Mat, centre_of, points_of, solve

TRIANGLE = gui.EXAMPLES / "sphinx/triangle.sphinx"
CORNERS = (0, 4, 2 + 2j * S)
HINT_GREEN = (0x14, 0x88, 0x4A)


class Play(gui.GuiTest):
    def test_finish_a_lattice_figure(self):
        app = self.launch()
        app.keys("alt+4")
        Mat(app, CORNERS).lay_all(solve(TRIANGLE))
        app.expect("Solved!", "one of the figure’s 258 solutions")
        app.keys("ctrl+z")
        app.expect("6 of 7 tiles down")
        app.keys("ctrl+shift+z")
        app.click("Catalogue…")
        app.wait_for_window("Catalogue")
        app.expect("The Triangle ✓", "The Sphinx", "Impossible: why?")
        app.click("Generate")
        app.answer("Save Changes?", "Discard")
        app.wait_for_window("Generated Figure, 2 Stars")
        app.keys("h")
        app.expect("Press Hint again")

    def test_finish_a_figure_off_the_lattice(self):
        source = gui.EXAMPLES / "sphinx/mountains.sphinx"  # its base is 2 + 2S long
        text = source.read_text()
        places = solve(source)
        app = self.launch(self.write("a.sphinx", text))
        app.wait_for_window("Mountains")
        Mat(app, points_of(text.split("outline:")[1].split())).lay_all(places)
        app.expect("Solved!")

        app.keys("g", "Delete", "ctrl+s")
        app.wait(lambda: (self.folder / "a.sphinx").read_text().count("tile:") == 6, "the game")
        app.activate("example", "sphinx/house.sphinx")
        app.wait_for_window("House")
        app.open_from_outside("a.sphinx")
        app.expect("6 of 7 tiles down")

    def test_clashes_and_hints(self):
        app = self.launch(TRIANGLE)
        app.wait_for_window("Triangle")
        mat = Mat(app, CORNERS)
        a_in_the_corner = [0, 1, 0.5 + 0.5j * S]
        mat.lay("A", a_in_the_corner)
        app.click("Hint")
        app.expect("solutions remain")
        app.drag(mat.slot("G"), mat.locate(1), mat.locate(0.8 + 1j))
        app.expect("Overlapping: A G", "Over the edge: G")
        app.keys("h")
        app.expect("No solution remains", "Take back tile G")

        app.drag(mat.locate(0.8 + 1j), mat.locate(1), mat.slot("C"))
        app.expect("1 of 7 tiles down")
        app.keys("h", "h")
        app.expect("can go where it is outlined")
        app.find_picture(CANVAS, HINT_GREEN)
        hinted = next(label[5] for label in app.labels() if "can go where" in label)
        app.drag(mat.slot(hinted), mat.locate(1), mat.locate(4 + 2j))
        app.expect("2 of 7 tiles down", "Over the edge: " + hinted)
        app.find_picture(CANVAS, HINT_GREEN)
        app.keys("Delete")

        app.click_at(mat.locate(centre_of(a_in_the_corner)))
        app.click_at(mat.locate(centre_of(a_in_the_corner)))  # which turns it
        app.expect("Over the edge: A")
        app.click("Reset")
        app.expect("0 of 7 tiles down")

    def test_keys_alone(self):
        app = self.launch(self.write("a.sphinx", "path: 1 60 1 60 1 60\n"))
        app.wait_for_window("a.sphinx")
        app.keys("a", "Up", "Right", "Right")
        app.expect("Over the edge: A")
        app.keys("Left", "Left", "ctrl+s")
        app.wait(lambda: "tile: A 0 0 1 0 1/2 S/2" in (self.folder / "a.sphinx").read_text(), "A")
        app.keys("h")
        app.expect("the figure’s area is 1.")
