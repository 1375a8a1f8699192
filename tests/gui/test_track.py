import gui

CANVAS = "Ball Track Board"
WON = "The ball has reached the Goal!"
LIT = (0xFF, 0xDA, 0x5C)


class Track(gui.GuiTest):
    def test_edit_save_reopen_and_roll_to_the_goal(self):
        app = self.launch()
        app.keys("alt+2", "ctrl+n")
        app.expect("Untitled")
        cell = app.find_grid(CANVAS, 6, 4)
        app.drag(cell(2, 1), cell(5, 1))
        for tool, *cells in (("Lower-left elbow", (5, 1)), ("Vertical straight", (5, 2)),
                             ("Crossover", (5, 3)), ("Upper-right elbow", (1, 4)),
                             ("Upper-left elbow", (2, 2)), ("Lower-right elbow", (1, 2)),
                             ("Random exit", (3, 2)), ("Blocker", (1, 3), (2, 3), (3, 3)),
                             ("Goal", (6, 1)), ("Start", (2, 1)), ("Erase", (2, 3)),
                             ("Pin", (3, 1)), ("Hide", (4, 1))):
            app.click(tool)
            for place in cells:
                app.click_at(cell(*place))
        app.click_at(cell(3, 3), button=3)
        app.click("Move")
        app.drag(cell(1, 4), cell(3, 3), cell(5, 4))
        app.expect_value("This route ends", "at the Goal")

        app.keys("ctrl+s")
        app.choose_file("Save As", "mine.board")
        self.assertEqual(self.wait_for_file(app, "mine.board").read_text().split(),
                         """6 4   -  S  hz! hz? ll G   lr ul rn - vt -
                                  B  -  -   -   cr -   -  -  -  - ur G""".split())
        app.wait_for_window("mine.board")
        app.keys("ctrl+n")
        app.wait_for_window("Untitled")
        app.keys("ctrl+o")
        app.choose_file("Open File", "mine.board")
        app.wait_for_window("mine.board")

        app.keys("plus", "plus", "plus", "g")
        app.expect(WON, "Step 7 of 7")

    def test_reset_in_edit_goes_back_to_the_last_save(self):
        app = self.launch(self.write("a.board", "3 1\nS - G\n"))
        app.wait_for_window("a.board")
        app.keys("Right", "space", "ctrl+s")
        app.expect("Saved")
        app.keys("Delete")
        app.expect_value("This route ends", "stuck")
        app.click("Reset")
        app.expect_value("This route ends", "at the Goal")

    def test_drag_a_tile_while_the_ball_rolls(self):
        # The ball cannot leave the loop, so it is rolling however slowly the test goes.
        app = self.launch(self.write("a.board", "5 2\nlr ll B hz -\nur ul B B -\n"))
        app.wait_for_window("a.board")
        cell = app.find_grid(CANVAS, 5, 2)
        app.click("Go")
        app.drag(cell(4, 1), cell(5, 2))
        app.expect_value("Moves", "2")
        for place in ("2, 2", "1, 1"):
            app.expect_value("Column, row", place)

    def test_a_held_tile_stops_the_ball_until_go(self):
        app = self.launch(self.write("a.board", "4 2\nS hz - G\n- - hz -\n"))
        app.wait_for_window("a.board")
        cell = app.find_grid(CANVAS, 4, 2)
        app.hold(cell(3, 2), cell(3, 1))
        app.keys("g")
        app.expect("the next tile is being dragged")
        app.let_go()
        app.expect_value("This route ends", "at the Goal")
        app.click("Go")
        app.expect(WON)
        app.keys("ctrl+s")
        app.expect("Saved “a.board”")
        self.assertEqual((self.folder / "a.board").read_text(),
                         "4 2\nS  hz -  G\n-  -  hz -\n# game: live\n# move: 3 2 up\n")
        app.click("Reset")
        app.expect_value("Moves", "0")

    def test_buttons_keys_and_steps(self):
        app = self.launch(self.write("a.board", "4 2\nS hz ll -\n- B ur G\n"))
        app.expect("Step 0 of 4")
        for button, speed in (("Faster", "2 tiles/s"), ("Slower", "1.5 tiles/s")):
            app.click(button)
            app.expect(speed)
        app.keys("minus", "Next", "Next", "Next", "Prior")
        app.expect("1 tiles/s", "Step 2 of 4", "turns it to head down")
        app.click("Reverse")
        app.expect_value("Heading", "left")
        app.keys("r")
        app.expect_value("Heading", "down")

        cell = app.find_grid(CANVAS, 4, 2)
        left, top, right, bottom = app.find_picture(CANVAS, LIT)
        self.assertTrue(left < cell(3, 1)[0] < right and top < cell(3, 1)[1] < bottom)
        app.click("Highlight")
        app.wait(lambda: LIT not in app.screenshot((left, top, right, bottom)).getdata(),
                 "the highlight to go")

    def test_play_and_edit_by_keyboard(self):
        app = self.launch(self.write("a.board", "3 2\nS - G\n- hz -\n"))
        app.wait_for_window("a.board")
        app.keys("Right", "Down", "space", "Up", "space", "g")
        app.expect(WON)
        app.click("Edit")
        app.expect_value("This route ends", "stuck")  # the design is as it was
        app.keys("1", "Down", "Delete", "ctrl+s")
        app.expect("Saved")
        self.assertEqual((self.folder / "a.board").read_text(), "3 2\nS  hz G\n-  -  -\n")
        app.keys("ctrl+z", "ctrl+z", "ctrl+s")
        first = "3 2\nS  -  G\n-  hz -\n# game: live\n# move: 2 2 up\n"
        app.wait(lambda: (self.folder / "a.board").read_text() == first, "the first board and game")

    def test_undo_in_play_stops_short_of_the_design(self):
        app = self.launch(self.write("a.board", "3 2\nS - G\n- - -\n"))
        app.wait_for_window("a.board")
        app.keys("Right", "Down", "space")
        app.click("Play")
        app.keys("space", "Up", "space", "F2")
        app.wait_for_window("Rename")
        app.type("Mine\n")
        app.wait_for_window("• Mine")
        app.keys(*["ctrl+z"] * 4)
        app.wait_for_window("• a.board")
        app.expect_value("Moves", "0")
        app.keys("ctrl+y", "ctrl+y", "g")
        app.expect(WON, "Mine")
