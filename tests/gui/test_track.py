import re

import gui
from controls import choose, expect_saved, pick
from desktop import xdotool

CANVAS = "Ball Track Board"
WON = "You won!"
BALL = (0xFF, 0x4D, 0x4D)
LIT = (0xFF, 0xDA, 0x5C)
FAST = ["plus"] * 6


class Track(gui.GuiTest):
    def open_board(self, text, **environment):
        app = self.launch(self.write("a.board", text), **environment)
        app.wait_for_window("a.board")
        return app

    def test_edit_with_every_tool(self):
        app = self.open_board("5 3\nB B B B B\nS - - B G\nB B B B B\n")
        cell = app.find_grid(CANVAS, 5, 3)
        app.drag(app.centre("Crossover"), cell(1, 1), cell(2, 2))
        for tool, place in (("Vertical straight", (3, 2)), ("Turn", (3, 2)), ("Pin", (3, 2)),
                            ("Hide", (2, 2)), ("Erase", (4, 2))):
            app.click(tool)
            app.click_at(cell(*place))
        app.click_at(cell(1, 1), button=3)
        app.click("Move")
        app.drag(cell(5, 2), cell(4, 2))
        app.click("Select")
        app.drag(cell(2, 3), cell(3, 3))
        app.keys("ctrl+x")
        expect_saved(app, "a.board", "5 3  - B B B B  S cr? hz! G -  B - - B B")
        app.click("Undo")
        app.keys("Escape", "Up", "Right", "Right", "4", "ctrl+a", "h")
        expect_saved(app, "a.board", "5 3  - B? B? B? B?  S? cr? hz?! ll? -  B? B? B? B? B?")

        # Each side loses its outermost cells, and then gains empty ones.
        app.click("Board")
        app.tab_to("Remove the Row at the Top")
        app.type(" \t" * 8 + "6\t2\n")
        app.keys("Escape")
        pick(app, "More", "Swap Elbow Reading")
        app.click("Rules")
        app.tab_to("By lifting, to any empty cell")
        app.type(" \t\t\t ")
        app.tab_to("Horizontal straight")
        app.keys("Up", "Tab", "Tab", "Tab", "space", "Escape")
        expect_saved(app, "a.board", """6 2  - - - - - -  - cr? hz?! ur? - -
                                        # play: deduce  # rule: lift  # stock: hz 1, vt *""")
        app.click("Rules")
        app.click("Instructions", ["text box"])
        app.type("Use every tile.")
        app.tab_to("By sliding")
        app.type(" \t\t ")
        app.wait(app.find("Live").is_pressed, "Live to be chosen")
        app.keys("Tab", "space", "Escape")
        expect_saved(app, "a.board", """6 2  - - - - - -  - cr? hz?! ur? - -
                                        # play: puzzle  # stock: hz 1, vt *
                                        # instructions: Use every tile.""")
        app.click("Play")
        app.expect("Use every tile.")
        app.keys("ctrl+n")
        app.wait_for_window("Untitled")

    def test_play_in_each_way_and_solve(self):
        app = self.open_board("4 2\nS - ll -\n- hz ur G\n")
        cell = app.find_grid(CANVAS, 4, 2)
        for button, speed in (("Faster", "2 tiles/s"), ("Slower", "1.5 tiles/s")):
            app.click(button)
            app.expect(speed)
        choose(app, "Way of Playing", "Down")
        app.expect("Par 1")
        app.click("Hint")
        app.expect("Slide the tile at column 2, row 2 up")
        app.drag(cell(2, 2), cell(2, 1))
        app.keys("Next", "Next")
        app.click("Reverse")
        app.expect_value("Heading", "left")
        lit = left, top, right, bottom = app.find_picture(CANVAS, LIT)
        self.assertTrue(left < cell(3, 1)[0] < right and top < cell(3, 1)[1] < bottom)
        app.click("Highlight")
        app.wait(lambda: LIT not in app.screenshot(lit).getdata(), "the highlight to go")
        app.keys("r", *FAST)
        app.click("Go")
        app.expect(WON)

        app.click("Solve")
        app.click("Search")
        app.expect_value("Budget", "1")
        app.click("Solution")
        app.expect("Step 0 of 1", "Slide the tile at column 2, row 2 up")
        app.click("Play")
        app.keys("F2")
        app.wait_for_window("Rename")
        app.type("Mine\n")
        app.wait_for_window("• Mine")
        app.keys("ctrl+s")
        app.expect("Saved")
        app.keys("Escape")
        app.expect_gone("Saved")  # which would cover the next boards

        app.open_from_outside(self.write("b.board", "3 1\nS - G\n# stock: hz 1\n"))
        app.expect("× 1")
        x, y = app.centre(CANVAS, ["image"])
        app.drag(app.centre("Horizontal straight"), (x - 20, y), (x, y))
        app.expect("× 0")
        app.keys("ctrl+z")
        app.open_from_outside(self.write("c.board", "3 1\n- hz? -\n# play: deduce\n"))
        app.expect("No ball is on the board")
        app.keys("Right", "1")
        app.expect_told(CANVAS, "hidden (guess: ")
        app.click("Reveal")
        app.expect("1 of 1 piece right")
        app.click("Reset")

        pick(app, "Open", "Levels…")
        app.wait_for_window("Levels")
        app.keys("Right", "Return")
        app.wait_for_window("Round the Corner")
        app.expect("Par 2", "Tiles never turn")
        self.assertNotIn("Next Level", app.labels())
        cell = app.find_grid(CANVAS, 4, 3)
        app.drag(cell(3, 1), cell(2, 1))
        app.expect("Moves 1")
        app.drag(cell(1, 2), cell(2, 2))
        app.click("Go")
        app.expect(WON)
        app.click("Next Level")
        app.expect_gone("Round the Corner")
        app.expect("Moves 0")

    def test_a_best_time_outlasts_the_program_and_a_large_board_scrolls(self):
        keep = {**self.configure_gtk(), "GSETTINGS_BACKEND": "keyfile"}
        app = self.open_board("3 1\nS hz G\n", **keep)
        app.keys(*FAST, "g")
        app.expect(WON, "best so far")
        best = re.search(r"Best \S+", " ".join(app.labels()))[0]
        self.assertEqual(app.finish(), 0)
        app = self.open_board("3 1\nS hz G\n", **keep)
        app.expect(best)

        rows = [["-"] * 128 for _ in range(128)]
        rows[10][10:12] = "S", "hz"
        app.open_from_outside(self.write("b.board", "128 128\n" + "\n".join(map(" ".join, rows))))
        app.wait_for_window("b.board")
        app.click("Edit")
        app.find("Blocker")
        left, top, right, bottom = app.box(app.find(CANVAS, ["image"]))
        above_the_map = (left, top, right, bottom - 150)

        def find_ball():
            shot = app.screenshot(above_the_map)
            place = shot.tobytes().find(bytes(BALL))
            return place >= 0 and divmod(place // 3, shot.width)

        app.find_picture(CANVAS, BALL)
        y, x = find_ball()
        xdotool("mousemove", left + 300, top + 300, "mousedown", 2, "sleep", 0.05,
                "mousemove", left + 240, top + 180, "sleep", 0.05, "mouseup", 2)
        app.wait(lambda: find_ball() == (y - 120, x - 60), "the board to follow the pointer")
        xdotool("click", 4)
        app.wait(lambda: (ball := find_ball()) and ball[0] > y - 120, "the wheel to scroll")
        app.click_at((right - 38, bottom - 20))
        app.wait(lambda: not find_ball(), "a click on the map to move the view")
        self.assertNotIn("•", app.title())
        app.keys(*["ctrl+minus"] * 2)
        xdotool("keydown", "ctrl", "click", "--repeat", 2, 5, "keyup", "ctrl")
        app.wait(find_ball, "the whole board")
