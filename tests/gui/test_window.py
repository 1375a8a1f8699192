import re

import gui
from driver import BUTTONS

CONTROLS = (*BUTTONS, "spin button", "combo box", "slider", "text box")
BOARD = "Ball Track Board"


class Window(gui.GuiTest):
    def test_every_control_has_a_name(self):
        app = self.launch()
        app.keys("alt+2")
        app.click("Edit")
        app.find("Crossover")
        controls = [w for w in app.widgets() if w.role in CONTROLS]
        self.assertGreater(len(controls), 50)
        # With no name, GTK gives the name of the widget's type.
        self.assertEqual([w.name for w in controls if re.match("$|Gtk|Adw|Tsr", w.name)], [])

    def test_every_tab_fits_1024_by_768(self):
        app = self.launch()
        for tab in ("Taquin", "Ball Track", "Edit", "Lines", "Sphinx"):
            app.click(tab)
            _, _, right, _ = app.box(app.find("Hide Answers"))
            _, _, _, bottom = app.box(app.find("Last Step"))
            self.assertTrue(right <= 1024 and bottom <= 768, (tab, right, bottom))

    def test_the_canvas_keeps_the_keys(self):
        app = self.launch()
        app.click("Ball Track")
        app.click("Examples")
        app.find("The Grand Tour")
        app.keys("Down", "Return")
        app.wait_for_window("The Grand Tour")
        app.click("Step Forward")
        app.keys("r")
        app.expect_value("Heading", "left")

    def test_zoom_inspector_and_presenting(self):
        app = self.launch(self.write("a.board", "3 2\nS hz G\n- - -\n"))
        app.wait_for_window("a.board")

        def width():
            left, _, right, _ = app.find_picture(BOARD)
            return right - left

        usual = width()
        for key, test in (("ctrl+minus", usual.__gt__), ("ctrl+0", usual.__eq__),
                          ("ctrl+plus", usual.__lt__)):
            app.keys(key)
            app.wait(lambda: test(width()), f"the effect of {key}")

        app.keys("F9")
        app.expect_gone("Column, row")
        app.keys("F9", "F5")
        app.expect_gone("Hide Answers")
        app.keys("Next")
        app.keys("F9")
        app.expect_value("Column, row", "2, 1")
        app.keys("Escape")
        app.expect("Hide Answers")

    def test_the_smooth_view_has_soft_edges(self):
        app = self.launch(self.write("a.board", "2 2\nlr ll\nur ul\n"))
        app.wait_for_window("a.board")
        left, top, right, bottom = app.find_picture(BOARD)
        lower_half = (left, (top + bottom) // 2, right, bottom)
        self.assertLess(len(app.screenshot(lower_half).getcolors()), 8)
        app.activate("smooth")
        app.wait(lambda: len(app.screenshot(lower_half).getcolors(9999)) > 30, "soft edges")

    def test_notices_may_be_dismissed_as_they_come_in(self):
        """ASan cannot see into libadwaita, so freed memory is spoilt to make misuse crash."""
        loop = self.write("a.board", "2 2\nlr ll\nur ul\n")
        app = self.launch(loop, ASAN_OPTIONS="max_free_fill_size=256")
        app.wait_for_window("a.board")
        app.click("Go")
        app.keys("ctrl+shift+c")
        app.expect("Copied the picture")
        app.keys("Escape", "ctrl+shift+c", "Escape", "ctrl+shift+c", "Escape")
        app.expect_gone("Copied the picture")
        for place in ("2, 2", "1, 1", "2, 2"):  # the ball rolls on
            app.expect_value("Column, row", place)
        app.keys("ctrl+shift+c")
        app.expect("Copied the picture")
        app.expect_gone("Copied the picture")
