"""The window for everyone: by screen reader and keyboard, in each language, on any screen."""
import gettext
import os
import re
from pathlib import Path

import gui
from accessibility import SENSITIVE
from controls import find_controls, least_size
from desktop import output
from driver import BUTTONS
from PIL import ImageChops
from tour import tour

PASSED_OVER = ("Minimize", "Maximize", "Close", "Cancel")  # the last goes when its job ends
DIALOGS = {"edit-text": "Edit as Text", "rename": "Rename", "add-scene": "Add Scene",
           "add-slide": "Add Scene", "type-code": "Open a Sheet",
           "export-run": "Web Page", "help": "Help", "shortcuts": "Keyboard Shortcuts"}
CATALOGUES = Path(os.environ["TESSERA"]).parents[2] / "po"
LANGUAGES = (gui.ROOT / "po/LINGUAS").read_text().split()
BOARD = "Ball Track Board"


def follow_tab(app, widgets, focus):
    """Presses Tab, and returns what then has the focus. That is seldom far from what had it."""
    place = [w.path for w in widgets].index(focus.path)
    onward = widgets[place + 1:] + widgets[:place]
    app.keys("Tab")
    app.wait(lambda: not focus.has_focus(), "Tab to act")
    return app.wait(lambda: next((w for w in onward if w.has_focus()), None), "a focus")


def make_translator(language):
    catalogue = gettext.translation("tessera", CATALOGUES, [language])
    return lambda text: (catalogue.pgettext("mode", text) if text == "Step" else
                         catalogue.gettext(text))


