import random
import re

import gui

ARROWS = {"up": "Up", "down": "Down", "left": "Left", "right": "Right"}


def wander(n_moves):
    """A classic game that never turns straight back, so that every position needs a search."""
    draw, (x, y), keys = random.Random(1), (0, 0), ["-"]
    steps = {"8": (0, 1), "2": (0, -1), "4": (-1, 0), "6": (1, 0)}
    while len(keys) <= n_moves:
        key = draw.choice("2468")
        dx, dy = steps[key]
        if 0 <= x + dx < 4 and 0 <= y + dy < 4 and steps.get(keys[-1]) != (-dx, -dy):
            x, y = x + dx, y + dy
            keys.append(key)
    return "".join(keys[1:])


class TaquinSolve(gui.GuiTest):
    def test_hints_lead_to_the_goal(self):
        app = self.launch(gui.EXAMPLES / "taquin/four-moves.taquin")
        for left in (4, 3, 2, 1):
            app.expect(f"{left} move{'s' * (left > 1)} from the goal")
            app.click("Hint")
            app.expect("That begins a shortest solution")
            app.keys(ARROWS[re.search(r"Slide tile \d+ (\w+)", " ".join(app.labels()))[1]])
        app.expect("Winning field after 4 moves")

        app.keys("ctrl+z")
        for switch in ("Distance", "Hide Answers"):
            app.expect("1 move from the goal")
            app.click(switch)
            app.expect_gone("from the goal")
            app.click(switch)

    def test_solve_keep_and_save(self):
        app = self.launch(self.write("a.taquin",
                                     "goal: hole-first\n0 13 10 7 4 1 14 11 8 5 2 15 12 9 6 3"))
        app.keys("6")
        app.click("Solve")
        app.expect("Shortest solution: 45 moves", "Step 0 of 45")
        app.keys("End")
        app.expect("Every tile is home")
        app.click("Row by Row")
        app.expect("not a shortest method", "Bring tile")
        app.click("Shortest")
        app.expect("Step 0 of 45")
        app.click("Keep Solution")
        app.expect("Step 1 of 46")
        app.keys("ctrl+s", "End")
        app.expect("Winning field after 46 moves", "Saved")
        self.assertRegex((self.folder / "a.taquin").read_text(), r"moves: 6[2468]{45}\n")
        app.click("Solve")
        app.click("Row by Row")
        app.click("Keep Solution")
        app.expect("replaces the recorded moves")

    def test_an_impossible_position_is_argued_and_a_large_one_goes_by_rows(self):
        app = self.launch(gui.EXAMPLES / "taquin/swapped.taquin")
        app.expect("cannot be solved")
        for mode in ("Search", "Solve"):
            app.click(mode)
            app.expect("This position cannot be solved", "Step 0 of 21")
            app.keys("End")
            app.expect_value("Sum", "1, odd")
        app.activate("example", "taquin/twenty-four.taquin")
        app.expect("not a shortest method", "Bring tile 1 home")
        app.click("Next Stage")
        app.expect("Bring tile 2 home")

    def test_review_and_cancel(self):
        app = self.launch(self.write("KEYS", "6x468 "))
        app.expect("1 move of 4 led away")
        app.click("Next Mistake")
        app.expect("Step 3 of 6", "rose from 45 to 46")

        app.open_from_outside(self.write("long.keys", wander(500_000)))
        app.expect("Reviewing the game…")
        app.click("Cancel")
        app.expect("The search was cancelled. The review ends at move")

    def test_the_lab(self):
        app = self.launch(gui.EXAMPLES / "taquin/twelve-moves.taquin")
        app.click("Search")
        app.expect("A* (Pattern tables): 12 moves")
        first = app.screenshot(app.find_picture("Search Tree"))
        app.keys("Next", "Next", "Next", "Next")
        app.expect("Step 4 of", "It is not the goal")
        app.keys("Prior")
        for _ in range(2):
            app.click("Compare")
        app.expect("Step 3 of", "No other waiting node promises a shorter solution")
        self.assertNotEqual(app.screenshot(app.find_picture("Search Tree")), first)

        app.click("Algorithm")
        app.keys("End", "Return")
        app.expect("IDA* (Pattern tables)")
        app.click("Estimate")
        app.keys("Home", "Return")
        app.expect("IDA* (Misplaced tiles): 12 moves")
        app.click("Next Round")
        app.expect("That round found nothing")

        app.click("Compare")
        app.expect_value("Nodes made", "2564")
        app.click_at(app.find_grid("Chart of the Searches", 1, 30)(1, 30))
        app.expect("Step 12 of 12", "IDA* finds a shortest solution")

        app.activate("example", "taquin/classic.taquin")
        app.click("Compare")
        app.expect("IDA* (Misplaced tiles): stopped", "its limit of 500000 nodes")
