"""Save keeps what is on the screen."""
import gui
from desktop import output
from driver import GUTTER_NODE
from mat import CANVAS as SPHINX
from mat import TILE_G
from PIL import Image

BOARD = "3 2\nS  -  G\n-  -  hz\n# play: puzzle\n"
TRACK = "Ball Track Board"


class Saving(gui.GuiTest):
    def save(self, app, name):
        app.keys("ctrl+s")
        app.expect("Saved")
        return (self.folder / name).read_text()

    def test_the_edited_board_of_a_scene(self):
        lesson = "name: L\n\nscene: One\ndocument: board\n| 3 1\n| S  -  G\n"
        app = self.launch(self.write("a.lesson", lesson))
        app.expect("Add Scene")
        app.click("Edit")
        app.drag(app.centre("Horizontal straight"), app.find_grid(TRACK, 3, 1)(2, 1))
        app.expect("The route is whole")
        self.assertIn("| S  hz G\n", self.save(app, "a.lesson"))

    def test_an_edit_goes_with_its_scene_when_another_is_chosen(self):
        scene = "scene: {}\ndocument: line\n| 0 0 7 4\n"
        app = self.launch(self.write("a.lesson", scene.format("One") + scene.format("Two")))
        app.expect("Scene 1 of 2")
        app.keys("Right")
        app.click("2. Two", ["label"])
        app.expect("Scene 2 of 2")
        self.assertRegex(self.save(app, "a.lesson"), r"(?s)0 0 8 4.*0 0 7 4")

    def test_a_game_outlasts_solve_and_the_program(self):
        app = self.launch(self.write("a.board", BOARD))
        app.expect("Par 2")
        cell = app.find_grid(TRACK, 3, 2)
        app.drag(cell(3, 2), cell(2, 2))
        app.expect("Moves 1")
        app.click("Solve")
        app.expect("Step 0 of 2")
        app.click("Play")
        app.expect("Moves 1")
        self.assertEqual(self.save(app, "a.board"),
                         BOARD + "# game: puzzle helped\n# move: 3 2 left\n")
        self.assertEqual(app.finish(), 0)

        app = self.launch("a.board")
        app.expect("Moves 1")
        app.keys("ctrl+z")
        app.expect("Moves 0")

    def test_a_solution_that_was_copied_sets_no_record(self):
        app = self.launch(self.write("a.board", BOARD))
        app.click("Solve")
        app.expect("Step 0 of 2")
        app.click("Play")
        app.click("Reset")
        cell = app.find_grid(TRACK, 3, 2)
        app.drag(cell(3, 2), cell(2, 2), cell(2, 1))
        app.keys(*["plus"] * 6, "g")
        app.expect("The ball has reached the Goal!", "sets no record")

    def test_tiles_arranged_in_design(self):
        app = self.launch(self.write("a.sphinx", "path: 4 60 4 60 4 60\n"))
        app.click("Design")
        app.click("Tiles")
        app.keys("g", "Up")
        app.expect("1 of 7 tiles down")
        self.assertRegex(self.save(app, "a.sphinx"), r"\narranged: G( \S+){8}\n$")
        self.assertEqual(app.finish(), 0)

        app = self.launch("a.sphinx")
        app.expect("1 of 7 tiles down")
        app.find_picture(SPHINX, TILE_G)

    def test_a_picture_is_saved_and_printed(self):
        teal = (0x33, 0x99, 0x7F)
        Image.new("RGB", (300, 300), teal).save(self.folder / "teal.png")
        app = self.launch(self.write("a.taquin", "goal: hole-last\n1 2\n- 3\n"))
        app.click("Tiles")
        app.keys("Return")
        app.choose_file("Open Picture", "teal.png")
        app.wait_for_window("• a.taquin")
        self.save(app, "a.taquin")
        self.assertEqual(app.finish(), 0)

        (self.folder / "teal.png").unlink()
        app = self.launch("a.taquin")
        app.find_picture("Taquin Board", teal)
        app.activate("export", "png")
        app.choose_file("Export", "a.png")
        self.assertIn(teal, Image.open(self.wait_for_file(app, "a.png")).convert("RGB").getdata())

    def test_whatever_is_typed_prints_and_reopens(self):
        app = self.launch(self.write("a.bas", "PRINT 1\n"))
        app.wait_for_window("a.bas")
        app.excused_leaks.add(GUTTER_NODE)
        app.click("Program Text", ["text box"])
        app.keys("ctrl+Home")
        app.type("{\\rtf\n")
        app.activate("export", "pdf")
        app.choose_file("Export", "a.pdf")
        self.assertIn("{\\rtf", output("pdftotext", self.wait_for_file(app, "a.pdf"), "-"))
        self.assertEqual(self.save(app, "a.bas"), "{\\rtf\nPRINT 1\n")
        self.assertEqual(app.finish(), 0)
        self.launch("a.bas", title="a.bas").excused_leaks.add(GUTTER_NODE)

    def test_every_warning_is_shown(self):
        app = self.launch(self.write("a.board", "2 1\nS G\n# rule: fly\n# par: x\n"),
                          title="Check These Lines")
        app.expect("a.board:3: ", "a.board:4: ")
        app.answer("Check These Lines", "Close")