class Accessibility(gui.GuiTest):
    def assert_named(self, app, place):
        controls = app.wait(lambda: [(w.role, w.name) for w in find_controls(app.app)], "controls")
        unnamed = [(before, control) for before, control in zip([None, *controls], controls)
                   if not control[1].strip() or control[1].startswith(("Gtk", "Adw", "Tsr"))]
        with self.subTest(place):
            self.assertEqual(unnamed, [])

    def assert_tab_reaches_all(self, app):
        """Pictures after the first only echo it, and take no focus."""
        controls = [w for w in find_controls(app.app) if w.has_state(SENSITIVE)]
        echoes = [w for w in controls if w.role == "image"][1:]
        missed = [(w.name, {part.path for part in (w, *w.walk())}) for w in controls
                  if w not in echoes and w.role != "tab" and w.name not in PASSED_OVER]
        widgets = app.widgets()
        focus = app.focused()[-1]
        for _ in range(2 * len(controls)):
            focus = follow_tab(app, widgets, focus)
            paths = {focus.path}
            if focus.name == "Program Text":  # where Tab indents
                app.keys("Escape", "shift+Tab")
                focus = app.wait(lambda: [w for w in app.focused() if w.name == "Input"], "Esc")[0]
                paths.add(focus.path)
            missed = [(name, parts) for name, parts in missed if not parts & paths]
            if not missed:
                break
        self.assertEqual([name for name, _ in missed], [])

    def assert_on_screen(self, app, place):
        _, _, right, _ = app.box(app.find("Hide Answers"))
        bottom = max(app.box(w)[3] for w in find_controls(app.app))
        self.assertTrue(right <= 1024 and bottom <= 768, (place, right, bottom))

    def assert_the_palette_is_named(self, app):
        """With no name, GTK gives the name of the widget's type."""
        app.find("Crossover")
        names = [w.name for w in app.widgets()
                 if w.role in (*BUTTONS, "spin button", "combo box", "slider", "text box")]
        self.assertGreater(len(names), 40)
        self.assertEqual([name for name in names if re.match("$|Gtk|Adw|Tsr", name)], [])

    def assert_a_focused_button_tells_the_step(self, app):
        def told():
            return app.find("Step Forward").description

        app.tab_to("Step Forward")
        for key, words in (("space", "D is negative"), ("Prior", "D is positive")):
            app.keys(key)
            app.wait(lambda: words in told(), lambda: f"{words!r} in {told()!r}")
        app.press_tab()
        app.wait(lambda: told() == "Step Forward (Page Down)", "the button's own description")

    def test_every_control_has_a_name_and_is_reached_and_every_canvas_is_described(self):
        app = self.launch()
        app.keys("alt+3", "Next")
        app.expect_told("Magnified Grid", "D is positive", "Pixels drawn: 2, the last at (41, 30).")
        self.assert_a_focused_button_tells_the_step(app)
        for place in tour(app):
            self.assert_named(app, place)
            app.wait(lambda: all(w.description for w in find_controls(app.app)
                                 if w.role == "image"), f"descriptions in {place}")
            if place.endswith(("Play", "Step", "track Edit")):
                self.assert_on_screen(app, place)
            if place == "track Edit":
                self.assert_the_palette_is_named(app)
            if place in ("taquin Search", "track Edit", "line Program", "line Step"):
                self.assert_tab_reaches_all(app)
        for action, title in DIALOGS.items():
            app.activate(action)
            app.wait_for_window(title)
            self.assert_named(app, title)
            app.press_until_closed(title, "Escape")
        app.activate("example", "lesson/backtracking.lesson")
        app.expect("Seven tiles")
        self.assert_named(app, "a lesson")
        app.keys("F5")
        app.find("Exit")
        self.assert_named(app, "presenting")

    def assert_fits(self, app, translate=str):
        for place in tour(app, translate):
            with self.subTest(place):
                width, height = least_size()
                self.assertLessEqual(width, 1024)
                self.assertLessEqual(height, 700)

    def test_every_language_and_large_text_fit_a_small_screen(self):
        self.assertEqual(LANGUAGES, ["de", "es", "fr"])
        for language in LANGUAGES:
            with self.subTest(language):
                translate = make_translator(language)
                self.assertNotEqual(translate("The Classic Start"), "The Classic Start")
                app = self.launch(title=translate("The Classic Start"), LANGUAGE=language)
                self.assert_fits(app, translate)
                self.assertEqual(app.finish(), 0)

        output("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
               "Xft.dpi: 120")
        self.addCleanup(output, "xprop", "-root", "-remove", "RESOURCE_MANAGER")
        app = self.launch()
        self.assertGreater(app.find("Hide Answers").extents()[2], 120)  # it is 103 at 96 dpi
        self.assert_fits(app)

    def look_at_board(self, **environment):
        """Returns how far across the screen it is, and its picture."""
        app = self.launch(self.write("a.board", "3 2\nlr hz B\nul - vt\n"), title="a.board",
                          **environment)
        seen = app.centre(BOARD, ["image"])[0], app.screenshot(app.find_picture(BOARD))
        self.assertEqual(app.finish(), 0)
        return seen

    def test_the_systems_direction_contrast_darkness_and_scale_reach_the_picture(self):
        """GTK turns round only for a language that has a catalogue, so it is told to."""
        place, usual = self.look_at_board()
        mirrored_place, mirrored = self.look_at_board(GTK_DEBUG="invert-text-dir")
        self.assertTrue(place < 512 < mirrored_place, (place, mirrored_place))
        self.assertIsNone(ImageChops.difference(usual, mirrored).getbbox())

        _, stark = self.look_at_board(ADW_DEBUG_HIGH_CONTRAST="1")
        _, dark = self.look_at_board(ADW_DEBUG_COLOR_SCHEME="prefer-dark")
        self.assertEqual(len({max(board.getcolors(9999))[1] for board in (usual, stark, dark)}), 3)

        app = self.launch(GDK_SCALE="2", **self.configure_gtk("gtk-font-name=Sans 4"))
        app.expect("Hide Answers")
        app.keys("F5")
        app.expect_gone("Hide Answers")

        def colours():
            return len(app.screenshot((450, 250, 700, 400)).getcolors(99999))
        app.wait(lambda: 3 <= colours() <= 16, lambda: f"hard edges, not {colours()} colours")
