import re

import gui
from desktop import xdotool

CANVAS = "Ball Track Board"
WON = "The ball has reached the Goal!"
FAST = ["plus"] * 6
TWO = "3 2\nS - G\n- - hz\n"
HARD = (gui.ROOT / "tests/samples/hard.board").read_text()


class TrackPlay(gui.GuiTest):
    def play(self, text, **environment):
        app = self.launch(self.write("a.board", text), **environment)
        app.wait_for_window("a.board")
        return app

    def test_live_is_timed_and_the_best_time_outlasts_the_program(self):
        keep = {**self.configure_gtk(), "GSETTINGS_BACKEND": "keyfile"}
        app = self.play("4 1\nS hz hz G\n", **keep)
        app.expect("Time 0:00.0")
        app.keys("g")
        app.expect(WON, "best so far")
        line = next(label for label in app.labels() if label.startswith("Time"))
        time, best = re.findall(r"\d+:\d\d\.\d", line)
        self.assertEqual(time, best)
        self.assertGreaterEqual(time, "0:01.9")  # three tiles at one and a half a second
        self.assertEqual(app.finish(), 0)
        self.play("4 1\nS hz hz G\n# name: a.board again\n", **keep).expect(f"Best {best}")

    def test_puzzle_counts_moves_and_a_hint_sets_no_record(self):
        app = self.play(TWO)
        app.click("Way of Playing", ["combo box"])
        app.expect("Deduce")
        app.keys("Down", "Return")
        app.expect("Par 2")
        cell = app.find_grid(CANVAS, 3, 2)
        app.drag(cell(3, 2), cell(1, 2))
        app.click("Hint")
        app.expect("Slide the tile at column 1, row 2 to the right", "2 slides to go")
        app.drag(cell(1, 2), cell(2, 2), cell(2, 1))
        app.expect("The route is whole", "Moves 4")
        app.keys(*FAST, "g")
        app.expect(WON, "sets no record")
        app.click("Reset")
        app.drag(cell(3, 2), cell(2, 2), cell(2, 1))
        app.keys("g")
        app.expect("Best 2", "cannot be done in fewer")

    def test_lifting_and_building_from_a_stock(self):
        app = self.play("7 1\nS - - - G B hz\n# play: puzzle\n# rule: lift\n# stock: hz 1, cr *\n")
        app.expect("× 1", "Par 3")
        cell = app.find_grid(CANVAS, 7, 1)
        app.drag(cell(7, 1), cell(5, 1), cell(2, 1))
        app.drag(app.centre("Horizontal straight"), cell(1, 1), cell(3, 1))
        app.expect("× 0")
        app.keys("Right", "1", "7", *FAST, "g")
        app.expect(WON, "Best 3")

    def test_deduction(self):
        app = self.play("4 3\n- - - -\n- hz? ll? -\n- - - -\n# play: deduce\n")
        cell = app.find_grid(CANVAS, 4, 3)
        app.keys(*FAST)
        app.expect("No ball is on the board")
        app.click_at(cell(1, 2))
        app.expect("Ball 1 came out of column 3, row 2, heading down")
        app.keys("Right", "shift+Down")
        app.expect("Ball 2 could not get in", "1: → 2,2 … 3,2 ↓")
        app.keys("1")
        app.expect_told(CANVAS, "hidden (guess: ")
        app.drag(app.centre("Crossover"), cell(1, 1), cell(3, 2))
        app.click("Reveal")
        app.expect("1 of 2 pieces right")

    def test_close_a_loop_while_the_ball_rolls(self):
        # The long side takes over a minute at the slowest speed.
        app = self.play("40 3\nlr " + "hz " * 38 + "ll\n- " + "hz " * 38 + "ul\nur" + " -" * 39)
        app.keys(*["minus"] * 3, "g", "Down", "Down", "space", "Up", "space")
        app.expect("You closed the loop!", "best so far")

    def test_step_through_the_solution_and_the_search(self):
        app = self.play(TWO)
        app.click("Solve")
        app.expect("Step 0 of 2", "Slide the tile at column 3, row 2 to the left")
        app.keys("End")
        app.expect("the ball is sure to reach the Goal")
        app.click("Search")
        app.expect_value("Budget", "2")
        app.expect("A plan is a route")
        app.keys("Next")
        app.expect_value("Moves made, g", "1")
        self.assertEqual(app.lit_line(), "else: go on from here")
        app.click("Play")
        app.expect_value("This route ends", "stuck")

    def test_a_long_search_shows_its_bound_and_can_be_cancelled(self):
        app = self.play(HARD)
        app.click("Solve")
        app.expect("Searching… A whole route, if there is one, takes at least")
        app.click("Cancel")
        app.expect("not decided", "The search was cancelled. A whole route")
        app.click("Search")
        app.expect("Tries in all")  # none, if it was cancelled before it had a plan

    def test_editing_and_quitting_while_the_verdict_is_sought(self):
        app = self.play(HARD)
        app.click("Edit")
        app.expect("takes at least")
        app.keys("Delete")
        app.expect("Sandbox")
        app.keys("ctrl+z", "Right", "t")
        app.expect("takes at least")

    def test_levels_and_the_generator(self):
        app = self.play(TWO)
        app.click("Levels…")
        app.wait_for_window("Levels")
        app.keys("Right", "Return")
        app.wait_for_window("Round the Corner")
        app.expect("Par 2", "Tiles never turn")
        xdotool("mousemove", 0, 0)
        app.click("Levels…")
        app.wait_for_window("Levels")
        app.click("Generate")
        app.wait_for_window("Generated Board")
        app.expect("Par 8")
