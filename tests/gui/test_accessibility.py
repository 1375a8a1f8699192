import gui
from accessibility import SENSITIVE
from tour import tour

CONTROLS = ("button", "checkbox", "radio", "tab", "combo box", "spin button", "slider", "text box",
            "image", "menu item", "list item", "grid cell", "table cell")
PASSED_OVER = ("Minimize", "Maximize", "Close", "Cancel")  # the last goes when its job ends
DIALOGS = {"edit-text": "Edit as Text", "rename": "Rename", "add-scene": "Add Scene",
           "worksheets": "Worksheets", "help": "Help", "shortcuts": "Keyboard Shortcuts"}


def find_controls(widget):
    """What is inside a control is spoken as part of it."""
    for child in widget.children():
        yield from [child] if child.role in CONTROLS else find_controls(child)


class Accessibility(gui.GuiTest):
    def assert_named(self, app, place):
        controls = app.wait(lambda: [(w.role, w.name) for w in find_controls(app.app)], "controls")
        unnamed = [(before, control) for before, control in zip([None, *controls], controls)
                   if not control[1].strip() or control[1].startswith(("Gtk", "Adw", "Tsr"))]
        with self.subTest(place):
            self.assertEqual(unnamed, [])

    def test_every_control_has_a_name_and_every_canvas_a_description(self):
        app = self.launch()
        for place in tour(app):
            self.assert_named(app, place)
            app.wait(lambda: all(w.description for w in find_controls(app.app)
                                 if w.role == "image"), f"descriptions in {place}")
        for action, title in DIALOGS.items():
            app.activate(action)
            app.wait_for_window(title)
            self.assert_named(app, title)
            app.press_until_closed(title, "Escape")
        app.activate("example", "lesson/backtracking.lesson")
        app.expect("Seven tiles")
        self.assert_named(app, "a lesson")

    def assert_tab_reaches_all(self, app):
        """Pictures after the first only echo it, and take no focus."""
        controls = [w for w in find_controls(app.app) if w.has_state(SENSITIVE)]
        echoes = [w for w in controls if w.role == "image"][1:]
        missed = [(w.name, {part.path for part in (w, *w.walk())}) for w in controls
                  if w not in echoes and w.role != "tab" and w.name not in PASSED_OVER]
        for _ in range(2 * len(controls)):
            focused = app.press_tab()
            if any(w.name == "Program Text" for w in focused):  # where Tab indents
                app.keys("Escape", "shift+Tab")
                focused += app.wait(lambda: [w for w in app.focused() if w.name == "Input"], "Esc")
            paths = {w.path for w in focused}
            missed = [(name, parts) for name, parts in missed if not parts & paths]
            if not missed:
                break
        self.assertEqual([name for name, _ in missed], [])

    def test_tab_reaches_every_control(self):
        app = self.launch()
        for place in tour(app):
            if place in ("track Edit", "line Program", "line Step"):
                self.assert_tab_reaches_all(app)

    def test_each_canvas_tells_its_state_and_its_last_step(self):
        app = self.launch(self.write("a.taquin", "goal: hole-first\n1 2\n- 3\n"),
                          self.write("a.line", "0 0 7 4\n"),
                          self.write("a.board", "3 1\nS hz? G\n"))
        app.wait_for_window("a.board")
        app.keys("Right")
        app.expect_told("Ball Track Board", "Cursor at column", "Row 1: Start, hidden, Goal.")
        app.keys("alt+1", "6")
        app.expect_told("Taquin Board", "slides tile 3 left", "Row 1: 1, 2. Row 2: 3, hole.")
        app.keys("alt+3", "Next")
        app.expect_told("Magnified Grid", "A line from (0, 0) to (7, 4).", "D is negative",
                        "Pixels drawn: 2, the last at (1, 1).")
        app.keys("alt+4", "f", "Up")
        app.expect_told("Sphinx Figure", "Tile F is at x", "Tiles down: 1 of 7.", "(0, 0), (4, 0)")

    def test_the_systems_contrast_and_darkness_reach_the_picture(self):
        colours = set()
        for setting in ({}, {"ADW_DEBUG_HIGH_CONTRAST": "1"},
                        {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}):
            app = self.launch(self.write("a.board", "1 1\nhz\n"), **setting)
            app.wait_for_window("a.board")
            picture = app.screenshot(app.find_picture("Ball Track Board"))
            colours.add(max(picture.getcolors(9999))[1])
            self.assertEqual(app.finish(), 0)
        self.assertEqual(len(colours), 3)
