import base64
import zlib

import gui
from controls import choose, expect_saved, expect_usable

BOARD = "Taquin Board"
TEAL = (0x33, 0x99, 0x7F)


class Taquin(gui.GuiTest):
    def test_play_review_solve_and_search(self):
        app = self.launch(gui.EXAMPLES / "taquin/twelve-moves.taquin")
        app.click("Search")
        app.expect("A* (Pattern tables): 12 moves")
        choose(app, "Algorithm", "End")
        app.expect("IDA* (Pattern tables)")
        choose(app, "Estimate", "Home")
        app.expect("IDA* (Misplaced tiles): 12 moves")
        app.click("Compare")
        app.expect_value("Nodes made", "2564")
        app.click_at(app.find_grid("Chart of the Searches", 1, 30)(1, 30))
        app.expect("Step 12 of 12")

        app.click("Play")
        app.activate("example", "taquin/classic.taquin")
        app.expect("46 moves from the goal")
        expect_usable(app, "Save KEYS…")
        app.click_at(app.find_grid(BOARD, 4, 4)(2, 1))
        app.keys("x", "ctrl+b", "8", "Left", "Down", "KP_Right", "KP_Up", "Right", "Up", "KP_Left",
                 "KP_Down", "space")
        app.expect("You have quit after 10 moves", "Step 12 of 12")
        app.click("Undo")
        app.keys("6")  # the canvas has kept the focus
        app.expect("11 moves   ·   35 moves from the goal")
        app.click("Distance")
        app.expect_gone("35 moves from the goal")
        app.click("Hint")
        app.expect("That begins a shortest solution")

        app.click("Solve")
        app.expect("Shortest solution: 35 moves")
        app.click("Row by Row")
        app.expect("not a shortest method")
        app.click("Shortest")
        app.expect("Shortest solution: 35 moves")
        app.click("Keep Solution")
        app.expect("Step 12 of 47")
        app.keys("End")
        app.expect("Winning field after 46 moves")
        app.click("Review")
        app.expect("Next Mistake")
        left, top, _, bottom = app.box(app.find("Chart of the Game", ["image"]))
        app.click_at((left + 5, (top + bottom) // 2))
        app.expect("Step 0 of 47")
        app.keys("ctrl+space")
        app.expect_gone("Step 0 of 47")
        app.click("Reset")
        app.expect("Step 0 of 0")

    def test_edit_paste_and_shuffle(self):
        app = self.launch(self.write("a.taquin", "goal: hole-first\n0 1 2 3 4 5 6 7 8"))
        app.click("Edit")
        app.expect("at the goal")
        slot = app.find_grid(BOARD, 3, 3)
        app.drag(slot(2, 1), slot(3, 2), slot(3, 1))
        app.expect("cannot be solved")
        app.keys("shift+Left")
        app.expect("at the goal")
        app.click("Goal")
        app.expect("Arranging the goal")
        app.click("Start")
        app.expect_gone("Arranging the goal")
        choose(app, "Where the Tiles Should End Up", "Down")
        app.expect("Goal: hole last")
        app.keys("ctrl+c")
        for field, number in (("Columns", "4"), ("Rows", "2")):
            left, top, _, bottom = app.box(app.find(field, ["spin button"]))
            app.click_at((left + 8, (top + bottom) // 2))
            app.keys("ctrl+a", number, "Return")
        expect_saved(app, "a.taquin", "goal: hole-last  1 2 3 4  5 6 7 -")
        app.keys("ctrl+v")
        app.expect_told(BOARD, "Row 3: 7, 8, hole")

        app.keys("ctrl+e")
        app.wait_for_window("Text")
        app.keys("ctrl+a")
        app.type("1 2 3 4 5 6 7 0 8")
        app.keys("ctrl+a", "ctrl+c", "Escape")
        app.answer("Discard This Text?", "Discard")
        app.wait_for_window("a.taquin")
        app.keys("ctrl+v")
        app.answer("Which Goal?", "Hole Last: ✓ Can be reached")
        app.expect("1 move from the goal")

        app.click("Shuffle")
        app.tab_to("Exactly so many moves away (1 to 31)")
        app.type(" \t17\t5\t\n")
        app.expect("17 moves from the goal", "Shuffled with seed 5")

        app.keys("ctrl+s")
        app.wait(lambda: "•" not in app.title(), "the save")
        pixels = base64.b64encode(zlib.compress(bytes(TEAL) * 32 * 32)).decode()
        app.open_from_outside(self.write("b.taquin", "goal: hole-first\n0 1 2 3 4 5 6 7 8\n"
                                                     f"picture: 32 32\npicture: {pixels}\n"))
        picture = app.find_picture(BOARD, TEAL)
        app.click("Tiles")
        app.keys("Down", "Return")
        app.wait(lambda: TEAL not in app.screenshot(picture).getdata(), "LED tiles")
        board = app.find_picture(BOARD)
        dark_digits = app.screenshot(board)
        app.click("Tiles")
        app.keys("Up", "Return")
        app.wait(lambda: app.find_picture(BOARD) == board and app.screenshot(board) != dark_digits,
                 "light digits")
