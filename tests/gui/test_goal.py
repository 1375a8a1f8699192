import gui

GOAL = "Which Goal?"
PRINCETON = "3\n 0  1  3\n 4  2  5\n 7  8  6\n"


class Goal(gui.GuiTest):
    def test_a_course_file_opens_on_one_click_and_is_not_saved_over(self):
        app = self.launch(self.write("puzzle04.txt", PRINCETON), title=GOAL)
        app.expect("“puzzle04.txt” does not say")
        app.find("Spiral: ✗ Cannot be reached")
        app.click("Hole Last: ✓ Can be reached")
        app.expect("4 moves from the goal", "Goal: hole last.")
        app.keys("ctrl+s")
        app.choose_file("Save As", "mine")
        self.assertEqual(self.wait_for_file(app, "mine.taquin").read_text(),
                         "goal: hole-last\n -  1  3\n 4  2  5\n 7  8  6\n")
        self.assertEqual((self.folder / "puzzle04.txt").read_text(), PRINCETON)

    def test_cancelling_opens_nothing(self):
        app = self.launch()
        app.keys("6")
        app.open_from_outside(self.write("a.txt", PRINCETON))
        app.answer(GOAL, "Cancel")
        app.wait_for_window("• The Classic Start")
        app.expect("1 move ", "Goal: hole first.")

    def test_a_goal_is_arranged_in_edit(self):
        app = self.launch(self.write("a.taquin", "283/164/7_5\ngoal: 123/8_4/765\n"))
        app.expect("5 moves from the goal", "spiral")
        app.click("Edit")
        app.click("Goal")
        app.type("2 8 3 1 0 4 7 6 5")
        app.expect("1 move from the goal", "Other Goal")
        app.keys("ctrl+s")
        app.expect("Saved")
        self.assertEqual((self.folder / "a.taquin").read_text(),
                         "goal: 2 8 3 / 1 - 4 / 7 6 5\n 2  8  3\n 1  6  4\n 7  -  5\n")
        app.keys("ctrl+z")
        app.expect("5 moves from the goal")
