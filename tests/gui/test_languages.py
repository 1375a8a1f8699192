import gettext
import os
from pathlib import Path

import gui
from desktop import output, xdotool
from PIL import ImageChops
from tour import tour

CATALOGUES = Path(os.environ["TESSERA"]).parents[2] / "po"
LANGUAGES = (gui.ROOT / "po/LINGUAS").read_text().split()


def least_size():
    hints = output("xprop", "-id", xdotool("getwindowfocus").strip(), "WM_NORMAL_HINTS")
    return [int(n) for n in hints.split("minimum size:")[1].split()[:3:2]]


def make_translator(language):
    catalogue = gettext.translation("tessera", CATALOGUES, [language])
    return lambda text: (catalogue.pgettext("mode", text) if text == "Step" else
                         catalogue.gettext(text))


class Languages(gui.GuiTest):
    def assert_fits(self, app, translate=str):
        for place in tour(app, translate):
            with self.subTest(place):
                width, height = least_size()
                self.assertLessEqual(width, 1024)
                self.assertLessEqual(height, 700)

    def test_every_language_fits_a_small_screen(self):
        self.assertEqual(LANGUAGES, ["de", "es", "fr"])
        for language in LANGUAGES:
            with self.subTest(language):
                translate = make_translator(language)
                app = self.launch(LANGUAGE=language)
                self.assertNotEqual(translate("The Classic Start"), "The Classic Start")
                app.wait_for_window(translate("The Classic Start"))
                self.assert_fits(app, translate)
                self.assertEqual(app.finish(), 0)

    def test_large_text_fits_a_small_screen(self):
        output("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
               "Xft.dpi: 120")
        self.addCleanup(output, "xprop", "-root", "-remove", "RESOURCE_MANAGER")
        app = self.launch()
        self.assertGreater(app.find("Hide Answers").extents()[2], 120)  # it is 103 at 96 dpi
        self.assert_fits(app)

    def test_right_to_left_mirrors_the_window_but_not_the_board(self):
        """GTK turns round only for a language that has a catalogue, so it is told to."""
        places, boards = [], []
        for direction in ({}, {"GTK_DEBUG": "invert-text-dir"}):
            app = self.launch(self.write("a.board", "3 2\nlr hz B\nul - vt\n"), **direction)
            app.wait_for_window("a.board")
            places.append(app.centre("Ball Track Board", ["image"])[0])
            boards.append(app.screenshot(app.find_picture("Ball Track Board")))
            self.assertEqual(app.finish(), 0)
        self.assertTrue(places[0] < 512 < places[1], places)
        self.assertIsNone(ImageChops.difference(*boards).getbbox())
