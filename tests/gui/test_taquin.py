import gui

PERFECT = (gui.EXAMPLES / "taquin/recording.taquin").read_text().split()[-1]
ARROWS = {"8": "Up", "2": "Down", "6": "Left", "4": "Right"}
KEYPAD_ARROWS = {"8": "KP_Up", "2": "KP_Down", "4": "KP_Left", "6": "KP_Right"}


class Taquin(gui.GuiTest):
    def test_win_with_every_kind_of_input_then_save_keys(self):
        app = self.launch()
        slot = app.find_grid("Taquin Board", 4, 4)
        app.click_at(slot(2, 1))
        app.expect("1 move")
        app.keys("x", "ctrl+b", *PERFECT[1:10], *(ARROWS[key] for key in PERFECT[10:25]),
                 *(KEYPAD_ARROWS[key] for key in PERFECT[25:]), "6")
        app.expect("Winning field after 46 moves")

        app.click("Save KEYS…")
        app.choose_file("Save As", "KEYS")
        self.assertEqual(self.wait_for_file(app, "KEYS").read_text(), "6x" + PERFECT[1:])

    def test_quit_undo_and_reset(self):
        app = self.launch()
        app.click_at(app.find_grid("Taquin Board", 4, 4)(1, 4))
        app.expect("3 moves")
        app.keys("8", "space", "2")
        app.expect("You have quit after 3 moves", "Step 5 of 5")
        app.click("Undo")
        app.expect_gone("You have quit")
        app.keys("6")  # the canvas has kept the focus
        app.expect("4 moves", "Step 5 of 5")
        app.click("Reset")
        app.expect("0 moves   ·")
        app.keys("ctrl+z")
        app.expect("4 moves")

    def test_step_through_a_recording(self):
        app = self.launch(self.write("KEYS", "6q28 "))
        app.expect("Step 0 of 5")
        app.keys("space", "Next", "Next")  # a stray key must not cut the recording short
        app.expect("Step 2 of 5", "“q” is not a move")
        app.click("Review")
        app.click("Next Move")
        app.expect("Key 8 slides tile 1 up")
        self.assertEqual(app.lit_line(), "slide it; count the move")
        app.keys("Home", "ctrl+space")
        app.expect("You have quit after 2 moves")
        app.click("Reset")
        app.expect("Step 0 of 5")
        self.assertNotIn("•", app.title())
