import gui
from desktop import xdotool

CANVAS = "Ball Track Board"
BALL = (0xFF, 0x4D, 0x4D)


class TrackEditor(gui.GuiTest):
    def edit(self, text):
        app = self.launch(self.write("a.board", text))
        app.wait_for_window("a.board")
        app.click("Edit")
        app.find("Blocker")
        return app

    def expect_saved(self, app, text):
        def saved():
            return (self.folder / "a.board").read_text().split()
        app.keys("ctrl+s")
        app.wait(lambda: saved() == text.split(), lambda: f"{text!r}, not {saved()}")

    def test_the_verdict_follows_each_edit(self):
        app = self.edit("4 2\nS - - G\n- - - -\n")
        app.expect("No track yet")
        cell = app.find_grid(CANVAS, 4, 2)
        app.drag(app.centre("Crossover"), cell(1, 2), cell(2, 1))
        app.expect("too few")
        app.click("Vertical straight")
        app.click_at(cell(4, 2))
        app.click("Turn")
        app.click_at(cell(4, 2))
        app.expect("Puzzle play: 2 slides (easy)")
        app.click("Hide Answers")
        app.expect_gone("2 slides")
        self.expect_saved(app, "4 2  S cr - G  - - - hz")

    def test_the_verdict_follows_a_piece_that_is_being_carried(self):
        app = self.edit("3 2\nS - G\n- hz -\n")
        app.keys("Right", "Down", "m", "Up")
        app.expect("solved as it stands")
        app.keys("m")
        app.click("Solve")
        app.expect("The route is whole: the ball is sure")

    def test_blocks_by_pointer(self):
        app = self.edit("5 3\nlr ll - - -\nur ul - B -\n- - - - -\n")
        cell = app.find_grid(CANVAS, 5, 3)
        app.click("Select")
        app.drag(cell(1, 1), cell(2, 2))
        app.keys("ctrl+c")
        app.expect("Copied as text")
        app.drag(cell(1, 1), cell(1, 2))
        app.click_at(cell(3, 1))
        app.keys("ctrl+v")
        app.expect("Drag the block")
        self.expect_saved(app, "5 3  - - lr ll -  lr ll ur ul -  ur ul - - -")
        app.keys("ctrl+z", "ctrl+z")
        self.expect_saved(app, "5 3  lr ll - - -  ur ul - B -  - - - - -")

    def test_everything_by_keyboard(self):
        app = self.edit("4 2\n- - - -\n- - - -\n")
        app.keys("s", "Right", "2", "t", "p", "Right", "4", "h", "Right", "g")
        self.expect_saved(app, "4 2  S hz! ll? G  - - - -")
        app.keys("Left", "shift+Left", "m", "Down", "m", "ctrl+x")
        self.expect_saved(app, "4 2  S - - G  - - - -")
        app.keys("Left", "ctrl+v")
        app.expect("Drag the block")
        app.keys("ctrl+a", "t")
        self.expect_saved(app, "4 2  S - - G  vt! ul? - -")

        app.tab_to("Board")
        app.keys("space")
        for button in ("Add a Row at the Top", "Add a Column on the Left",
                       "Remove the Column on the Right", "Swap Elbow Reading"):
            app.tab_to(button)
            app.keys("space")
        app.keys("Escape")
        self.expect_saved(app, "4 3  - - - -  - S - -  - vt! lr? -")
        app.keys(*["ctrl+z"] * 4)
        self.expect_saved(app, "4 2  S - - G  vt! ul? - -")

    def test_the_size_fields_take_typing(self):
        app = self.edit("2 1\nS G\n")
        app.click("Board")
        app.tab_to("Rows")
        app.keys("3", "Return", "Escape")
        self.expect_saved(app, "2 3  S G  - -  - -")

    def test_rules(self):
        app = self.edit("6 1\nS - - G B hz\n")
        app.expect("cannot be solved")
        app.click("Rules")
        for widget, keys in (("By lifting, to any empty cell", ["space"]), ("Crossover", ["Up"]),
                             ("Random exit: never runs out", ["space"])):
            app.tab_to(widget)
            app.keys(*keys)
        app.keys("Escape")
        app.expect("Puzzle play: 2 moves")
        self.expect_saved(app, "6 1  S - - G B hz  # rule: lift  # stock: cr 1, rn *")

    def test_the_view_follows_the_ball_on_the_largest_board(self):
        rows = ["S " + "hz " * 126 + "ll"] + ["- " * 127 + "vt"] * 126 + ["- " * 126 + "G ul"]
        app = self.edit("128 128\n" + "\n".join(rows) + "\n")
        app.expect("solved as it stands")
        first = app.find_picture(CANVAS, BALL)
        app.click("Play")
        app.keys("End")
        app.expect_value("Column, row", "127, 128")
        left, top, right, bottom = app.find_picture(CANVAS, BALL)
        self.assertGreater(top, first[1] + 200)

    def test_panning_and_zooming_on_the_largest_board(self):
        rows = [["-"] * 128 for _ in range(128)]
        rows[10][10] = "S"
        app = self.edit("128 128\n" + "\n".join(map(" ".join, rows)))
        left, top, right, bottom = app.box(app.find(CANVAS, ["image"]))
        above_the_map = (left, top, right, bottom - 150)

        def find(colour):
            shot = app.screenshot(above_the_map)
            return next((divmod(i, shot.width) for i, seen in enumerate(shot.getdata())
                         if seen == colour), None)

        y, x = app.wait(lambda: find(BALL), "the ball")
        xdotool("mousemove", left + 300, top + 300, "mousedown", 2, "sleep", 0.05,
                "mousemove", left + 240, top + 210, "sleep", 0.05, "mouseup", 2)
        app.wait(lambda: find(BALL) == (y - 90, x - 60), "the board to follow the pointer")
        app.click_at((right - 38, bottom - 20))
        app.wait(lambda: not find(BALL), "a click on the map to move the view")
        self.assertNotIn("•", app.title())
        app.keys(*["ctrl+minus"] * 4)
        app.wait(lambda: find(BALL), "the whole board")
