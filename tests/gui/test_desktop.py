import html
import os
import re
import subprocess
import sys
from pathlib import Path

import gui
from desktop import xdotool

DATE_TIME = 32  # bytes; GTK 4.8 leaks one whenever it writes the list of recent files


class Desktop(gui.GuiTest):
    def test_a_dropped_file_opens(self):
        app = self.launch()
        app.excused_leaks = None  # under X11, GTK leaks the stream that a drop came through
        source = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("drag_source.py"),
             self.folder / self.write("é 1.line", "0 0 7 4\n")],
            env={**os.environ, "GSK_RENDERER": "cairo", "GTK_A11Y": "none"})
        self.addCleanup(lambda: (source.kill(), source.wait()))
        app.wait_for_window("Source")
        app.maximise(200, 200)

        def dropped():
            xdotool("search", "--name", "^Source$", "windowraise")
            app.drag((100, 120), *((x, 300) for x in range(150, 550, 50)))
            return any("é 1.line" in label for label in app.labels())
        app.wait(dropped, "the file to open")

    def test_recent_files_and_preferences_are_remembered(self):
        kept = {**self.configure_gtk("gtk-recent-files-enabled=1"), "GSETTINGS_BACKEND": "keyfile"}
        (self.folder / "a").mkdir()
        app = self.launch(self.write("a/my_first.line", "0 0 7 4\n"), **kept)
        app.wait_for_window("my_first.line")
        app.open_from_outside(self.write("my_first.line", "name: Mine\n0 0 1 1\n"))
        app.excused_leaks.add(DATE_TIME)
        app.wait_for_window("Mine")
        app.maximise(1020, 600)
        app.keys("F9")
        app.expect_gone("Decision value")
        self.assertEqual(app.finish(), 0)

        app = self.launch(**kept)
        app.excused_leaks.add(DATE_TIME)
        self.assertIn("1020x600", xdotool("getwindowfocus", "getwindowgeometry"))
        app.click("Main Menu")
        app.find("Recent Files").press()
        app.find("a/myfirst.line").press()  # the driver drops underscores
        app.wait_for_window("my_first.line")
        app.expect_gone("Decision value")

    def test_pixels_are_crisp_at_scale_2(self):
        app = self.launch(self.write("a.board", "2 2\nlr ll\nur ul\n"), GDK_SCALE="2",
                          **self.configure_gtk("gtk-font-name=Sans 4"))
        app.wait_for_window("a.board")
        app.keys("F5")
        app.expect_gone("Hide Answers")

        def colours():
            return len(app.screenshot((300, 330, 700, 450)).getcolors(99999))
        app.wait(lambda: 3 <= colours() < 8, lambda: f"hard edges, not {colours()} colours")

    def test_help_opens_on_the_present_tab_and_has_links(self):
        app = self.launch()
        for number, page in enumerate(("taquin", "track", "line", "sphinx"), 1):
            app.keys(f"alt+{number}", "F1")
            app.wait_for_window("Help")
            app.expect(read_first_words(page))
            app.press_until_closed("Help", "Escape")
            app.wait_for_window("Tessera")

        app.activate("help-page", "index")
        app.wait_for_window("Help")
        first_link = re.search(r'xref="([^"]+)', (gui.ROOT / "help/C/index.page").read_text())[1]
        app.keys("Tab", "Return")
        app.expect(read_first_words(first_link))
        app.keys("alt+Left")
        app.expect(read_first_words("index"))

    def test_every_page_of_the_help_shows(self):
        app = self.launch()
        for page in sorted(gui.ROOT.glob("help/C/*.page")):
            app.activate("help-page", page.stem)
            app.expect(read_first_words(page.stem))


def read_first_words(page):
    text = re.sub(r"(?s)<media.*?</media>", "", (gui.ROOT / f"help/C/{page}.page").read_text())
    paragraph = re.sub("<.*?>", "", re.search(r"(?s)<p>(.*?)</p>", text)[1])
    return html.unescape(" ".join(paragraph.split()[:6]))
